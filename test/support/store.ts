import { randomUUID } from 'node:crypto';
import { pino } from 'pino';
import { parseRedisUrl } from '../../src/store/address.js';
import { createClient } from '../../src/store/client.js';
import { Connection } from '../../src/store/connection.js';
import { load } from '../../src/store/games.js';
import { Keys } from '../../src/store/keys.js';
import { Plan } from '../../src/store/plan.js';
import type { Space } from '../../src/store/space.js';
import { eventually, type RedisProcess, startRedis } from './processes.js';

const LIMITS = { retentionMs: 60_000, receiptMs: 60_000, roomIdleMs: 60_000, feedLength: 3, replyMs: 60_000 };

/** A real Redis for a file's tests. The object's fields are there once the tests run. */
export function useRedis(args?: string[]): RedisProcess {
  let redis: RedisProcess;
  beforeAll(async () => void (redis = await startRedis(args)));
  afterAll(() => redis.stop());
  // Not a copy, since a restart replaces its child.
  return new Proxy({} as RedisProcess, { get: (_, field) => redis[field] });
}

/** A connection of its own for each test, under a prefix of its own. */
export function useSpace(url: () => string): Space {
  const space = {} as Space;
  beforeEach(async () => {
    const client = createClient(parseRedisUrl(url()));
    const redis = new Connection(client, pino({ enabled: false }), { scriptFlags: true });
    Object.assign(space, { redis, keys: new Keys(`${randomUUID()}:`, 'app'), limits: { ...LIMITS } });
    client.connect().catch(() => undefined);
    await eventually(() => redis.ping());
  });
  afterEach(() => space.redis.client.disconnect());
  return space;
}

export const newPlan = async (space: Space) => new Plan(space, (await load(space)).clock);

/** Whether the plan that `fill` makes was written. */
export async function commit(space: Space, fill: (plan: Plan) => unknown, options?) {
  const plan = await newPlan(space);
  await fill(plan);
  return plan.commit(options);
}

export const UNAVAILABLE = { code: 'store-unavailable' };
