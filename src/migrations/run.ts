import { AppStore, type StoreLimits } from '../core/store/app-store.js';
import type { Driver } from '../core/store/drivers/driver.js';
import { Keys } from '../core/store/keys.js';
import { ReadCache } from '../core/store/read-cache.js';
import { Transaction } from '../core/store/transaction.js';
import type { Migrating, Migration } from './step.js';
import { STEPS } from './steps.js';

const ITEMS_AT_ONCE = 50;
const DONE = 'done';

/** Ends a step that another instance has finished, and whose data may be in play by now. */
class FinishedElsewhere extends Error {}

async function commit(store: AppStore, plan: (tx: Transaction) => unknown): Promise<void> {
  for (;;) {
    const tx = await new Transaction(new ReadCache(store)).begin();
    await plan(tx);
    // A full store makes room only once it is served.
    tx.markAsRemoval();
    if ((await tx.commit()) === null) return;
  }
}

function migrating(store: AppStore, mark: string): Migrating {
  const change: Migrating['change'] = (plan) =>
    commit(store, async (tx) => {
      if ((await tx.get(mark)) === DONE) throw new FinishedElsewhere();
      await plan(tx);
    });
  return {
    store,
    change,
    async namesUnder(prefix) {
      const names = new Set<string>();
      for await (const key of store.driver.bulk.keys(prefix)) names.add(key.slice(prefix.length));
      return [...names];
    },
    async changeEach(items, plan) {
      for (let at = 0; at < items.length; at += ITEMS_AT_ONCE) {
        await change((tx) => Promise.all(items.slice(at, at + ITEMS_AT_ONCE).map((item) => plan(tx, item))));
      }
    },
  };
}

async function runStep(store: AppStore, step: Migration): Promise<void> {
  const mark = store.keys.named('upgrade', step.name);
  if ((await store.get(mark)) === DONE) {
    if (!(await step.isNeededAgain?.(store))) return;
    await commit(store, (tx) => tx.del(mark));
  }
  try {
    await step.run(migrating(store, mark));
    await commit(store, (tx) => tx.set(mark, DONE));
  } catch (error) {
    if (!(error instanceof FinishedElsewhere)) throw error;
  }
}

export interface MigrationSettings {
  keyPrefix: string;
  limits: Omit<StoreLimits, 'replyMs'>;
}

/** Brings the apps' keys to today's format. */
export async function migrate(
  driver: Driver,
  { keyPrefix, limits }: MigrationSettings,
  apps: readonly string[],
  steps = STEPS,
): Promise<void> {
  for (const app of apps) {
    const store = new AppStore(driver, new Keys(keyPrefix, app), { ...limits, replyMs: 0 });
    for (const step of steps) await runStep(store, step);
  }
}
