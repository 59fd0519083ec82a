import { rmSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { eventually, type RedisProcess, scratchFolder, startRedis } from '../support/processes.js';
import { holdsCommit, startProxy } from '../support/proxy.js';
import { startReplicated } from '../support/replicated.js';
import { dropAnswers, SPELL_MS } from './drop-answers.js';

/** Each function injects a fault, and resolves when the fault is over. */
export type Faults = Record<string, () => Promise<unknown>>;

export interface Store {
  variables: Record<string, string>;
  instances: number;
  faults: Faults;
  hasFailover?: boolean;
  stop(): Promise<unknown>;
}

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

function redisFaults(redis: RedisProcess): Faults {
  return {
    async 'Redis killed and restarted'() {
      await redis.kill();
      await sleep(Math.random() * SPELL_MS);
      await redis.start();
      await eventually(() => redis.call('PING'));
    },

    async 'Redis frozen'() {
      redis.child.kill('SIGSTOP');
      await sleep(FREEZE_MS);
      redis.child.kill('SIGCONT');
    },

    'scripts flushed': () => untilError(redis, 'NOSCRIPT', () => redis.call('SCRIPT', 'FLUSH')),

    async 'Redis out of memory'() {
      // First at the very edge, where some commits fit and others do not; then well past it.
      await redis.call('CONFIG', 'SET', 'maxmemory', await infoNumber(redis, 'used_memory'));
      await sleep(SPELL_MS);
      await untilError(redis, 'OOM', () => redis.call('CONFIG', 'SET', 'maxmemory', 1));
      await redis.call('CONFIG', 'SET', 'maxmemory', 0);
    },
  };
}

export const STORES = {
  /** A durable Redis behind a proxy. */
  async redis(): Promise<Store> {
    const redis = await startRedis(['--appendonly', 'yes', '--appendfsync', 'always']);
    const proxy = await startProxy(() => redis.port);
    return {
      variables: { REDIS_URL: `redis://127.0.0.1:${proxy.port}` },
      instances: 3,
      faults: { ...redisFaults(redis), "Redis's answers to commits dropped": () => dropAnswers([proxy], holdsCommit) },
      stop: () => redis.stop().finally(proxy.close),
    };
  },

  /** Nothing is written to disk, so only the replica can save a change. */
  async sentinel(): Promise<Store> {
    const pair = await startReplicated();
    const url = await pair.watch();
    return {
      variables: { REDIS_URL: url },
      instances: 2,
      hasFailover: true,
      faults: {
        async 'the master cut off from its replica, and then killed'() {
          await pair.cutOffReplica();
          await sleep(2 * SPELL_MS);
          await pair.failOver();
        },
      },
      stop: pair.stop,
    };
  },

  async embedded(): Promise<Store> {
    const folder = scratchFolder();
    return {
      variables: { PARLOR_DATA_DIR: folder },
      instances: 1,
      faults: {},
      stop: async () => rmSync(folder, { recursive: true, force: true }),
    };
  },
};
