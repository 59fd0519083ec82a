import type { Outage } from '../play/clock.js';
import type { AppStore } from './app-store.js';

export const POLL_MS = 400;
/** Several missed polls by every instance. */
const OUTAGE_MS = 1500;
const OUTAGES_KEPT = 100;

/** Takes up to `count` games that are due. The claim lapses after `replyMs`, unless a commit sets a new due time. */
export async function claimDue(
  { redis, keys, limits }: AppStore,
  count: number,
): Promise<{ ids: string[]; outages: Outage[] }> {
  const [ids, outages] = await redis.script<[string[], string[]]>(
    'claimDue',
    [keys.due, keys.heartbeat, keys.outages],
    [count, limits.replyMs, OUTAGE_MS, OUTAGES_KEPT],
  );
  return {
    ids,
    outages: outages.map((text) => text.split(' ').map(Number)).map(([from, to]) => ({ from: from!, to: to! })),
  };
}
