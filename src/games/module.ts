import type { Puzzles } from './puzzle.js';
import type { Random } from './random.js';
import type { Scene } from './scene.js';
import type { Dictionaries } from './words/dictionary.js';

export const LEVELS = ['easy', 'medium', 'hard', 'master'] as const;
export type Level = (typeof LEVELS)[number];

/** Seats are numbered from 0, in order of play. */
export type Seat = number;
export const MAX_SEATS = 200;

/** For a game of two. */
export const otherSeat = (seat: Seat): 0 | 1 => (seat === 0 ? 1 : 0);

export const seatsUpTo = (count: number): Seat[] => Array.from({ length: count }, (_, seat) => seat);

export function withSeat<List extends readonly unknown[]>(list: List, seat: Seat, value: List[number]): List {
  return list.with(seat, value) as unknown as List;
}

export type JsonSchema = Readonly<Record<string, unknown>>;

/** A move as a player gives it: `move` or `action`, never both, and any fields of the game's own `schemas.input`. */
export interface MoveInput {
  move?: string;
  action?: string;
}

/** A move as everybody may see it afterwards, with any fields of the game's own `schemas.played`. */
export interface PlayedMove extends MoveInput {
  seat: Seat;
  /** Set on the moves that a scene is given, for a word that it must not show. */
  crude?: boolean;
  /** The viewer may not know what was played, so the move has nothing else but its `seat`. */
  hidden?: boolean;
}

/** How a game ended by its own rules. Those who left are placed behind the rest without the game's help. */
export type Ending = { reason: string } & (
  | {
      /** The others tie for second. With `null` all draw. */
      winner: Seat | null;
    }
  | {
      /** Each of them has a win, and the others lose. With none, everybody lost. */
      winners: readonly Seat[];
    }
  | {
      /** Each seat's place: 1 is best, and ties share one. */
      places: readonly number[];
    }
  | {
      /** Everybody lost, to the game itself. */
      failed: true;
    }
);

interface Seating {
  seatCount: number;
  /** Seats that resigned or ran out of time while the rest played on, the earliest first. */
  left: readonly Seat[];
}

/** All of a game, secrets included. It is stored as JSON, so a position is plain data and is never changed in place. */
export interface Table<Options, Position> extends Seating {
  options: Options;
  position: Position;
  moves: readonly PlayedMove[];
  /** Kept by Parlor from the first to the last move of seats that move at once. */
  round?: Round<Position>;
}

export interface Round<Position> {
  waiting: readonly Seat[];
  /** The index of its first move, and the position before that. */
  firstMove: number;
  position: Position;
}

/** A game as one seat, or a spectator, may see it. */
export interface Seen<Options, State> extends Seating {
  options: Options;
  state: State;
  moves: readonly PlayedMove[];
}

/** Who looks at a scene, and when. */
export interface Viewing {
  viewer: Seat | null;
  /** `null` unless the game is active and its turns are ordered. */
  turn: Seat | null;
  /** The seats that may act, which are several where `turn` is `null`. */
  toMove: readonly Seat[];
  finished: boolean;
}

export interface Tools {
  random: Random;
  dictionaries: Dictionaries;
}

export interface ThinkingTools extends Tools {
  /** Milliseconds on a steady clock. */
  now: () => number;
  /** Less than the setting when many are waiting. */
  thinkMs: number;
  /** Limit a search by positions, not by the clock, so that it always chooses the same. */
  repeatable: boolean;
}

export interface OptionSpec {
  name: string;
  description: string;
  type: 'integer' | 'string' | 'boolean';
  /** Absent where the game works it out. */
  default?: string | number | boolean;
  values?: readonly string[];
  /** The option names a dictionary, so the catalog fills `values` with those that are loaded. */
  isDictionary?: boolean;
  minimum?: number;
  maximum?: number;
  /** Each value of the option has its own leaderboards. */
  splitsLeaderboards?: boolean;
  /** The value would give the game away, so answers hide it until the game is over, and a rematch drops it. */
  secret?: boolean;
  /** The option matters only in a game against the computer. */
  againstComputer?: boolean;
}

export interface Analysis {
  /** Best first. `winChance` is the expected share of the point for the seat on turn; `line` starts with `move`. */
  best: { move: string; winChance: number; line: string[] }[];
  /** Only when proved. The line starts with the seat on turn and ends in the winning move. */
  forcedWin?: { seat: Seat; line: string[] };
  /** The first `winChance` is exact. */
  proved?: true;
}

/** Undo and analysis, for board games. A game that has them also gets set positions and records. */
export interface BoardAbilities<Options, Position, State> {
  /** The position before the table's last move. Without this, the game is played again from its start. */
  undo?(table: Table<Options, Position>): Position;
  /** The game is not over. */
  analyse(seen: Seen<Options, State>, tools: ThinkingTools): Analysis;
  /** Splits moves that were run together, where they are not cells such as `h8i9`. */
  splitMoves?(text: string): string[];
  /** Plays a forbidden move as the loss that it is in a record. `null` if the move is no foul. */
  playFoul?(table: Table<Options, Position>, move: string): { position: Position; move: PlayedMove } | null;
  /** Plays a whole list at once, where that is cheaper than `play` for each. `null` if any move is not legal. */
  playAll?(table: Table<Options, Position>, moves: readonly string[]): Table<Options, Position> | null;
}

/** Ratings that were fitted to matches between a dial's own settings. */
export interface DialScale {
  /** Rising in both, from setting 0 to setting 1. */
  points: readonly (readonly [setting: number, rating: number])[];
  levels: Readonly<Record<Level, number>>;
}

/** A computer whose strength runs smoothly from 0, below `easy`, to 1, which is `master`. */
export interface Dial<Options, State> {
  scale(options: Options): DialScale;
  /** Counts positions and never time. */
  choose(seen: Seen<Options, State>, seat: Seat, setting: number, tools: ThinkingTools): MoveInput;
  /** The options that have a scale each. By default there is one, fitted with the default options. */
  fittedFor?: Readonly<Record<string, Partial<Options>>>;
  /** Moves that leave the game even, for matches in a game that the first move would decide. */
  opening?(options: Options, tools: ThinkingTools): string[];
}

/** A game's daily challenge. `Challenge` is plain data, and is kept secret. */
export interface Daily<Options, Position, Challenge = unknown> {
  /**
   * Makes the day's challenge from `tools.random`, in a worker and within a few seconds. `weekday` is 1 on Monday. With
   * `null`, or an `identity` that the last year has seen, it is called again with another seed.
   */
  prepare(options: Options, weekday: number, tools: ThinkingTools): { challenge: Challenge; identity: string } | null;
  /** Starts one player's game of the challenge. `computers` has each seat's level, and `null` for the player. */
  begin(
    options: Options,
    challenge: Challenge,
    tools: Tools,
  ): { options: Options; position: Position; moves?: PlayedMove[]; computers: (Level | null)[] };
  /** The finished game's value on the day's board, or `null` if the challenge was not met. */
  value(table: Table<Options, Position>, seat: Seat): number | null;
  best: 'most' | 'fewest';
  /** Lines of signs and numbers that tell how it went, and give nothing away. */
  share(table: Table<Options, Position>, seat: Seat): string;
}

/** ICU messages by key. docs/languages.md lists the keys that a game may have. */
export type GameMessages = Readonly<Record<string, string>>;

/** A whole game. It is pure: time, randomness and dictionaries are passed in. Bad input throws a `Refusal`. */
export interface GameModule<Options = unknown, Position = unknown, State = unknown> {
  type: string;
  seats: { min: number; max: number };
  /** The most seats under these options, where that is fewer. */
  maxSeats?(options: Options): number;
  /** Where all draw on the same tries or lives: how many there were, and who spent each. A room shares them out. */
  sharedTries?(table: Table<Options, Position>): { total: number; spentBy: readonly Seat[] };
  /** Whether a view can hide something from other seats or from spectators. */
  hiddenInformation?: boolean;
  options: readonly OptionSpec[];
  /** The names that a player may send as `action`, in place of a move. */
  actions?: readonly string[];
  /** Every `reason` that `ending` gives, and every code that `play` refuses with. */
  endReasons: readonly string[];
  refusalCodes?: readonly string[];
  unrankedReasons?: readonly string[];
  schemas?: {
    /** The contract names this schema, and each object in it, by its `title`. */
    state?: JsonSchema;
    /** More fields of a move, by name: as it is sent, and as it is recorded. */
    input?: Readonly<Record<string, JsonSchema>>;
    played?: Readonly<Record<string, JsonSchema>>;
  };
  /** By language. English has at least `name` and `rules`. */
  messages: { en: GameMessages } & Readonly<Record<string, GameMessages>>;

  /** Fills in defaults. `given` already fits `options`. */
  resolveOptions(given: Partial<Options>, dictionaries: Dictionaries): Options;
  /** Why a game with these options cannot be ranked, if it cannot. */
  unrankedReason?(options: Options, dictionaries: Dictionaries): string | null;
  /** Whether a short win over the computer, or alone, has a place on `fewest-moves`. */
  ranksFewestMoves?: boolean;
  /** A seat's points, which give the game a `score` leaderboard of each player's best. */
  score?(table: Table<Options, Position>, seat: Seat): number;

  /** `computers` has each seat's level, or `null` for a person. */
  start(options: Options, computers: readonly (Level | null)[], tools: Tools): Position;
  /**
   * The seat on turn, never one that has left. Without this, turns are free: anybody moves at any time, and a newcomer's
   * first legal move seats them, so `seatCount` can grow.
   */
  turn?(table: Table<Options, Position>): Seat;
  /**
   * The seats that must act now, in place of `turn`. With several, each moves once in any order, and their moves are
   * hidden from the others until the last has moved. Each move is applied as it comes.
   */
  toMove?(table: Table<Options, Position>): readonly Seat[];
  /** With `false`, any one of the seats in `toMove` moves for them all, in the open. */
  simultaneous?: boolean;
  /** Moves that do not use up a seat's one move while several are to move, such as a reshuffle. No computer plays one. */
  freeMoves?: readonly string[];
  /** A team's number for each seat. One team of all is a co-operative game. */
  teams?(options: Options, seatCount: number): readonly number[];
  /** Reads what the seat typed, and plays it. The seat may move, and an action is one of `actions`. */
  play(
    table: Table<Options, Position>,
    input: MoveInput & { seat: Seat },
    tools: Tools,
  ): { position: Position; move: PlayedMove };
  ending(table: Table<Options, Position>): Ending | null;
  /** The game's own timer, which runs from its start and takes the place of a clock. */
  timer?: { seconds(options: Options): number; ending(table: Table<Options, Position>): Ending };
  /** Called once when the game ends, for whatever reason, to store what is revealed then. */
  finish?(table: Table<Options, Position>, tools: Tools): Position;

  /** The game's `state` for a seat or, with `null`, a spectator. It needs no dictionary and no engine. */
  view(table: Table<Options, Position>, viewer: Seat | null, finished: boolean): State;
  /** A played move as a seat or a spectator may see it now, or `null` to hide it. */
  viewMove?(
    move: PlayedMove,
    viewer: Seat | null,
    table: Table<Options, Position>,
    finished: boolean,
  ): PlayedMove | null;
  /** Every move that the seat may make now, in a game that can list them. */
  legalMoves?(seen: Seen<Options, State>, seat: Seat): readonly string[];
  /** Some moves that `legalMoves` does not list, such as clues, for `check-game` to try. */
  exampleMoves?(seen: Seen<Options, State>, seat: Seat): readonly string[];
  /** A whole position that fits what the seat sees, with each secret drawn at random. */
  sample?(seen: Seen<Options, State>, seat: Seat, tools: Tools): Position;
  scene(seen: Seen<Options, State>, viewing: Viewing): Scene;
  /** A small scene for its card in a lobby. */
  cover?: Scene;
  /**
   * Whether bare text in a group chat is meant as a move by `seat`, legal or not. Without this, a move in a group needs
   * its command, a button or a reply.
   */
  looksLikeMove?(seen: Seen<Options, State>, seat: Seat, text: string, dictionaries: Dictionaries): boolean;

  /** The computer's legal move. It is given only its seat's view, so it cannot cheat. */
  choose?(seen: Seen<Options, State>, seat: Seat, level: Level, tools: ThinkingTools): MoveInput;
  /** A suggestion for a person. By default it is what `master` would play, and with neither there are no hints. */
  hint?(seen: Seen<Options, State>, seat: Seat, tools: ThinkingTools): MoveInput;
  /** Whether this thinking takes under a millisecond, and so needs no worker. */
  isInstant?(task: Level | 'hint' | 'analysis'): boolean;
  dial?: Dial<Options, State>;
  board?: BoardAbilities<Options, Position, State>;
  daily?: Daily<Options, Position>;
  puzzles?: Puzzles<Options, Position, State>;
}
