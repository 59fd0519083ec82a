import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, type RedisProcess } from '../support/processes.js';
import { holdsCommit, type Proxy } from '../support/proxy.js';
import { pick } from './client.js';
import type { Site } from './site.js';

const SPELL_MS = 700;
const DROPS = 5;
/** Longer than an instance waits for an answer. */
const FREEZE_MS = 2300;

const infoNumber = async (redis: RedisProcess, field: string): Promise<number> =>
  Number(new RegExp(`^${field}:(?:count=)?(\\d+)`, 'm').exec(await redis.call('INFO'))?.[1] ?? 0);

/** Does `cause`, then waits until Redis has sent one more error of that kind, so that the fault is known to have bitten. */
async function untilError(redis: RedisProcess, kind: string, cause: () => Promise<unknown>): Promise<void> {
  const before = await infoNumber(redis, `errorstat_${kind}`);
  await cause();
  await eventually(async () => (await infoNumber(redis, `errorstat_${kind}`)) > before);
}

async function dropAnswers(proxies: Proxy[], isWrite: (sent: Buffer) => boolean): Promise<void> {
  const dropped = (): number => proxies.reduce((sum, proxy) => sum + proxy.dropped, 0);
  const goal = dropped() + DROPS;
  for (const proxy of proxies) proxy.dropsAnswerTo = (sent) => isWrite(sent) && Math.random() < 0.2;
  await Promise.all([sleep(SPELL_MS), eventually(() => dropped() >= goal)]);
  for (const proxy of proxies) proxy.dropsAnswerTo = () => false;
}

/** Each does its harm, and resolves once that is undone. */
export const FAULTS: Record<string, (site: Site) => Promise<unknown>> = {
  'an instance killed': (site) => site.restartInstance(pick([...site.instances.keys()])),

  async 'Redis killed and restarted'({ redis }) {
    await redis.kill();
    await sleep(Math.random() * SPELL_MS);
    await redis.start();
    await eventually(() => redis.call('PING'));
  },

  async 'Redis frozen'({ redis }) {
    redis.child.kill('SIGSTOP');
    await sleep(FREEZE_MS);
    redis.child.kill('SIGCONT');
  },

  'scripts flushed': ({ redis }) => untilError(redis, 'NOSCRIPT', () => redis.call('SCRIPT', 'FLUSH')),

  async 'Redis out of memory'({ redis }) {
    // First at the very edge, where some commits fit and others do not; then well past it.
    await redis.call('CONFIG', 'SET', 'maxmemory', await infoNumber(redis, 'used_memory'));
    await sleep(SPELL_MS);
    await untilError(redis, 'OOM', () => redis.call('CONFIG', 'SET', 'maxmemory', 1));
    await redis.call('CONFIG', 'SET', 'maxmemory', 0);
  },

  "Redis's answers to commits dropped": ({ storeProxy }) => dropAnswers([storeProxy], holdsCommit),

  "instances' answers to POSTs dropped": ({ fronts }) => dropAnswers(fronts, (sent) => sent.includes('POST /')),
};

/** Every fault once in a random order, again and again until the time is up. Gives the number of rounds. */
export async function injectFaults(site: Site, seconds: number): Promise<number> {
  const endAt = performance.now() + seconds * 1000;
  let rounds = 0;
  for (; rounds === 0 || performance.now() < endAt; rounds++) {
    const left = new Set(Object.values(FAULTS));
    while (left.size > 0) {
      await sleep(SPELL_MS * (0.5 + Math.random()));
      const fault = pick([...left]);
      left.delete(fault);
      await fault(site);
    }
  }
  return rounds;
}
