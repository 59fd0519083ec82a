import type { AppStore } from '../../../core/store/app-store.js';
import { readName } from '../../../core/store/players.js';
import type { Transaction } from '../../../core/store/transaction.js';
import { ALL_GAMES } from './boards.js';

const removalField = (type: string, room?: string | null): string => `removed:${type}:${room ?? ''}`;

/** Notes that a game has leaderboards under these rules, so that a new season can find them. */
export function planRankingKey(tx: Transaction, type: string, rules: string): void {
  tx.hset(tx.keys.named('rules-of', type), rules, '1', 'if-absent');
}

export async function readRankingKeys(store: AppStore, type: string): Promise<string[]> {
  return [...(await store.hgetall(store.keys.named('rules-of', type))).keys()];
}

/** The time is needed only while an earlier game can be voided. */
export function planSeasonStart(tx: Transaction, type: string, room: string | null): void {
  tx.set(tx.keys.named('season', type, room ?? ''), String(tx.now()), tx.store.limits.retentionMs);
}

/** With no room, from every room's leaderboards and the app's. */
export async function planRemoval(
  tx: Transaction,
  playerId: string,
  type: string,
  room: string | undefined,
): Promise<void> {
  if ((await readName(tx, playerId)) !== null)
    tx.hset(tx.keys.stats(playerId), removalField(type, room), String(tx.now()));
}

/** Since when a player's results in a game of that `type` have been on the boards of `boardType`. */
export async function countsSince(
  tx: Transaction,
  boardType: string,
  type: string,
  room: string | null,
  playerId: string,
): Promise<number> {
  const fields = [type, ALL_GAMES].flatMap((each) => [removalField(each), removalField(each, room)]);
  const times = await Promise.all([
    tx.get(tx.keys.named('season', boardType, room ?? '')),
    ...fields.map((field) => tx.hget(tx.keys.stats(playerId), field)),
  ]);
  return Math.max(...times.map(Number));
}
