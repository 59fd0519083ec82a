import type { Connection } from './connection.js';
import type { Keys } from './keys.js';

export interface StoreLimits {
  retentionMs: number;
  receiptMs: number;
  roomIdleMs: number;
  feedLength: number;
  /** How long the instance that saved a move has to reply to it, before any other may. */
  replyMs: number;
}

/** One app's part of the store. */
export interface AppStore {
  redis: Connection;
  keys: Keys;
  limits: StoreLimits;
}
