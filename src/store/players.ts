import type { Transaction } from './transaction.js';
import type { AppStore } from './app-store.js';

export type Tally = 'won' | 'drawn' | 'lost';

export interface StoredPlayer {
  name: string | null;
  count(type: string, tally: Tally): number;
  boardNames: string[];
}

/** A player is known while the app's hash of names holds their id, with '' for no name. */
export function planKnown(tx: Transaction, id: string, name: string | undefined): void {
  tx.write(name === undefined ? 'HSETNX' : 'HSET', tx.key(tx.store.keys.names, 'hash'), id, name ?? '');
}

export function planRenameIfKnown(tx: Transaction, id: string, name: string): void {
  tx.write('rename', tx.key(tx.store.keys.names, 'hash'), id, name);
}

export function planTally(tx: Transaction, id: string, type: string, tally: Tally): void {
  tx.write('HINCRBY', tx.key(tx.store.keys.stats(id), 'hash'), `${type}:${tally}`, '1');
}

function placesOf(tx: Transaction, id: string): Record<'names' | 'games' | 'stats' | 'boards', number> {
  const { keys } = tx.store;
  return {
    names: tx.key(keys.names, 'hash'),
    games: tx.key(keys.list({ playerId: id }, 'all'), 'zset'),
    stats: tx.key(keys.stats(id), 'hash'),
    boards: tx.key(keys.boardsOf(id), 'zset'),
  };
}

/** Somebody with no game left and no result ever leaves no name behind. */
export function planForgetIfUnused(tx: Transaction, id: string): void {
  const { names, games, stats, boards } = placesOf(tx, id);
  tx.write('forget', names, id, games, stats, boards);
}

/** The last step of erasing, which fails if a game or a board has come to name the player meanwhile. */
export function planForget(tx: Transaction, id: string): void {
  const { names, games, stats, boards } = placesOf(tx, id);
  tx.guard('0', 'EXISTS', games);
  tx.guard('0', 'EXISTS', boards);
  tx.write('DEL', stats);
  tx.write('HDEL', names, id);
}

/** For entries whose game Redis has evicted, or somebody has deleted by hand. */
export function planDropFromLists(tx: Transaction, playerId: string, entry: string): void {
  for (const games of ['all', 'unfinished'] as const) {
    tx.write('ZREM', tx.key(tx.store.keys.list({ playerId }, games), 'zset'), entry);
  }
}

export function readBoardNames({ redis, keys }: AppStore, id: string): Promise<string[]> {
  return redis.run((client) => client.zrange(keys.boardsOf(id), '0', '-1'));
}

export async function readPlayer(store: AppStore, id: string): Promise<StoredPlayer | null> {
  const { redis, keys } = store;
  const [name, counts, boardNames] = await Promise.all([
    redis.run((client) => client.hget(keys.names, id)),
    redis.run((client) => client.hgetall(keys.stats(id))),
    readBoardNames(store, id),
  ]);
  if (name === null) return null;
  return { name: name || null, count: (type, tally) => Number(counts[`${type}:${tally}`] ?? 0), boardNames };
}
