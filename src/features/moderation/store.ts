import type { Moderator } from '../../core/service/rooms/moderators.js';
import type { Reader } from '../../core/store/app-store.js';
import { cancelDue, scheduleDue } from '../../core/store/due.js';
import type { Keys } from '../../core/store/keys.js';
import type { Transaction } from '../../core/store/transaction.js';

/** Stands for a room in a ban from the whole app. */
export const WHOLE_APP = '';

export interface Ban {
  at: number;
  until?: number;
  reason?: string;
  by?: Moderator;
}

/** By the stable id of each ladder. */
export type Bans = ReadonlyMap<string, Ban>;

type StoredBan = [ladder: string, at: number, terms?: Omit<Ban, 'at'>];

export const bannedKey = (keys: Keys, ladder: string): string => keys.named('banned', ladder);
/** Whom a moderator has banned, so that erasing the moderator finds those bans. */
export const bannedByKey = (keys: Keys, moderatorId: string): string => keys.named('banned-by', moderatorId);

export async function readBans(reader: Reader, playerId: string): Promise<Bans> {
  const stored = JSON.parse((await reader.get(reader.keys.named('bans-of', playerId))) ?? '[]') as StoredBan[];
  return new Map(stored.map(([ladder, at, terms]) => [ladder, { ...terms, at }]));
}

export function planBans(tx: Transaction, playerId: string, before: Bans, after: Bans): void {
  const { keys } = tx;
  for (const [ladder, { by }] of before) {
    tx.zrem(bannedKey(keys, ladder), playerId);
    if (by) tx.zrem(bannedByKey(keys, by.id), playerId);
  }
  for (const [ladder, { at, by }] of after) {
    tx.zadd(bannedKey(keys, ladder), playerId, at);
    if (by) tx.zadd(bannedByKey(keys, by.id), playerId);
  }
  const stored = [...after].map(([ladder, { at, ...terms }]): StoredBan => [ladder, at, terms]);
  if (after.size > 0) tx.set(keys.named('bans-of', playerId), JSON.stringify(stored));
  else tx.del(keys.named('bans-of', playerId));

  const firstEnd = Math.min(...[...after.values()].map(({ until = Infinity }) => until));
  if (firstEnd < Infinity) scheduleDue(tx, 'ban', playerId, firstEnd);
  else cancelDue(tx, 'ban', playerId);
}
