import type { Schema } from '../../contract/index.js';
import type { Catalog } from '../../games/catalog.js';
import type { PlayedMove, Round, Seat, Table, Tools } from '../../games/module.js';
import { createRandom } from '../../games/random.js';
import type { Dictionaries } from '../../games/words/dictionary.js';
import type { AdaptiveHistory } from './adaptive.js';
import type { Outage } from './clock.js';

export type Player = Schema<'SeatHolder'>;
export type Offer = Schema<'Offer'>;
export type Options = Readonly<Record<string, string | number | boolean | undefined>>;
/** A user's game has reasons that the committed contract does not list. */
export type Result = Omit<Schema<'Result'>, 'reason'> & { reason: string };

/** A game that a chat room hosts. Its players are in no other such game of that room. */
export interface Hosting {
  /** For messages that answer nobody, such as a timeout. */
  locale: string;
  /** How long an open seat waits. */
  waitSeconds: number;
  /** What the room's bot can do. Only the chat reads it. */
  bot?: { pictures?: boolean; commandsOnly?: boolean; commandPrefix?: string; botName?: string };
}

/** The chat that somebody plays from. */
export interface Origin {
  room: string;
  locale?: string;
  direct?: boolean;
}

/** What the creator chose. A rematch keeps it, but for a `ladder` that the room has left. */
export interface Setup {
  allowUndo: boolean;
  computerReply: 'auto' | 'manual';
  clock: Schema<'Clock'> | null;
  wantsRanked: boolean;
  /** The caller's own. */
  seed: string | null;
  metadata?: Schema<'Metadata'>;
  room: string | null;
  /** The room whose leaderboards the game counts on. */
  ladder: string | null;
  hosting: Hosting | null;
  tournamentId?: string;
  /** No clock runs before this, though moves may be made. */
  clockStartsAt?: number;
  puzzle?: Schema<'PuzzleNote'>;
  /** `share` is written when the game ends. */
  daily?: { date: string; endsAt: number; rules: string; share?: string };
}

export interface Series {
  round: number;
  /** Before this round, by this round's seats. */
  wins: number[];
  draws: number;
  /** How many times the seats have moved up one since the first round. */
  shift: number;
  /** The numbers that its tokens know the first round's seats by, where some were dropped as it began. */
  firstSeats?: Seat[];
  /** How its rounds went against an adaptive computer, which is all that is known of a guest. */
  adaptive?: AdaptiveHistory;
  /** Signs the tokens of every round. */
  secret: string;
}

/** A game as it is stored: changing its shape needs a new format in store/format.ts. Times are Unix milliseconds. */
export interface Game {
  id: string;
  type: string;
  options: Options;
  setup: Setup;
  status: Schema<'GameStatus'>;
  version: number;
  players: Player[];
  /** By seat. No view shows them. */
  origins?: (Origin | null)[];
  /** The seat of whoever made a waiting game, or has taken it over. Read it with `hostOf`. */
  host?: Seat;
  /** The seats of players who have been banned since it began. */
  bannedSeats?: Seat[];
  position: unknown;
  /** Kept, so that only a move needs the game's module. */
  turn: Seat | null;
  /** In place of `turn`, while several seats may act. */
  toMove?: readonly Seat[];
  round?: Round<unknown>;
  /** The version at which seats began to move at once. None of them need know of the others' moves since. */
  roundVersion?: number;
  /** By seat. */
  teams?: readonly number[];
  /** A spectator was not shown some move, so none is shown without the module. */
  hasSecretMoves?: true;
  /** The seats that dropped out while the rest played on, the earliest first. */
  left: Seat[];
  /** `at` is kept as it is answered, so that a long game costs no more conversions than a short one. */
  moves: (PlayedMove & { at: string })[];
  /** How many of the moves were given at creation. */
  setMoves: number;
  /** Undo leaves this alone, so that it is no way to a game that does not count. */
  hasMoved: boolean[];
  seed: string;
  unrankedReason: string | null;
  assisted: boolean;
  claimed: boolean;
  result: Result | null;
  /** Whether having no winner means that all lost, or that a game for one was simply played out. Otherwise it is a draw. */
  verdict?: 'failed' | 'played-out';
  /** What it added to the leaderboards, so that it can be taken back. */
  counted?: Counted;
  /** The game was voided on its room's leaderboards alone. */
  voidedInRoom?: true;
  /** The game's module failed to show it, and is not asked again. */
  unviewable?: true;
  offer: Offer | null;
  undoCount: number;
  offerCounts: number[];
  /** Outages since `runningSince` have yet to be added to the deadline. */
  timer: { deadline: number; runningSince: number } | null;
  /** With a time bank: each seat's milliseconds, as the present turn began. */
  banks?: number[];
  series: Series;
  rematchId: string | null;
  /** Has a fraction, which orders games made in the same millisecond. */
  createdAt: number;
  finishedAt: number | null;
}

export type ScopeName = 'app' | 'room';

export interface Counted {
  /** The zones in which its day, week and month were reckoned. */
  appZone: string;
  roomZone?: string;
  /** The seasons that it counts in, where not the first. */
  seasons?: Partial<Record<ScopeName, number>>;
  /** Each seat's change of rating, on the app's board and on the room's. */
  appChanges?: (number | null)[];
  roomChanges?: (number | null)[];
  /** Where it does not count at all. */
  excluded?: ScopeName[];
  /** By winning seat: the boards that had had enough of such wins for the day. */
  overLimits?: Partial<Record<ScopeName, Record<Seat, ('game' | 'all')[]>>>;
}

export interface GameEvent extends Pick<Schema<'Event'>, 'type' | 'seat' | 'move' | 'offer' | 'declined' | 'hidden'> {
  action?: string;
}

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
export interface PlayContext {
  now: number;
  /** How long the request has been inside the service, which no player's clock pays for. */
  delayMs: number;
  /** The latest ones, oldest first. */
  outages: readonly Outage[];
  catalog: Catalog;
  dictionaries: Dictionaries;
  limits: PlayLimits;
}

export const iso = (time: number): string => new Date(time).toISOString();

export function tableOf({ options, position, moves, players, left, round }: Game): Table<Options, unknown> {
  const table = { options, position, moves, seatCount: players.length, left };
  return round ? { ...table, round } : table;
}

/** The seats that the game waits for. Where turns are free it waits for nobody. */
export const moversOf = ({ turn, toMove }: Game): readonly Seat[] => toMove ?? (turn === null ? [] : [turn]);

/** Of a game that is under way: anybody may move at any time. */
export const isFree = (game: Game): boolean => moversOf(game).length === 0;

export const peopleToMove = (game: Game): Seat[] => moversOf(game).filter((seat) => !game.players[seat]!.computer);

/** Where any one of several moves for them all, a computer leaves that to a person. */
export function computerToMove(game: Game): Seat | undefined {
  if (game.toMove && game.roundVersion === undefined && peopleToMove(game).length > 0) return undefined;
  return moversOf(game).find((seat) => game.players[seat]!.computer);
}

export const isComputersTurn = (game: Game): boolean => computerToMove(game) !== undefined;

/** Whether the service owes the game a move. */
export const awaitsReply = (game: Game): boolean => game.setup.computerReply === 'auto' && isComputersTurn(game);

export const hasOpenSeat = ({ players }: { players: readonly Player[] }): boolean => players.some(({ open }) => open);

/** Until then it can be called off, and counts for nothing. Where there are no turns, one move is enough. */
export function isUnderWay({ hasMoved }: Game, hasTurns = true): boolean {
  return hasMoved.filter(Boolean).length >= (hasTurns ? Math.min(2, hasMoved.length) : 1);
}

/** A tournament's game, a daily one or a puzzle: it must be played out, with no help and no second try. */
export const isOfficial = ({ setup }: Game): boolean =>
  (setup.tournamentId ?? setup.daily ?? setup.puzzle) !== undefined;

export function seatedPeople({ players }: Pick<Game, 'players'>): Seat[] {
  return players.flatMap(({ computer, open }, seat) => (computer || open ? [] : seat));
}

export const hostOf = (game: Game): Seat | undefined => game.host ?? seatedPeople(game)[0];

/** The room that a seat is played from. A game between two rooms has no ladder, and is neither's own. */
export function roomOfSeat({ origins, setup }: Game, seat: Seat): string | null {
  return origins?.[seat]?.room ?? (setup.ladder === null ? null : setup.room);
}

export function roomsOf({ setup, origins = [] }: Game): string[] {
  return [...new Set([setup.room, ...origins.map((origin) => origin?.room ?? null)])].filter((each) => each !== null);
}

/** Each purpose has a stream of its own, so that a computer's choices say nothing of the letters to come. */
export function seedFor(
  game: { seed: string; moves: readonly PlayedMove[] },
  purpose: 'deal' | 'choice' | 'hint' | 'reveal',
): string {
  return `${game.seed}:${purpose}:${game.moves.length}`;
}

export function toolsFor(game: Game, purpose: 'deal' | 'reveal', { dictionaries }: PlayContext): Tools {
  return { random: createRandom(seedFor(game, purpose)), dictionaries };
}
