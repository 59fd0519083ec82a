import type { Context } from '../../core/service/context.js';
import { inTransaction } from '../../core/service/transact.js';
import type { AppStore, Reader } from '../../core/store/app-store.js';
import type { Keys } from '../../core/store/keys.js';
import type { FoundPuzzle } from '../../games/puzzle.js';

// An app's players share one numbered stock of puzzles for each game and band of ratings, which grows as the keenest uses it up.

/** Older ones are dropped. */
const KEPT = 1000;
/** How many are made ahead of a player. */
const AHEAD = 3;
const IDLE_MS = 400 * 86_400_000;
const MOST_TRIES = 20;

const stockKey = (keys: Keys, type: string, band: number): string => keys.named('puzzle-stock', type, String(band));

export async function readStockSize(reader: Reader, type: string, band: number): Promise<number> {
  return Number(await reader.hget(stockKey(reader.keys, type, band), 'size'));
}

/** The first puzzle that is numbered `from` or more. */
export async function readStock(
  store: AppStore,
  type: string,
  band: number,
  from: number,
): Promise<{ number: number; found: FoundPuzzle } | null> {
  const number = Math.max(from, (await readStockSize(store, type, band)) - KEPT);
  const text = await store.hget(stockKey(store.keys, type, band), String(number));
  return text === null ? null : { number, found: JSON.parse(text) as FoundPuzzle };
}

/** In a worker that makes no moves. */
export async function composeForStock(
  context: Context,
  app: string,
  type: string,
  band: number,
  lane: 'puzzle' | 'stock',
): Promise<void> {
  for (let tries = 0; tries < MOST_TRIES && !context.background.signal.aborted; tries++) {
    const task = { type, band, seed: context.newSeed(), thinkMs: context.thinkMs, repeatable: true };
    const found = await context.pool.think({ app }, { ...task, kind: lane });
    if (!found) continue;
    return inTransaction(context, { app }, async (tx) => {
      const [key, size] = [stockKey(tx.keys, type, band), await readStockSize(tx, type, band)];
      tx.hset(key, String(size), JSON.stringify(found));
      tx.hset(key, 'size', String(size + 1));
      tx.hdel(key, String(size - KEPT));
      tx.expireAt(key, tx.now() + IDLE_MS);
    });
  }
}

const restocking = new WeakMap<AppStore, Set<string>>();

/** Makes puzzles in the background until a player whose next is numbered `next` has a few ahead. */
export function restock(context: Context, app: string, type: string, band: number, next: number): void {
  const store = context.store(app);
  const busy = restocking.get(store) ?? restocking.set(store, new Set()).get(store)!;
  const name = `${type} ${band}`;
  if (busy.has(name)) return;
  busy.add(name);
  async function fill(): Promise<void> {
    for (let made = 0; made < AHEAD && (await readStockSize(store, type, band)) < next + AHEAD; made++)
      await composeForStock(context, app, type, band, 'stock');
  }
  context.background.run(fill().finally(() => busy.delete(name)));
}
