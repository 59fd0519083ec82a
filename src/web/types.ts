import type { Schema } from '../contract/index.js';

export type Game = Schema<'Game'>;
export type GameType = Schema<'GameTypeList'>['gameTypes'][number];
export type Seat = Schema<'Seat'>;

/** A move as the page sends it, or as a hint suggests it. */
export type MoveInput = Pick<Schema<'MoveRequest'>, 'move' | 'action' | 'fromHand'>;
