import type { Driver, Entry } from '../drivers/driver.js';
import { writeArchive } from './archive.js';
import { isHalfImported } from './import.js';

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
    for await (const entry of driver.bulk.entries(`${prefix}{`)) {
      if (entry.key !== last) progress(++count);
      last = entry.key;
      yield { ...entry, key: entry.key.slice(prefix.length) };
    }
    // It would replace the last good backup.
    if (count === 0) throw new Error(`The store holds nothing under the prefix ${prefix}`);
  }
  await writeArchive(path, entries());
  return count;
}
