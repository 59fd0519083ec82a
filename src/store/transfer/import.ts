import { type Bulk, type Driver, ENTRY_ITEMS, type Entry } from '../drivers/driver.js';
import { Keys } from '../keys.js';
import { NO_APP, rootOf } from '../roots.js';
import { readArchive } from './archive.js';

/** It is there from an import's first write until its last. */
const markOf = (prefix: string): string => `${rootOf(prefix, NO_APP)}importing`;

const appOf = (key: string): string => key.slice(key.indexOf('{') + 1, key.indexOf('}'));

export async function isHalfImported(driver: Driver, prefix: string): Promise<boolean> {
  return (await driver.read(NO_APP, [['exists', markOf(prefix)]])).results[0] === true;
}

/** A service that has only been started writes these by itself. */
function isHousekeeping(prefix: string, key: string): boolean {
  const keys = new Keys(prefix, appOf(key));
  const families = [keys.named('due'), keys.named('upgrade'), keys.announced(''), keys.delivery('')];
  return (
    [keys.heartbeat, keys.outages, keys.due, keys.feed, keys.feedCounter].includes(key) ||
    families.some((family) => key.startsWith(family))
  );
}

/** The keys that must go first. It refuses if any is data, unless an import that was cut short wrote them. */
async function leftoversIn(driver: Driver, prefix: string): Promise<string[]> {
  const isResumed = await isHalfImported(driver, prefix);
  const keys = new Set<string>();
  for await (const key of driver.bulk.keys(`${prefix}{`)) {
    if (!isResumed && !isHousekeeping(prefix, key)) {
      throw new Error(
        'The store already holds data. Import into a new folder, an empty Redis or another PARLOR_KEY_PREFIX',
      );
    }
    if (key !== markOf(prefix)) keys.add(key);
  }
  return [...keys];
}

async function survey(path: string): Promise<{ apps: string[]; total: number }> {
  const apps = new Set<string>();
  let [total, last] = [0, ''];
  for await (const { key } of readArchive(path)) {
    apps.add(appOf(key));
    if (key !== last) total++;
    last = key;
  }
  return { apps: [...apps], total };
}

async function restoreAll(bulk: Bulk, prefix: string, path: string, progress: (keys: number) => void): Promise<void> {
  let batch: Entry[] = [];
  let [items, count, last] = [0, 0, ''];
  for await (const entry of readArchive(path)) {
    if (entry.key !== last) progress(++count);
    last = entry.key;
    batch.push({ ...entry, key: prefix + entry.key });
    items += 'items' in entry.content ? entry.content.items.length : 1;
    if (items < 2 * ENTRY_ITEMS) continue;
    await bulk.restore(batch);
    [batch, items] = [[], 0];
  }
  await bulk.restore(batch);
}

/** Fills an empty store from a file, which is read through once before anything is written. Gives the number of keys. */
export async function importData(
  driver: Driver,
  prefix: string,
  path: string,
  progress: (keys: number, total: number) => void,
): Promise<number> {
  const { apps, total } = await survey(path);
  const { bulk } = driver;
  // Asked before the hold, so that a mistake stops no running service, and again under it.
  await leftoversIn(driver, prefix);
  await bulk.whileHolding(
    apps.map((app) => rootOf(prefix, app)),
    async () => {
      const leftovers = await leftoversIn(driver, prefix);
      await bulk.restore([{ key: markOf(prefix), content: { kind: 'string', value: '1' } }]);
      while (leftovers.length > 0) await bulk.remove(leftovers.splice(-ENTRY_ITEMS));
      await restoreAll(bulk, prefix, path, (keys) => progress(keys, total));
    },
  );
  await bulk.remove([markOf(prefix)]);
  return total;
}
