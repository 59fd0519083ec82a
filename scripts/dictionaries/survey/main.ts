// Rewrites each language's usage.txt from sources that the build does not need: the frequencies of the Python package
// wordfreq, and Debian 13's packages scowl and dict-freedict-*, for the pairs that wiktionary.ts names.
// Usage: npx tsx scripts/dictionaries/survey/main.ts PATH/TO/wordfreq/data [/usr/share]
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { decode } from '@msgpack/msgpack';
import { writeUsage } from '../usage.js';
import { surveyEnglish } from './english.js';
import { largeScowl } from './large-scowl.js';
import { surveyRussian } from './russian.js';
import { englishHeadwords, russianNouns } from './wiktionary.js';

const [folder, shared = '/usr/share'] = process.argv.slice(2);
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

const freeDict = join(shared, 'dictd');
const wider = { wiktionary: englishHeadwords(freeDict), scowl: largeScowl(join(shared, 'dict/scowl')) };
writeUsage('en', surveyEnglish(readUses(join(folder, 'large_en.msgpack.gz')), wider));
writeUsage('ru', surveyRussian(readUses(join(folder, 'large_ru.msgpack.gz')), russianNouns(freeDict)));
