import { createHash } from 'node:crypto';
import type { MoveInput, Seat } from '../games/module.js';
import type { Transaction } from './transaction.js';
import type { Reader } from './app-store.js';

/** What is kept of a request with an idempotency key: only what its game cannot give back. */
export interface Receipt {
  fingerprint: string;
  gameId?: string;
  viewer?: Seat | null;
  hint?: MoveInput;
  /** The answer, or what it is made from, of a call that is about no game. */
  value?: unknown;
  /** The caller's own, such as a chat answer's code. */
  note?: string;
}

/** 128 bits, so that neither a key nor a request is stored as it was sent. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}

export async function readReceipt(reader: Reader, key: string): Promise<Receipt | null> {
  const text = await reader.get(reader.keys.receipt(digest(key)));
  return text === null ? null : (JSON.parse(text) as Receipt);
}

export function planReceipt(tx: Transaction, key: string, receipt: Receipt): void {
  tx.set(tx.keys.receipt(digest(key)), JSON.stringify(receipt), tx.store.limits.receiptMs);
}
