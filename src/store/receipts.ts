import { createHash } from 'node:crypto';
import type { MoveInput, Seat } from '../games/module.js';
import type { Transaction } from './transaction.js';
import type { AppStore } from './app-store.js';

/** What is kept of a request with an idempotency key: only what its game cannot give back. */
export interface Receipt {
  fingerprint: string;
  gameId?: string;
  viewer?: Seat | null;
  hint?: MoveInput;
  /** The caller's own, such as a chat answer's code. */
  note?: string;
}

/** 128 bits, so that neither a key nor a request is stored as it was sent. */
export function digest(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 22);
}

export const receiptKey = ({ keys }: AppStore, key: string): string => keys.receipt(digest(key));

export function planReceipt(tx: Transaction, key: string, receipt: Receipt): void {
  const place = tx.key(receiptKey(tx.store, key), 'string');
  tx.guard('', 'GET', place);
  tx.write('SET', place, JSON.stringify(receipt), 'PX', String(tx.store.limits.receiptMs));
}
