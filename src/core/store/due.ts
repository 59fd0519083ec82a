import type { AppStore } from './app-store.js';
import type { Outage } from './drivers/driver.js';
import type { Transaction } from './transaction.js';

export const POLL_MS = 400;

/** Something that the service must look at of its own accord. A kind has no colon. */
export interface DueItem {
  kind: string;
  id: string;
}

/** Games are nearly all of the set, so they go by their bare ids. */
const memberOf = (kind: string, id: string): string => (kind === 'game' ? id : `${kind}:${id}`);

function itemOf(member: string): DueItem {
  const colon = member.indexOf(':');
  return { kind: colon < 0 ? 'game' : member.slice(0, colon), id: member.slice(colon + 1) };
}

/** In place of any time that it had. */
export function scheduleDue(tx: Transaction, kind: string, id: string, at: number): void {
  tx.zadd(tx.keys.due, memberOf(kind, id), at);
}

export function cancelDue(tx: Transaction, kind: string, id: string): void {
  tx.zrem(tx.keys.due, memberOf(kind, id));
}

/**
 * Takes up to `count` items that are due, and the outages that games must be credited with. Each comes again after
 * `replyMs`, unless it is scheduled or cancelled.
 */
export async function claimDue(
  { driver, keys, limits }: AppStore,
  count: number,
): Promise<{ items: DueItem[]; outages: Outage[] }> {
  const { members, outages } = await driver.claim(keys, count, limits.replyMs);
  return { items: members.map(itemOf), outages };
}

/** When the next item comes due, which may be past. `Infinity` if there is none. */
export async function nextDueAt(store: AppStore): Promise<number> {
  const [first] = await store.zrangeByScore(store.keys.due, { count: 1 });
  return first?.score ?? Infinity;
}

/** Tells the store, until `signal`, that the app is served. Its own timer, so that slow due work is no outage. */
export function keepHeartbeat({ driver, keys }: AppStore, signal: AbortSignal): void {
  // A beat that fails is the outage, and the driver logs why.
  const beat = (): void => void driver.beat(keys).catch(() => undefined);
  const timer = setInterval(beat, POLL_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  beat();
}
