import { statSync } from 'node:fs';
import type { Driver, Entry } from '../drivers/driver.js';
import { readArchive, writeArchive } from './archive.js';
import { isHalfImported, isHousekeeping } from './import.js';

/** A file that cannot be read through may still be the best backup that there is. */
async function mayHoldData(path: string): Promise<boolean> {
  if (!statSync(path, { throwIfNoEntry: false })?.size) return false;
  try {
    for await (const { key } of readArchive(path)) if (!isHousekeeping('', key)) return true;
    return false;
  } catch {
    return true;
  }
}

/** Writes every key of the deployment to a file. `progress` is told how many there have been, which it also returns. */
export async function exportData(
  driver: Driver,
  prefix: string,
  path: string,
  progress: (keys: number) => void,
): Promise<number> {
  if (await isHalfImported(driver, prefix)) throw new Error('The store holds half an import');
  let count = 0;
  async function* entries(): AsyncGenerator<Entry> {
    let last: string | undefined;
    let hasData = false;
    for await (const entry of driver.bulk.entries(`${prefix}{`)) {
      if (entry.key !== last) progress(++count);
      last = entry.key;
      hasData ||= !isHousekeeping(prefix, entry.key);
      yield { ...entry, key: entry.key.slice(prefix.length) };
    }
    if (count === 0) throw new Error(`The store holds nothing under the prefix ${prefix}`);
    if (!hasData && (await mayHoldData(path))) {
      throw new Error(
        `The store holds no games, players or rooms, so ${path} is kept. To restore it, run "parlor import"`,
      );
    }
  }
  await writeArchive(path, entries());
  return count;
}
