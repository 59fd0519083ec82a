import type { Reader } from './app-store.js';
import type { Transaction } from './transaction.js';

/** A player is known while the app's hash of names holds their id, with '' for no name. */
export function planKnown(tx: Transaction, id: string, name: string | undefined): void {
  tx.hset(tx.keys.names, id, name ?? '', name === undefined ? 'if-absent' : 'always');
}

export function planRenameIfKnown(tx: Transaction, id: string, name: string): void {
  tx.hset(tx.keys.names, id, name, 'if-present');
}

/** `null` for somebody unknown. */
export const readName = (reader: Reader, id: string): Promise<string | null> => reader.hget(reader.keys.names, id);

/** The last step of erasing, which fails if a game or a board has come to name the player meanwhile. */
export function planForget(tx: Transaction, id: string): void {
  const { keys } = tx;
  tx.requireAbsent(keys.list({ playerId: id }, 'all'));

  for (const key of [keys.stats(id), keys.tokenSecret(id), keys.moderatorOf(id), keys.named('starting', id)])
    tx.del(key);
  tx.hdel(keys.names, id);
}

/** For entries whose game Redis has evicted, or somebody has deleted by hand. */
export function planDropFromLists(tx: Transaction, playerId: string, entry: string): void {
  for (const games of ['all', 'unfinished'] as const) tx.zrem(tx.keys.list({ playerId }, games), entry);
}
