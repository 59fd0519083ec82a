import type { AppStore, Reader } from '../../core/store/app-store.js';
import type { Transaction } from '../../core/store/transaction.js';

/** Stands for a room in a ban from the whole app. */
export const WHOLE_APP = '';

/** When a player was banned, by each room's stableId. */
export type Bans = ReadonlyMap<string, number>;

export async function readBans(reader: Reader, playerId: string): Promise<Bans> {
  return new Map(JSON.parse((await reader.get(reader.keys.named('bans-of', playerId))) ?? '[]') as [string, number][]);
}

export function planBans(tx: Transaction, playerId: string, before: Bans, after: Bans): void {
  for (const stableId of before.keys()) if (!after.has(stableId)) tx.zrem(tx.keys.named('banned', stableId), playerId);
  for (const [stableId, at] of after)
    if (!before.has(stableId)) tx.zadd(tx.keys.named('banned', stableId), playerId, at);
  if (after.size > 0) tx.set(tx.keys.named('bans-of', playerId), JSON.stringify([...after]));
  else tx.del(tx.keys.named('bans-of', playerId));
}

/** The earliest ban first. */
export async function readBanned(
  store: AppStore,
  stableId: string,
  after: { at: number; playerId: string } | undefined,
  count: number,
): Promise<{ playerId: string; name: string | null; at: number }[]> {
  const rows = await store.zrangeAfter(
    store.keys.named('banned', stableId),
    { score: after?.at ?? 0, member: after?.playerId ?? '' },
    count,
  );
  const names = await store.hmget(
    store.keys.names,
    rows.map(({ member }) => member),
  );
  return rows.map(({ member, score }, index) => ({ playerId: member, name: names[index] || null, at: score }));
}
