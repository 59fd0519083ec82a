import type { Schema } from '../contract/index.js';
import type { GameModule, Seat, Seen } from '../games/module.js';
import type { Listener } from './chat/announcing/listener.js';
import type { ChatHooks } from './chat/hooks.js';
import type { Chat } from './chat/index.js';
import type { Audience } from './chat/platforms/audience.js';
import type { Handlers } from './http/handlers/handler.js';
import type { Game, Hosting } from './play/game.js';
import type { Call } from './service/call.js';
import type { Context } from './service/context.js';
import type { Service } from './service/index.js';
import type { AppStore, Reader } from './store/app-store.js';
import type { StoredEvent } from './store/feed.js';
import type { Keys } from './store/keys.js';
import type { Transaction } from './store/transaction.js';

type Eventually<T = void> = T | Promise<T>;

/** Must schedule or cancel its item in a commit, or else the item comes due again shortly. */
export type DueHandler = (context: Context, app: string, id: string) => Promise<void>;

/** A position that a computer is about to think in, or a game that is about to be made on it. */
export interface HelpRequest {
  /** Who would see what the computer finds. A guest has no id. */
  playerId?: string;
  module: GameModule;
  seen: Seen<unknown, unknown>;
  /** The player's other games that are under way. */
  liveGames: Game[];
  /** The game that the position belongs to, if any. */
  gameId?: string;
  /** The computer's seat, where it is an opponent that replies to a move. */
  replyingSeat?: Seat;
}

/** Environment variables. An empty one counts as not set. */
export interface SettingsReader {
  text(name: string): string | undefined;
  /** An error that `parse` throws stops the start, and its message reads on from the setting's name. */
  parsed<T>(name: string, parse: (text: string) => T): T | undefined;
}

/** Work that lasts as long as an instance that listens at `url`. It must end when `service.background.signal` aborts. */
export type Loop = (instance: { service: Service; chat: Chat; url: string }) => Promise<unknown>;

/** A feature's own events in the feed. */
export interface EventHooks {
  types: readonly Schema<'EventType'>[];
  /** What the event is about, as it now stands, since a stored event names no player. Large things only if `isWhole`. */
  subject?(
    context: Context,
    store: AppStore,
    event: StoredEvent,
    isWhole: boolean,
  ): Promise<{ fields?: Partial<Schema<'Event'>>; hosting?: Hosting | null; bytes?: number }>;
  /** What the event's room is told. */
  messages(listener: Listener, audience: Audience, event: Schema<'Event'>): Eventually<Schema<'ChatMessage'>[]>;
}

/**
 * What a feature adds, and what it does when something happens. A hook that is given a transaction runs inside the caller's: it may refuse,
 * and it runs again after a conflict.
 */
export interface Feature {
  /** Handlers of the operations in its contract.yaml. */
  routes?(service: Service): Partial<Handlers>;
  chat?: ChatHooks;
  events?: EventHooks;
  /** Handlers of due work, by kind. */
  due?: Record<string, DueHandler>;
  /** Reads the feature's settings, and gives the loops that they ask each instance to run. */
  loops?(settings: SettingsReader, apps: readonly string[]): Loop[];
  /** A game's time is up. `true` says that its players cannot have seen it yet, and its clock starts again. */
  holdsClock?(context: Context, tx: Transaction, game: Game): Promise<boolean>;
  /** An instance has started. Schedules standing work, which must be safe to schedule again. */
  started?(context: Context, tx: Transaction): Eventually;
  /** A person is about to take a seat, enter something or be given a token. */
  admitPlayer?(reader: Reader, playerId: string, room: string | null): Promise<void>;
  /** A user of the app is about to get a computer's move, a hint, an analysis or a game on a position of their choice. */
  allowHelp?(context: Context, call: Call, request: HelpRequest): Promise<void>;
  /** A game is about to be saved, by any change. `before` is `null` for a new one. Runs on every move, so it reads only when it must. */
  allowStep?(context: Context, tx: Transaction, call: Call, before: Game | null, game: Game): Eventually;
  /** A room's settings have been written in this transaction. `formerLadder` is a stable id. */
  roomChanged?(
    context: Context,
    tx: Transaction,
    call: Call,
    change: { room: string; changed: readonly (keyof Schema<'RoomSettings'>)[]; formerLadder: string },
  ): Eventually;
  /** A game is about to be saved with a new status, be it its first. Gives the game to save. */
  statusChanged?(context: Context, tx: Transaction, game: Game): Eventually<Game>;
  /** A game is about to be saved as finished or aborted. Gives the game to save. */
  gameEnded?(context: Context, tx: Transaction, game: Game): Eventually<Game>;
  /** A finished game has been added to the app's counts or, with -1, is being taken out of them. */
  gameCounted?(context: Context, tx: Transaction, game: Game, change: 1 | -1): Eventually;
  /** A finished game stops counting: in its `room` alone, or `everywhere`, which may follow. Gives the game to save. */
  gameVoided?(context: Context, tx: Transaction, game: Game, reach: VoidReach): Eventually<Game>;
  /** A player's games in a ladder have been voided. Takes back what games from elsewhere earned there, and gives how many. */
  playerVoided?(tx: Transaction, playerId: string, from: { ladder: string; since: number }): Promise<number>;
  /** A player is being taken off the leaderboards of one game or of all, in one ladder or everywhere. */
  playerRemoved?(
    context: Context,
    tx: Transaction,
    playerId: string,
    from: { type?: string; ladder?: string },
  ): Eventually;
  /** A ban has been set or lifted. Makes its own commits, and must be safe to repeat. */
  banChanged?(context: Context, call: Call, playerId: string): Promise<void>;
  /** The feature's fields of `GET /v1/players/{id}`. */
  describePlayer?(context: Context, store: AppStore, playerId: string): Promise<Partial<Schema<'Player'>>>;
  /** While any of these keys exists, the player stays known after their last game is gone. */
  keysOfPlayer?(keys: Keys, playerId: string): string[];
  /** Whether the room has something that would be lost or doubled if another room were moved onto it. */
  usesRoom?(tx: Transaction, room: string): Promise<boolean>;
  /**
   * Removes all that names the player, or is `null` in a feature that stores nothing of players. Writes go into `last`,
   * which commits when every feature is done, or into commits of the hook's own. Must be safe to repeat.
   */
  erasePlayer: ((context: Context, last: Transaction, playerId: string) => Eventually) | null;
  /** Renames the room wherever the feature has its id, or is `null` if it has none. Must be safe to repeat. */
  moveRoom: ((context: Context, call: Call, from: string, to: string) => Promise<void>) | null;
}

export type VoidReach = 'room' | 'everywhere';

export async function admitPlayer(
  { features }: Context,
  reader: Reader,
  playerId: string,
  room: string | null,
): Promise<void> {
  await Promise.all(features.map(async (feature) => feature.admitPlayer?.(reader, playerId, room)));
}

/** Passes a game through each feature in turn. */
export async function throughFeatures(
  { features }: Context,
  game: Game,
  hook: (feature: Feature, game: Game) => Eventually<Game> | undefined,
): Promise<Game> {
  let result = game;
  for (const feature of features) result = (await hook(feature, result)) ?? result;
  return result;
}
