import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { withoutYo } from '../russian.js';

/** Only FreeDict's extracts of Wiktionary: its other dictionaries are under the GPL. */
const FROM_ENGLISH = ['eng-cat', 'eng-fin', 'eng-rus', 'eng-spa', 'eng-swe', 'eng-zho'];
const FROM_RUSSIAN = ['rus-deu', 'rus-eng', 'rus-fra', 'rus-ita', 'rus-pol', 'rus-por', 'rus-spa'];
const INTO_RUSSIAN = ['deu-rus', 'eng-rus', 'pol-rus'];

/** A headword, how it is said, and its part of speech. */
const HEADING = /^(.+?) \/.*\/(?: <([^>,]+).*>)?$/;
const SENSE_NUMBER = /^\d+\. | \d+\.$/g;

interface Article {
  headword: string;
  partOfSpeech: string;
  lines: string[];
}

function readArticles(folder: string, pair: string): Article[] {
  const text = gunzipSync(readFileSync(join(folder, `freedict-${pair}.dict.dz`))).toString();
  if (!text.includes('FreeDict+WikDict')) throw new Error(`This edition of ${pair} is not made from Wiktionary.`);
  const articles: Article[] = [];
  for (const line of withoutYo(text.replace(/[\u0300\u0301]/g, '')).split('\n')) {
    const [, headword, partOfSpeech = ''] = HEADING.exec(line) ?? [];
    if (headword) articles.push({ headword, partOfSpeech, lines: [] });
    else articles.at(-1)?.lines.push(line);
  }
  return articles;
}

/** The first line and the numbered ones are translations. The rest define. */
const translationsOf = ({ lines }: Article): string[] =>
  lines
    .filter((line, at) => at === 0 || /^\d+\. /.test(line))
    .flatMap((line) => line.replace(SENSE_NUMBER, '').split(', '));

export function englishHeadwords(folder: string): string[] {
  return FROM_ENGLISH.flatMap((pair) => readArticles(folder, pair))
    .filter(({ partOfSpeech }) => ['n', 'v', 'adj', 'adv', 'interjection'].includes(partOfSpeech))
    .map(({ headword }) => headword);
}

/** Russian nouns, and what other languages' nouns are translated as. */
export function russianNouns(folder: string): string[] {
  const nounsOf = (pair: string): Article[] =>
    readArticles(folder, pair).filter(({ partOfSpeech }) => partOfSpeech === 'n');
  return [
    ...FROM_RUSSIAN.flatMap(nounsOf).map(({ headword }) => headword),
    ...INTO_RUSSIAN.flatMap(nounsOf).flatMap(translationsOf),
  ];
}
