import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../games/refusal.js';
import { load, type StoredGame } from '../store/games.js';
import { Transaction } from '../store/transaction.js';
import { planReceipt, type Receipt } from '../store/receipts.js';
import type { Call } from './call.js';
import type { Context } from './context.js';

const MAX_ATTEMPTS = 24;
const MAX_BACKOFF_MS = 150;

export interface Work<T> {
  gameId?: string;
  /** It only removes data, so it may run on a Redis that is full. */
  removal?: boolean;
  /** Adds its writes to the plan, or throws a refusal. It runs again after a conflict. */
  decide(tx: Transaction, stored: StoredGame | null): Decided<T> | Promise<Decided<T>>;
  /** The result for a request that has been acted on already. */
  replay?(receipt: Receipt, stored: StoredGame | null): T | Promise<T>;
}

export interface Decided<T> {
  result: T;
  receipt?: Omit<Receipt, 'fingerprint' | 'note'>;
}

async function timed<T>({ timings }: Call, work: Promise<T>): Promise<T> {
  const started = performance.now();
  const result = await work;
  if (timings) timings.store += performance.now() - started;
  return result;
}

export function requireSameRequest(receipt: Receipt, fingerprint: string): void {
  if (receipt.fingerprint === fingerprint) return;
  throw new Refusal('idempotency-key-reused', 'That Idempotency-Key was used for another request. Send a new key.');
}

/** The one write path: load, decide, commit, and on a conflict all three again. */
export async function transact<T>(context: Context, call: Call, transaction: Work<T>): Promise<T> {
  const store = context.store(call.app);
  const idempotency = transaction.replay && call.idempotency;

  for (let attempt = 1; attempt <= MAX_ATTEMPTS; attempt++) {
    const { clock, stored, receipt } = await timed(call, load(store, transaction.gameId, idempotency?.key));
    if (receipt && idempotency) {
      requireSameRequest(receipt, idempotency.fingerprint);
      return transaction.replay!(receipt, stored);
    }

    const tx = new Transaction(store, clock);
    const decided = await transaction.decide(tx, stored);
    if (idempotency) {
      const { key, fingerprint, note } = idempotency;
      planReceipt(tx, key, { fingerprint, note, ...decided.receipt });
    }
    if (tx.isEmpty || (await timed(call, tx.commit(transaction)))) return decided.result;

    context.metrics.conflicts.inc();
    // Jitter, or writers that met once would meet again.
    await sleep(Math.random() * Math.min(2 ** attempt, MAX_BACKOFF_MS));
  }
  throw new Refusal(
    'overloaded',
    'Too many requests are changing the same thing, and nothing was saved. Retry shortly.',
  );
}
