// The dictionaries: finding all words in 20 letters against `trie-prefix-tree`, and what loading them costs.
// Usage: npm run bench:words -- [--racks 3]
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { createRandom } from '../../src/games/random.js';
import { drawTiles } from '../../src/games/word-battle/tiles.js';
import type { Dictionary } from '../../src/games/words/dictionary.js';
import { loadDictionaries, openDictionaries } from '../../src/core/service/dictionaries/index.js';
import { countFlag, cpuMs, report, stop } from './playout.js';

const RACK_SIZE = 20;
const SPEED_TARGET = 100;
const LOAD_TARGET_MS = 300;
const MEMORY_TARGET_MB = 50;
/** Our search is repeated, since once is too quick for the clock. */
const REPEATS = 1000;
const EVERY_WORD = { tier: 'rare', minLength: 2 } as const;

const peerTrie = createRequire(import.meta.url)('trie-prefix-tree') as (words: string[]) => {
  getSubAnagrams(letters: string): string[];
};

const { values } = parseArgs({ options: { racks: { type: 'string', default: '3' } } });
const rackCount = countFlag('racks', values.racks);

function compareSearch(dictionary: Dictionary): void {
  const { language, alphabet } = dictionary;
  const list = [...dictionary.list()].filter(([, entry]) => !entry.refused && !entry.offensive).map(([word]) => word);
  const peer = peerTrie(list);
  const random = createRandom('racks');
  const racks = Array.from({ length: rackCount }, () =>
    drawTiles(RACK_SIZE, { alphabet, variant: 'balanced' }, random),
  );

  let start = cpuMs();
  let ours: string[][] = [];
  for (let repeat = 0; repeat < REPEATS; repeat++) ours = racks.map((rack) => dictionary.wordsIn(rack, EVERY_WORD));
  const ourMs = (cpuMs() - start) / REPEATS / rackCount;
  start = cpuMs();
  const theirs = racks.map((rack) => peer.getSubAnagrams(rack));
  const theirMs = (cpuMs() - start) / rackCount;

  racks.forEach((rack, at) => {
    if (!isDeepStrictEqual(ours[at]!.sort(), theirs[at]!.sort())) stop(`The two find different words in ${rack}.`);
  });
  const found = `${Math.round(ours.flat().length / rackCount)} of ${list.length} words`;
  const times = `${ourMs.toFixed(3)} ms against ${theirMs.toFixed(0)} ms`;
  const ratio = theirMs / ourMs;
  report(
    `${language}: ${found} in ${RACK_SIZE} letters, ${times}: ${ratio.toFixed(0)} times as fast`,
    ratio >= SPEED_TARGET,
  );
}

function measureLoading(): void {
  const script = fileURLToPath(new URL('words-loading.js', import.meta.url));
  const run = (mode: string): { loadMs: number; addedMb: number; workersMb: number } =>
    JSON.parse(execFileSync(process.execPath, [script, mode], { encoding: 'utf8' }));
  const [used, idle] = [run('use'), run('idle')];
  report(`both dictionaries load in ${used.loadMs.toFixed(0)} ms`, used.loadMs < LOAD_TARGET_MS);
  report(`they add ${used.addedMb.toFixed(1)} MB to the process`, used.addedMb < MEMORY_TARGET_MB);
  const eachMb = used.workersMb - idle.workersMb;
  report(`and ${eachMb.toFixed(1)} MB to each worker that uses them`, eachMb < used.addedMb / 4);
}

measureLoading();
Object.values(openDictionaries(loadDictionaries())).forEach(compareSearch);
