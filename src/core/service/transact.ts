import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../../games/refusal.js';
import type { AppStore } from '../store/app-store.js';
import { ReadCache } from '../store/read-cache.js';
import { planReceipt, readReceipt, type Receipt } from '../store/receipts.js';
import { Transaction, type Conflict } from '../store/transaction.js';
import type { Call } from './call.js';
import type { Context } from './context.js';

/** Work gives up only when it has both tried this often and tried for this long. */
const PATIENCE = { attempts: 24, ms: 10_000 };
const MAX_BACKOFF_MS = 50;

export interface Work<T, Loaded = undefined> {
  /** Names what many callers may change at once, such as a game by its id. This instance lets them go in turn. */
  queue?: string;
  /** Reads that share a round trip with the receipt and the time. It cannot ask `tx.now()` yet. */
  load?(tx: Transaction): Promise<Loaded>;
  /** Adds its writes to the transaction, or throws a refusal. It runs again after a conflict. */
  decide(tx: Transaction, loaded: Loaded): Decided<T> | Promise<Decided<T>>;
  /** The result for a request that has been acted on already. Without this, no receipt is read or kept. */
  replay?(receipt: Receipt, loaded: Loaded, tx: Transaction): T | Promise<T>;
}

export interface Decided<T> {
  result: T;
  receipt?: Omit<Receipt, 'fingerprint' | 'note'>;
}

type Attempt<T> = { result: T } | Conflict;

async function timed<T>({ timings }: Call, work: Promise<T>): Promise<T> {
  const started = performance.now();
  const result = await work;
  if (timings) timings.store += performance.now() - started;
  return result;
}

function requireSameRequest(receipt: Receipt, fingerprint: string): void {
  if (receipt.fingerprint === fingerprint) return;
  throw new Refusal('idempotency-key-reused', 'That Idempotency-Key was used for another request. Send a new key.');
}

/** What was kept when the call's key was first used, if it was. */
export async function findReceipt(context: Context, call: Call): Promise<Receipt | null> {
  if (!call.idempotency) return null;
  const store = context.store(call.app);
  const receipt = await readReceipt(call.cache ?? store, call.idempotency.key);
  if (!receipt) return null;
  requireSameRequest(receipt, call.idempotency.fingerprint);
  await store.driver.confirm(call.app);
  return receipt;
}

async function loadAndDecide<T, Loaded>(tx: Transaction, call: Call, work: Work<T, Loaded>): Promise<T> {
  const idempotency = work.replay && call.idempotency;
  const [, receipt, loaded] = await timed(
    call,
    Promise.all([tx.begin(), idempotency && readReceipt(tx, idempotency.key), work.load?.(tx) as Promise<Loaded>]),
  );
  if (idempotency && receipt) {
    requireSameRequest(receipt, idempotency.fingerprint);
    return work.replay!(receipt, loaded, tx);
  }
  const decided = await work.decide(tx, loaded);
  if (idempotency) {
    const { key, fingerprint, note, playerIds } = idempotency;
    planReceipt(tx, key, { fingerprint, note, ...decided.receipt }, playerIds);
  }
  return decided.result;
}

async function attempt<T, Loaded>(cache: ReadCache, call: Call, work: Work<T, Loaded>): Promise<Attempt<T>> {
  const tx = new Transaction(cache);
  let result: T;
  try {
    result = await loadAndDecide(tx, call, work);
  } catch (error) {
    const isStoreAway = error instanceof Refusal && error.code === 'store-unavailable';
    const conflict = isStoreAway ? null : await tx.findConflict();
    if (conflict) return conflict;
    throw error;
  }
  return (await timed(call, tx.commit())) ?? { result };
}

async function untilCommitted<T>(context: Context, store: AppStore, tryOnce: () => Promise<Attempt<T>>): Promise<T> {
  const started = performance.now();
  let outcome = await tryOnce();
  for (let attempts = 1; 'over' in outcome; attempts++) {
    context.metrics.conflicts.inc();
    if (attempts >= PATIENCE.attempts && performance.now() - started > PATIENCE.ms) {
      throw new Refusal(
        'overloaded',
        'Too many requests are changing the same thing, and nothing was saved. Retry shortly.',
      );
    }
    // Retries that conflicted on one key would collide again, so queue them by key. Jitter separates instances.
    if (attempts > 1) await sleep(Math.random() * Math.min(2 ** attempts, MAX_BACKOFF_MS));
    outcome = await (outcome.over === null ? tryOnce() : store.turns.take(outcome.over, tryOnce));
  }
  return outcome.result;
}

/** The one write path: load, decide, commit, and on a conflict all three again. */
export function transact<T, Loaded = undefined>(context: Context, call: Call, work: Work<T, Loaded>): Promise<T> {
  const store = context.store(call.app);
  const cache = call.cache ?? new ReadCache(store);
  // Work that is ahead in the queue is about to change what the call has read.
  let isCacheStale = work.queue !== undefined && store.turns.isTaken(work.queue);
  const run = (): Promise<T> =>
    untilCommitted(context, store, () => {
      if (isCacheStale) cache.clear();
      isCacheStale = true;
      return attempt(cache, call, work);
    });
  return work.queue === undefined ? run() : store.turns.take(work.queue, run);
}

/** `transact` for work that needs no receipt, and no load before it starts. */
export function inTransaction<T>(context: Context, call: Call, plan: (tx: Transaction) => T | Promise<T>): Promise<T> {
  return transact<T>(context, call, { decide: async (tx) => ({ result: await plan(tx) }) });
}
