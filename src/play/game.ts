import type { Schema } from '../contract/index.js';
import { rulesOf } from '../games/catalog.js';
import { createRandom } from '../games/random.js';
import { type Level, type PlayedMove, type Seat, SEATS, type Tools } from '../games/module.js';
import type { Dictionaries } from '../games/words/dictionary.js';

export type Pair<T> = [T, T];
export type Player = Schema<'SeatHolder'>;
export type Result = Schema<'Result'>;
export type Offer = Schema<'Offer'>;
export type Options = Schema<'GameOptions'>;

/** A game that a chat room hosts. Its players are in no other such game of that room. */
export interface Hosting {
  /** For messages that answer nobody, such as a timeout. */
  locale: string;
  /** How long an open seat waits. */
  waitSeconds: number;
}

/** What the creator chose. A rematch keeps all of it. */
export interface Setup {
  allowUndo: boolean;
  computerReply: 'auto' | 'manual';
  clock: Schema<'Clock'> | null;
  wantsRanked: boolean;
  /** The caller's own. */
  seed: string | null;
  room: string | null;
  /** The room whose leaderboards the game counts on. */
  ladder: string | null;
  hosting: Hosting | null;
}

export interface Series {
  round: number;
  /** Before this round, by this round's seats. */
  wins: Pair<number>;
  draws: number;
  /** Whether the seats are the first round's, the other way round. */
  swapped: boolean;
  /** Signs the seat tokens of every round. */
  secret: string;
}

/** A game as it is stored: changing its shape needs a new format in store/format.ts. Times are Unix milliseconds. */
export interface Game {
  id: string;
  type: Schema<'GameType'>;
  options: Options;
  setup: Setup;
  status: Schema<'GameStatus'>;
  version: number;
  players: Pair<Player>;
  position: unknown;
  /** `at` is kept as it is answered, so that a long game costs no more conversions than a short one. */
  moves: (PlayedMove & { at: string })[];
  /** How many of the moves were given at creation. */
  setMoves: number;
  /** Undo leaves this alone, so that it is no way to a game that does not count. */
  hasMoved: Pair<boolean>;
  seed: string;
  unrankedReason: Schema<'Game'>['unrankedReason'];
  assisted: boolean;
  claimed: boolean;
  result: Result | null;
  offer: Offer | null;
  undoCount: number;
  offerCounts: Pair<number>;
  /** Outages since `runningSince` have yet to be added to the deadline. */
  timer: { deadline: number; runningSince: number } | null;
  series: Series;
  rematchId: string | null;
  /** Has a fraction, which orders games made in the same millisecond. */
  createdAt: number;
  finishedAt: number | null;
}

export type GameEvent = Pick<Schema<'Event'>, 'type' | 'seat' | 'move' | 'action' | 'offer' | 'declined' | 'result'>;

/** What a command makes of a game. One that changes nothing returns the same `game` object. */
export interface Step {
  game: Game;
  events: GameEvent[];
}

export interface PlayLimits {
  idleMs: number;
  maxUndos: number;
  /** For each seat. */
  maxOffers: number;
}

/** Everything outside the game that a decision may depend on. */
export interface Circumstances {
  now: number;
  dictionaries: Dictionaries;
  limits: PlayLimits;
}

export const iso = (time: number): string => new Date(time).toISOString();

export function turnOf(game: Game): Seat | null {
  return game.status === 'active' ? rulesOf(game.type).turn(game) : null;
}

export function computerOnTurn(game: Game): { seat: Seat; level: Level } | null {
  const seat = turnOf(game);
  const level = seat === null ? undefined : game.players[seat].computer;
  return seat !== null && level ? { seat, level } : null;
}

/** Whether the service owes the game a move. */
export function awaitsReply(game: Game): boolean {
  return game.setup.computerReply === 'auto' && computerOnTurn(game) !== null;
}

export const hasComputer = (game: Game): boolean => game.players.some((player) => player.computer);
export const hasOpenSeat = ({ players }: { players: readonly Player[] }): boolean => players.some(({ open }) => open);
export const bothHaveMoved = (game: Game): boolean => game.hasMoved[0] && game.hasMoved[1];

export function seatedPeople(game: Game): Seat[] {
  return SEATS.filter((seat) => !game.players[seat].computer && !game.players[seat].open);
}

/** Each purpose has a stream of its own, so that a computer's choices say nothing of the letters to come. */
export function seedFor(game: Pick<Game, 'seed' | 'moves'>, purpose: 'deal' | 'choice' | 'hint' | 'reveal'): string {
  return `${game.seed}:${purpose}:${game.moves.length}`;
}

export function toolsFor(game: Game, purpose: 'deal' | 'reveal', moment: Circumstances): Tools {
  return { random: createRandom(seedFor(game, purpose)), dictionaries: moment.dictionaries };
}
