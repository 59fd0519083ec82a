import type { Random } from './random.js';
import type { Scene } from './scene.js';
import type { Dictionaries } from './words/dictionary.js';

export const LEVELS = ['easy', 'medium', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

export type Seat = 0 | 1;
export const SEATS = [0, 1] as const;
export const otherSeat = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export function withSeat<T>(pair: readonly [T, T], seat: Seat, value: T): [T, T] {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}

/** A move as a player gives it: `move` or `action`, never both. */
export interface MoveInput {
  move?: string;
  action?: 'shuffle';
  fromHand?: string[];
}

/** A move as everybody may see it afterwards. */
export interface PlayedMove {
  seat: Seat;
  move?: string;
  action?: 'shuffle';
  damage?: number;
}

export interface Outcome {
  winner: Seat | null;
  reason: 'line' | 'board-full' | 'target-reached' | 'words-exhausted' | 'knockout';
}

/** All of a game, secrets included. It is stored as JSON, so a position is plain data and is never changed in place. */
export interface Table<Options, Position> {
  options: Options;
  position: Position;
  moves: readonly PlayedMove[];
}

/** What one seat, or a spectator, may see. A game in an HTTP answer has this shape too. */
export interface Seen<Options, State> {
  options: Options;
  state: State;
  moves: readonly PlayedMove[];
}

export interface Tools {
  random: Random;
  dictionaries: Dictionaries;
}

export interface ThinkingTools extends Tools {
  /** Milliseconds on a steady clock. */
  now: () => number;
  thinkMs: number;
  /** The game is seeded: limit a search by positions, not by the clock, so that it always chooses the same. */
  repeatable: boolean;
}

export interface OptionSpec {
  name: string;
  description: string;
  type: 'integer' | 'string';
  /** Absent where the game works it out. */
  default?: string | number;
  values?: readonly string[];
  minimum?: number;
  maximum?: number;
  /** Each value of it has leaderboards of its own. */
  splitsLeaderboards?: boolean;
}

export interface Analysis {
  /** Best first. `winChance` is the expected share of the point for the seat on turn; `line` starts with `move`. */
  best: { move: string; winChance: number; line: string[] }[];
  /** Only when proved. The line starts with the seat on turn and ends in the winning move. */
  forcedWin?: { seat: Seat; line: string[] };
}

/** What only board games can do. Having it also allows set positions and records. */
export interface BoardAbilities<Options, Position, State> {
  /** The position before the table's last move. */
  undo(table: Table<Options, Position>): Position;
  /** The game is not over. Runs in a worker. */
  analyse(seen: Seen<Options, State>, tools: ThinkingTools): Analysis;
}

/** The one interface that a game fills. Bad input throws a `Refusal`. */
export interface Rules<Options = unknown, Position = unknown, State = unknown> {
  type: string;
  name: string;
  /** The rules in a few sentences. */
  summary: string;
  optionSpecs: readonly OptionSpec[];
  /** Whether a short win is worth a place on `fewest-moves`. */
  ranksFewestMoves: boolean;
  board?: BoardAbilities<Options, Position, State>;

  /** Fills in defaults. `given` already fits the game's schema in the contract. */
  resolveOptions(given: Partial<Options>): Options;
  /** Why a game with these options cannot be ranked, if it cannot. */
  unrankedReason?(options: Options): 'chosen-source' | 'chosen-target' | 'chosen-length' | null;

  /** `computers` has each seat's level, or `null` for a person. */
  start(options: Options, computers: readonly [Level | null, Level | null], tools: Tools): Position;
  /** Reads what the seat on turn typed, and plays it. */
  play(table: Table<Options, Position>, input: MoveInput, tools: Tools): { position: Position; move: PlayedMove };
  turn(table: Table<Options, Position>): Seat;
  outcome(table: Table<Options, Position>): Outcome | null;
  /** Called once when the game ends, for whatever reason, to store what is revealed then. */
  finish?(table: Table<Options, Position>, tools: Tools): Position;

  /** The game's `state` for a seat or, with `null`, a spectator. It needs no dictionary and no engine. */
  view(table: Table<Options, Position>, viewer: Seat | null, finished: boolean): State;
  scene(seen: Seen<Options, State>): Scene;
  /** Whether bare text in a group chat is meant as a move by `seat`, legal or not. */
  looksLikeMove(seen: Seen<Options, State>, seat: Seat, text: string): boolean;

  /** The computer's legal move. It is given only its seat's view, so it cannot cheat. */
  choose(seen: Seen<Options, State>, seat: Seat, level: Level, tools: ThinkingTools): MoveInput;
  /** A suggestion for a person, where that differs from what `master` would play. */
  hint?(seen: Seen<Options, State>, seat: Seat, tools: ThinkingTools): MoveInput;
  /** Whether `choose` takes more than microseconds at this level. A hint counts as `master`. */
  needsWorker(level: Level): boolean;
}
