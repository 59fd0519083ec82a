import type { Game, Origin } from '../play/game.js';
import type { ReadCache } from '../store/read-cache.js';
import type { Moderator } from './rooms/moderators.js';
import type { AdminToken, Token } from './tokens/token.js';

/** Who asks for something, and how. */
export interface Call {
  app: string;
  /** Present when the caller is not the app itself. */
  token?: Token;
  /** Has the app's own rights, but only in the operations that take it, and in its community. */
  admin?: AdminToken;
  /** Who answers for the call in the moderation log. */
  moderator?: Moderator;
  idempotency?: Idempotency;
  /** The chat that the call comes from. It will be told the answer, so the call's events need no messages there. */
  origin?: Origin;
  /** The chat's member who sent it, with their newest unfinished games. */
  sender?: { id: string; games: Game[] };
  /** Games in the answer have their `scene`. */
  withScene?: boolean;
  /** What the call has read or written so far, so that its next transaction need not load it again. */
  cache?: ReadCache;
  /** Aborted when the caller hangs up. */
  hangUp?(): AbortSignal;
  /** When it began, on this process's steady clock, and the milliseconds spent since. */
  timings?: { started: number; store: number; think: number };
}

export interface Idempotency {
  /** Unique within the app: it must say whose key it is. */
  key: string;
  /** A digest of the request. */
  fingerprint: string;
  /** Kept with the receipt, for the caller to find again. */
  note?: string;
  /** The players whose names or words the note may hold. */
  playerIds?: string[];
}

/** Whom limits are counted for. All of one player's tokens are one caller. */
export function callerOf({ app, token, admin }: Call): string {
  if (!token) return admin?.text ?? app;
  return token.kind === 'player' ? `${app} player ${token.playerId}` : token.text;
}
