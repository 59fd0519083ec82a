import type { AppStore } from './app-store.js';
import type { Outage } from './drivers/driver.js';
import type { Transaction } from './transaction.js';

export const POLL_MS = 400;

/** Something that the service must look at of its own accord. A kind has no colon. */
export interface DueItem {
  kind: string;
  id: string;
}

/** A game is there by its bare id, as it has always been stored. */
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

/** Takes up to `count` items that are due. Each comes again after `replyMs`, unless it is scheduled or cancelled. */
export async function claimDue(store: AppStore, count: number): Promise<{ items: DueItem[]; outages: Outage[] }> {
  const { members, outages } = await store.driver.claim(store.keys, count, store.limits.replyMs);
  return { items: members.map(itemOf), outages };
}

/** Tells the store, until `signal`, that the app is served. Its own timer, so that slow due work is no outage. */
export function keepHeartbeat({ driver, keys }: AppStore, signal: AbortSignal): void {
  // A beat that fails is the outage, and the driver logs why.
  const beat = (): void => void driver.beat(keys).catch(() => undefined);
  const timer = setInterval(beat, POLL_MS);
  signal.addEventListener('abort', () => clearInterval(timer));
  beat();
}
