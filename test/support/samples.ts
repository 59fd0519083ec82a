import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { packageFile } from '../../src/package-files.js';

export const sampleFile = (name: string) => packageFile(`test/fixtures/stored/${name}`);

/** The time since a sample was taken is an outage, which is given back, and idle time, which widens a deviation. */
const noEarlierThan = (time) => ({ asymmetricMatch: (other) => other >= time });

export const readSample = (name: string) =>
  JSON.parse(readFileSync(sampleFile(name), 'utf8'), (key, value) => {
    if (value?.provisional && value.place) return { ...value, place: null };
    return ['deadline', 'deviation'].includes(key) && value ? noEarlierThan(value) : value;
  });

/** Fills a folder with the files that the release of that format left. */
export function unpackFolder(format: number, folder: string) {
  const source = sampleFile(`folder-${format}/data`);
  for (const name of readdirSync(source, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.gz')) continue;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name.slice(0, -'.gz'.length)), gunzipSync(readFileSync(join(source, name))));
  }
  return folder;
}
