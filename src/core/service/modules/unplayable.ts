import { scheduleDue } from '../../store/due.js';
import type { Transaction } from '../../store/transaction.js';

const RETRY_MS = 60_000;

/** For due work whose game or dictionary is not loaded. Another instance may have it, or this one after a restart. */
export function putOffUnplayable(tx: Transaction, kind: string, id: string): void {
  scheduleDue(tx, kind, id, tx.now() + RETRY_MS);
}
