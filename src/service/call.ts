import type { SeatToken } from './seat-tokens.js';

/** Who asks for something, and how. */
export interface Call {
  app: string;
  /** Present when the caller holds only a seat. It is checked against each game that the call touches. */
  token?: SeatToken;
  idempotency?: Idempotency;
  /** A chat input caused the call and will tell the room, so its events need no messages. */
  answered?: boolean;
  /** Milliseconds spent, added to as the call goes on. */
  timings?: { store: number; think: number };
}

export interface Idempotency {
  /** Unique within the app: it must say whose key it is. */
  key: string;
  /** A digest of the request. */
  fingerprint: string;
  /** Kept with the receipt, for the caller to find again. */
  note?: string;
}
