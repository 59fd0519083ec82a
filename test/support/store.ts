import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { pino } from 'pino';
import { Environment } from '../../src/cli/environment.js';
import { openDriver } from '../../src/cli/open-store.js';
import { readStoreSettings } from '../../src/cli/store-settings.js';
import { AppStore } from '../../src/core/store/app-store.js';
import { Keys } from '../../src/core/store/keys.js';
import { ReadCache } from '../../src/core/store/read-cache.js';
import { Transaction } from '../../src/core/store/transaction.js';
import { describeWithRedis } from './needs.js';
import { eventually, type RedisProcess, scratchFolder, startRedis } from './processes.js';

const LIMITS = { retentionMs: 60_000, receiptMs: 60_000, roomIdleMs: 60_000, feedLength: 3, replyMs: 60_000 };

/** Stands for something that is made later, or made anew. */
function standIn<T extends object>(current: () => T): T {
  return new Proxy({} as T, {
    get(_, field) {
      const value = current()[field];
      return typeof value === 'function' ? value.bind(current()) : value;
    },
  });
}

/** A real Redis for a file's tests. The object's fields are there once the tests run. */
export function useRedis(args?: string[]): RedisProcess {
  let redis: RedisProcess;
  beforeAll(async () => void (redis = await startRedis(args)));
  afterAll(() => redis.stop());
  return standIn(() => redis);
}

/** Gives a function that makes a folder. All are removed after the file's tests. */
export function useFolders(): () => string {
  const folders: string[] = [];
  afterAll(() => folders.forEach((folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 5 })));
  return () => folders[folders.push(scratchFolder()) - 1];
}

/** One app's store, under a prefix of its own unless the variables give one. */
export async function openAppStore(variables: Record<string, string>): Promise<AppStore> {
  const settings = readStoreSettings(new Environment({ PARLOR_KEY_PREFIX: `${randomUUID()}:`, ...variables }));
  const driver = await openDriver(settings, pino({ enabled: false }));
  await eventually(() => driver.read('app', []));
  return new AppStore(driver, new Keys(settings.keyPrefix, 'app'), { ...LIMITS } as any);
}

/** A store of its own for each test. */
export function useStore(variables: () => Record<string, string>): AppStore {
  let store: AppStore;
  beforeEach(async () => void (store = await openAppStore(variables())));
  afterEach(() => store.driver.close());
  return standIn(() => store);
}

export function describeOnBothDrivers(name: string, body: (store: AppStore) => void): void {
  describe(`${name}, embedded`, () => {
    const newFolder = useFolders();
    body(useStore(() => ({ PARLOR_DATA_DIR: newFolder() })));
  });
  describeWithRedis(`${name}, on Redis`, () => {
    const redis = useRedis();
    body(useStore(() => ({ REDIS_URL: redis.url })));
  });
}

/** A key of the store's app. */
export const keyOf = (store: AppStore, name: string) => store.keys.due.replace(/due$/, name);

export const begin = (store: AppStore) => new Transaction(new ReadCache(store)).begin();

/** Whether what `fill` plans was written. */
export async function commit(store: AppStore, fill: (tx: Transaction) => unknown) {
  const tx = await begin(store);
  await fill(tx);
  return (await tx.commit()) === null;
}

export const UNAVAILABLE = { code: 'store-unavailable' };
