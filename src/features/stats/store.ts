import type { Keys } from '../../core/store/keys.js';
import type { Transaction } from '../../core/store/transaction.js';

// A scope is a ladder's stable id, or '' for the whole app. A day's counts name no player.

export const DAY_MS = 86_400_000;
export const MOST_DAYS = 366;
/** Games by room are kept for so many days. */
export const ROOM_DAYS = 30;
export const KEPT_MS = (MOST_DAYS + 2) * DAY_MS;

/** What is needed to count a player once a day, and once as new. */
export interface Visits {
  /** Absent for somebody who played before anything was counted. */
  first?: string;
  last?: string;
}

/** A hash of `players`, `new`, `games`, `type:TYPE`, and how many of the new came back: `back:day` and `back:week`. */
export const dayKey = (keys: Keys, scope: string, date: string): string => keys.named('activity', scope, date);
export const roomGamesKey = (keys: Keys, scope: string, date: string): string => keys.named('room-games', scope, date);
/** Sorted sets, by when each last played. */
export const roomsKey = (keys: Keys, scope: string): string => keys.named('active-rooms', scope);
export const membersKey = (keys: Keys, scope: string): string => keys.named('members', scope);
/** A hash of a player's visits, by scope. */
export const visitsKey = (keys: Keys, playerId: string): string => keys.named('visits-of', playerId);

export function planVisits(
  tx: Transaction,
  playerId: string,
  scope: string,
  visits: Visits,
  when: 'always' | 'if-absent',
): void {
  tx.hset(visitsKey(tx.keys, playerId), scope, JSON.stringify(visits), when);
  // Erasing finds a player among the members by this, so it must outlast their entry in a set that nobody trims.
  tx.expireAt(visitsKey(tx.keys, playerId), tx.now() + 2 * KEPT_MS);
}

/** Notes that a member of a sorted set was active just now, and drops those that have not been for `lifeMs`. */
export function planSeen(tx: Transaction, key: string, members: readonly string[], lifeMs: number): void {
  tx.zremBelow(key, tx.now() - lifeMs);
  for (const member of members) tx.zadd(key, member, tx.now());
  tx.expireAt(key, tx.now() + lifeMs);
}

export async function planEraseVisits(tx: Transaction, playerId: string): Promise<void> {
  for (const scope of (await tx.store.hgetall(visitsKey(tx.keys, playerId))).keys())
    tx.zrem(membersKey(tx.keys, scope), playerId);
  tx.del(visitsKey(tx.keys, playerId));
}
