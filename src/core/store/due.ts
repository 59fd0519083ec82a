import type { AppStore } from './app-store.js';
import { OUTAGE_MS, type Outage } from './drivers/driver.js';
import type { Transaction } from './transaction.js';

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
  tx.afterCommit(() => tx.store.pace.noteScheduled());
}

export function cancelDue(tx: Transaction, kind: string, id: string): void {
  tx.zrem(tx.keys.due, memberOf(kind, id));
}

/**
 * Takes up to `count` items that are due, and the outages that games must be credited with. Each comes again after
 * `replyMs`, unless it is scheduled or cancelled.
 */
export async function claimDue(
  { driver, keys, limits, pace }: AppStore,
  count: number,
): Promise<{ items: DueItem[]; outages: Outage[] }> {
  // Until the store answers, work may be due at any moment.
  const { members, outages, nextInMs } = await driver
    .claim(keys, count, limits.replyMs, pace.gapMs)
    .catch((error: unknown) => {
      pace.expect(0);
      throw error;
    });
  pace.expect(nextInMs);
  return { items: members.map(itemOf), outages };
}

/** When the next item comes due, which may be past. `Infinity` if there is none. */
export async function nextDueAt(store: AppStore): Promise<number> {
  const [first] = await store.zrangeByScore(store.keys.due, { count: 1 });
  return first?.score ?? Infinity;
}

/** Tells the store, until `signal`, that the app is served. Its own timer, so that slow due work is no outage. */
export async function keepHeartbeat({ driver, keys, pace }: AppStore, signal: AbortSignal): Promise<void> {
  while (!signal.aborted) {
    // A beat that fails is the outage, and the driver logs why.
    await driver.beat(keys, pace.gapMs).catch(() => pace.expect(0));
    pace.gapMs = OUTAGE_MS;
    await pace.pause(signal, (ms) => (pace.gapMs += ms));
  }
}
