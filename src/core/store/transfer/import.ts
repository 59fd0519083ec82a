import { ENTRY_ITEMS, type Bulk, type Driver, type Entry } from '../drivers/driver.js';
import { Keys } from '../keys.js';
import { NO_APP, rootOf } from '../roots.js';
import { readArchive } from './archive.js';

/** This marker exists from an import's first write until its last, and lists the apps that are being written. */
const markOf = (prefix: string): string => `${rootOf(prefix, NO_APP)}importing`;

const appOf = (key: string): string => key.slice(key.indexOf('{') + 1, key.indexOf('}'));

async function halfImportedApps(driver: Driver, prefix: string): Promise<string[]> {
  const [mark] = (await driver.read(NO_APP, [['get', markOf(prefix)]])).results;
  return typeof mark === 'string' ? mark.split(' ') : [];
}

export const isHalfImported = async (driver: Driver, prefix: string): Promise<boolean> =>
  (await halfImportedApps(driver, prefix)).length > 0;

/** A service that has only been started writes these by itself. */
export function isHousekeeping(prefix: string, key: string): boolean {
  const keys = new Keys(prefix, appOf(key));
  const families = [keys.named('due'), keys.named('upgrade'), keys.announced(''), keys.delivery('')];
  return (
    [keys.heartbeat, keys.outages, keys.due, keys.feed, keys.feedCounter].includes(key) ||
    families.some((family) => key.startsWith(family))
  );
}

/** The keys that must go first. It refuses if any is data, unless an import that was cut short wrote them. */
async function leftoversIn(driver: Driver, prefix: string, unfinished: readonly string[]): Promise<string[]> {
  const keys = new Set<string>();
  for await (const key of driver.bulk.keys(`${prefix}{`)) {
    if (key === markOf(prefix)) continue;
    if (!unfinished.includes(appOf(key)) && !isHousekeeping(prefix, key)) {
      throw new Error(
        'The store already holds data. Import into a new folder, an empty Redis or another PARLOR_KEY_PREFIX',
      );
    }
    keys.add(key);
  }
  return [...keys];
}

interface Survey {
  apps: string[];
  total: number;
}

/** Reads the file through, and throws unless it is a whole export. */
export async function surveyArchive(path: string): Promise<Survey> {
  const apps = new Set<string>();
  let [total, last] = [0, ''];
  for await (const { key } of readArchive(path)) {
    apps.add(appOf(key));
    if (key !== last) total++;
    last = key;
  }
  return { apps: [...apps], total };
}

/** Writes the entries in batches, under `prefix`, and gives the number of keys. */
export async function restoreAll(
  bulk: Bulk,
  entries: AsyncIterable<Entry>,
  prefix = '',
  progress?: (keys: number) => void,
): Promise<number> {
  let batch: Entry[] = [];
  let [items, count, last] = [0, 0, ''];
  for await (const entry of entries) {
    if (entry.key !== last) {
      count++;
      progress?.(count);
    }
    last = entry.key;
    batch.push({ ...entry, key: prefix + entry.key });
    items += 'items' in entry.content ? entry.content.items.length : 1;
    if (items < 2 * ENTRY_ITEMS) continue;
    await bulk.restore(batch);
    [batch, items] = [[], 0];
  }
  await bulk.restore(batch);
  return count;
}

/** Fills an empty store from a file, which is read through once before anything is written. Gives the number of keys. */
export async function importData(
  driver: Driver,
  prefix: string,
  path: string,
  progress: (keys: number, total: number) => void,
  survey?: Survey,
): Promise<number> {
  const { apps, total } = survey ?? (await surveyArchive(path));
  const { bulk } = driver;
  const unfinished = await halfImportedApps(driver, prefix);
  const touched = [...new Set([...apps, ...unfinished])];
  const rootsOf = (names: string[]): string[] => names.map((app) => rootOf(prefix, app));

  // Asked before the hold, so that a mistake stops no running service, and again under it.
  await leftoversIn(driver, prefix, unfinished);
  await bulk.hold(rootsOf(touched));
  const leftovers = await leftoversIn(driver, prefix, unfinished).catch(async (error: unknown) => {
    await bulk.letGo(rootsOf(apps.filter((app) => !unfinished.includes(app))));
    throw error;
  });
  try {
    // First, since a store that the last try has filled takes nothing else.
    while (leftovers.length > 0) await bulk.remove(leftovers.splice(-ENTRY_ITEMS));
    await bulk.restore([{ key: markOf(prefix), content: { kind: 'string', value: touched.join(' ') } }]);
    await restoreAll(bulk, readArchive(path), prefix, (keys) => progress(keys, total));
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new Error(`It was cut short (${message}), and the store holds a part of it. Mend that, and run it again`);
  }
  await bulk.remove([markOf(prefix)]);
  await bulk.letGo(rootsOf(touched));
  return total;
}
