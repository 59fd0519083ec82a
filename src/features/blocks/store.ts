import type { Schema } from '../../contract/index.js';
import { iso } from '../../core/play/game.js';
import type { AppStore, Reader } from '../../core/store/app-store.js';
import type { Keys } from '../../core/store/keys.js';
import { digest } from '../../core/store/receipts.js';
import type { Transaction } from '../../core/store/transaction.js';
import { invalidField, Refusal } from '../../games/refusal.js';

const MOST_BLOCKS = 200;
const ERASED_AT_ONCE = 200;

/** A hash of when each other player was blocked. */
const blocksKey = (keys: Keys, playerId: string): string => keys.named('blocks-of', playerId);
/** Who has blocked a player, so that erasing them finds those blocks. */
const blockersKey = (keys: Keys, playerId: string): string => keys.named('blockers-of', playerId);

export const hasBlocked = async (reader: Reader, playerId: string, otherId: string): Promise<boolean> =>
  (await reader.hget(blocksKey(reader.keys, playerId), otherId)) !== null;

export async function areKeptApart(reader: Reader, one: string, other: string): Promise<boolean> {
  return (await Promise.all([hasBlocked(reader, one, other), hasBlocked(reader, other, one)])).includes(true);
}

export async function planBlock(tx: Transaction, playerId: string, otherId: string): Promise<void> {
  if (playerId === otherId) throw invalidField('/otherId', 'must be another player.');
  const blocks = await tx.store.hgetall(blocksKey(tx.keys, playerId));
  if (blocks.has(otherId)) return;
  const limit = MOST_BLOCKS;
  if (blocks.size >= limit)
    throw new Refusal('limit-reached', `A player may block ${limit} others. Unblock one first.`, { limit });
  tx.hset(blocksKey(tx.keys, playerId), otherId, String(tx.now()));
  tx.zadd(blockersKey(tx.keys, otherId), playerId);
}

export function planUnblock(tx: Transaction, playerId: string, otherId: string): void {
  tx.hdel(blocksKey(tx.keys, playerId), otherId);
  tx.zrem(blockersKey(tx.keys, otherId), playerId);
}

/** The latest first. */
export async function readBlocks(store: AppStore, playerId: string): Promise<Schema<'Block'>[]> {
  const blocks = [...(await store.hgetall(blocksKey(store.keys, playerId)))].sort(
    ([, one], [, other]) => Number(other) - Number(one),
  );
  const names = await store.hmget(
    store.keys.names,
    blocks.map(([id]) => id),
  );
  return blocks.map(([id, at], index) => ({ playerId: id, name: names[index] || null, blockedAt: iso(Number(at)) }));
}

/** Removes the player's own blocks, and some of those against them. Gives whether there may be more. */
export async function planEraseBlocks(tx: Transaction, playerId: string): Promise<boolean> {
  const [own, blockers] = await Promise.all([
    tx.store.hgetall(blocksKey(tx.keys, playerId)),
    tx.store.zrangeByScore(blockersKey(tx.keys, playerId), { count: ERASED_AT_ONCE }),
  ]);
  for (const otherId of own.keys()) planUnblock(tx, playerId, otherId);
  for (const { member } of blockers) planUnblock(tx, member, playerId);
  return blockers.length === ERASED_AT_ONCE;
}

const keptOutKey = (keys: Keys, id: string, playerId: string): string =>
  keys.named('kept-out', digest(`${id} ${playerId}`));

/** Somebody who was taken out of a game or a tournament cannot come straight back. */
export function planKeepOut(tx: Transaction, id: string, playerId: string, lifeMs: number): void {
  tx.set(keptOutKey(tx.keys, id, playerId), '1', Math.ceil(lifeMs));
}

export async function requireNotKeptOut(reader: Reader, id: string, playerId: string): Promise<void> {
  if ((await reader.get(keptOutKey(reader.keys, id, playerId))) !== null)
    throw new Refusal('blocked', 'That player was taken out of this, and cannot join it again.');
}
