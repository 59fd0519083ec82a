import { randomUUID } from 'node:crypto';
import { pino } from 'pino';
import { parseRedisUrl } from '../../src/store/address.js';
import { createClient } from '../../src/store/client.js';
import { Connection } from '../../src/store/connection.js';
import { load } from '../../src/store/games.js';
import { Keys } from '../../src/store/keys.js';
import { Transaction } from '../../src/store/transaction.js';
import type { AppStore } from '../../src/store/app-store.js';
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
export function useSpace(url: () => string): AppStore {
  const store = {} as AppStore;
  beforeEach(async () => {
    const client = createClient(parseRedisUrl(url()));
    const redis = new Connection(client, pino({ enabled: false }), { scriptFlags: true });
    Object.assign(store, { redis, keys: new Keys(`${randomUUID()}:`, 'app'), limits: { ...LIMITS } });
    client.connect().catch(() => undefined);
    await eventually(() => redis.ping());
  });
  afterEach(() => store.redis.client.disconnect());
  return store;
}

export const newPlan = async (store: AppStore) => new Transaction(store, (await load(store)).clock);

/** Whether the plan that `fill` makes was written. */
export async function commit(store: AppStore, fill: (tx: Transaction) => unknown, options?) {
  const tx = await newPlan(store);
  await fill(tx);
  return tx.commit(options);
}

export const UNAVAILABLE = { code: 'store-unavailable' };
