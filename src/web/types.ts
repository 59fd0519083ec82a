import type { Schema } from '../contract/index.js';
import type { MoveInput as BareInput } from '../games/module.js';
import type { Scene } from '../games/scene.js';

export type Seat = number;
/** The contract lists the built-in games, and a service may have more. */
export type TypeName = Schema<'GameType'>;
export type OptionValues = Readonly<Record<string, string | number | boolean | undefined>>;

/** The page always asks for the scene, and never looks into a game's own `state`. */
export type Game = Omit<Schema<'Game'>, 'scene' | 'state' | 'options'> & { scene: Scene; options: OptionValues };
export type GameType = Omit<Schema<'GameTypeInfo'>, 'cover'> & { cover?: Scene };

/** A move as the page sends it, with any fields that the scene names. */
export type MoveInput = BareInput;
