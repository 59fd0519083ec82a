import type { AppStore } from './app-store.js';
import type { Outage } from './drivers/driver.js';
import type { Keys } from './keys.js';
import type { Transaction } from './transaction.js';

export const POLL_MS = 400;

/** Something that the service must look at of its own accord. A kind has no colon. */
export interface DueItem {
  kind: string;
  id: string;
}

/** Games have a set to themselves, by their bare ids: Parlor 1.0 would drop anything else from it in a rolling upgrade. */
const placeOf = (keys: Keys, kind: string, id: string): [key: string, member: string] =>
  kind === 'game' ? [keys.due, id] : [otherDueOf(keys), `${kind}:${id}`];

const otherDueOf = (keys: Keys): string => keys.named('due', 'other');

function itemOf(member: string): DueItem {
  const colon = member.indexOf(':');
  return { kind: colon < 0 ? 'game' : member.slice(0, colon), id: member.slice(colon + 1) };
}

/** In place of any time that it had. */
export function scheduleDue(tx: Transaction, kind: string, id: string, at: number): void {
  tx.zadd(...placeOf(tx.keys, kind, id), at);
}

export function cancelDue(tx: Transaction, kind: string, id: string): void {
  tx.zrem(...placeOf(tx.keys, kind, id));
}

/**
 * Takes up to `count` items that are due, and the outages that games must be credited with. Each comes again after
 * `replyMs`, unless it is scheduled or cancelled.
 */
export async function claimDue(
  { driver, keys, limits }: AppStore,
  count: number,
): Promise<{ items: DueItem[]; outages: Outage[] }> {
  const others = await driver.claim({ ...keys, due: otherDueOf(keys) }, count, limits.replyMs);
  const games = await driver.claim(keys, count - others.members.length, limits.replyMs);
  return { items: [...games.members, ...others.members].map(itemOf), outages: games.outages };
}

/** When the next item comes due, which may be past. `Infinity` if there is none. */
export async function nextDueAt(store: AppStore): Promise<number> {
  const sets = [store.keys.due, otherDueOf(store.keys)];
  const firsts = await Promise.all(sets.map((key) => store.zrangeByScore(key, { count: 1 })));
  return Math.min(...firsts.flat().map(({ score }) => score));
}

/** Tells the store, until `signal`, that the app is served. Its own timer, so that slow due work is no outage. */
export function keepHeartbeat({ driver, keys }: AppStore, signal: AbortSignal): void {
  // A beat that fails is the outage, and the driver logs why.
  const beat = (): void => void driver.beat(keys).catch(() => undefined);
  const timer = setInterval(beat, POLL_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  beat();
}
