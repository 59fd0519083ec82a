// Rewrites each language's usage.txt from the frequencies of the Python package wordfreq, which the build does not need.
// Usage: npx tsx scripts/dictionaries/survey/main.ts PATH/TO/wordfreq/data
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { decode } from '@msgpack/msgpack';
import { writeUsage } from '../usage.js';
import { surveyEnglish } from './english.js';
import { surveyRussian } from './russian.js';

const folder = process.argv[2];
if (!folder) throw new Error("Give the path of wordfreq's data folder.");

/** Uses in a billion words. After a header, the file has a list of words for each hundredth of a Zipf, from 9 down. */
function readUses(path: string): Map<string, number> {
  const [, ...bins] = decode(gunzipSync(readFileSync(path))) as string[][];
  const uses = new Map<string, number>();
  bins.forEach((words, bin) => {
    for (const word of words.map((each) => each.replaceAll('ё', 'е'))) {
      uses.set(word, (uses.get(word) ?? 0) + 10 ** (9 - bin / 100));
    }
  });
  return uses;
}

writeUsage('en', surveyEnglish(readUses(join(folder, 'large_en.msgpack.gz'))));
writeUsage('ru', surveyRussian(readUses(join(folder, 'large_ru.msgpack.gz'))));
