import type { Reader } from '../../core/store/app-store.js';
import { cancelDue, scheduleDue } from '../../core/store/due.js';
import type { Keys } from '../../core/store/keys.js';
import type { Transaction } from '../../core/store/transaction.js';
import { nextChange, type Seek, type Seeker } from './rules.js';

/** Far longer than any seek waits, so that its player can still learn what became of it. */
const KEPT_MS = 86_400_000;
const KEPT_FOR_A_PLAYER = 20;

async function readJson<T>(reader: Reader, key: string, absent: T): Promise<T> {
  const text = await reader.get(key);
  return text === null ? absent : (JSON.parse(text) as T);
}

export const readSeek = (reader: Reader, id: string): Promise<Seek | null> =>
  readJson(reader, reader.keys.named('seek', id), null);

export const readPool = (reader: Reader, pool: string): Promise<Seeker[]> =>
  readJson(reader, reader.keys.named('seekers', pool), []);

/** Oldest first, whatever became of them. */
export async function readSeeksOf(reader: Reader, playerId: string): Promise<Seek[]> {
  const ids = await readJson<string[]>(reader, reader.keys.named('seeks-of', playerId), []);
  return (await Promise.all(ids.map((id) => readSeek(reader, id)))).filter((seek) => seek !== null);
}

export function planPool(tx: Transaction, pool: string, seekers: readonly Seeker[]): void {
  const key = tx.keys.named('seekers', pool);
  if (seekers.length === 0) {
    tx.del(key);
    return cancelDue(tx, 'seeks', pool);
  }
  tx.set(key, JSON.stringify(seekers));
  scheduleDue(tx, 'seeks', pool, nextChange(seekers));
}

/** A seek is in its pool only while it waits. */
export async function planSeek(tx: Transaction, seek: Seek): Promise<void> {
  const { id, rating, since, until, pool, status } = seek;
  const others = (await readPool(tx, pool)).filter((each) => each.id !== id);
  planPool(tx, pool, status === 'waiting' ? [...others, { id, rating, since, until }] : others);
  tx.set(tx.keys.named('seek', id), JSON.stringify(seek), KEPT_MS);
  tx.announce(id);
  if (seek.room === null) return;
  const index = seeksIn(tx.keys, seek.room);
  tx.zremBelow(index, tx.now());
  tx.zadd(index, id, tx.now() + KEPT_MS);
  tx.expireAt(index, tx.now() + KEPT_MS);
}

const seeksIn = (keys: Keys, room: string): string => keys.named('seeks-in', room);

/** The latest to change, first. */
export async function readSeeksIn(tx: Transaction, room: string, count: number): Promise<Seek[]> {
  const found = await tx.store.zrangeByScore(seeksIn(tx.keys, room), { order: 'descending', count });
  return (await Promise.all(found.map(({ member }) => readSeek(tx, member)))).filter((seek) => seek !== null);
}

/** Moves some of a room's seeks, and gives whether there were any. Their pools are named by what outlasts a move. */
export async function planMoveSeeks(tx: Transaction, from: string, to: string): Promise<boolean> {
  const found = await tx.store.zrangeByScore(seeksIn(tx.keys, from), { count: 20 });
  for (const { member: id } of found) {
    const seek = await readSeek(tx, id);
    if (seek) await planSeek(tx, { ...seek, room: to, origin: seek.origin && { ...seek.origin, room: to } });
    tx.zrem(seeksIn(tx.keys, from), id);
  }
  return found.length > 0;
}

/** Older ones that are over make room, so that every seek that is kept can be found and erased. */
export function planSeeksOf(tx: Transaction, playerId: string, seeks: readonly Seek[]): void {
  const dropped = seeks
    .filter(({ status }) => status !== 'waiting')
    .slice(0, Math.max(0, seeks.length - KEPT_FOR_A_PLAYER));
  for (const { id } of dropped) tx.del(tx.keys.named('seek', id));
  const ids = seeks.filter((seek) => !dropped.includes(seek)).map(({ id }) => id);
  tx.set(tx.keys.named('seeks-of', playerId), JSON.stringify(ids), 2 * KEPT_MS);
}

/** None of them may be waiting. */
export function planForgetSeeks(tx: Transaction, playerId: string, seeks: readonly Seek[]): void {
  for (const { id } of seeks) tx.del(tx.keys.named('seek', id));
  tx.del(tx.keys.named('seeks-of', playerId));
}
