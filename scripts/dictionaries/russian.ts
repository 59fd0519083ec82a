import { Alphabet } from '../../src/games/words/alphabet.js';
import { type Entry, type Tier, TIERS } from '../../src/games/words/entry.js';
import type { OpenCorpora } from './open-corpora.js';
import { readPackageFile } from './packages.js';
import { readUsage } from './usage.js';

// Counted over the common words, not running text, where case endings would flood a board with `ы`.
export const RUSSIAN = new Alphabet(
  'ru',
  'ъ1 э2 ю3 щ3 й4 х5 ы6 ш6 ф6 ж8 ч10 ц11 я14 г15 б16 з17 ь20 у21 м24 д27 п34 в36 л41 к48 с55 р64 т65 н69 и83 е92 а96 о96',
);

const ONE_WORD = /^[а-я]+$/;
const VOWEL = /[аеиоуыэюя]/;
/** Archaic, slang, informal, bookish, or a poet's variant. */
const MARKED = /Arch|Slng|Infr|Litr|V-be|V-ie/;
/** A spelling that the corpus mostly means as another word says nothing for the noun. */
export const MOSTLY = 0.5;
/** A noun seen in this many of its spellings is among the first that come to mind. */
const BASIC_SPELLINGS = 3;

/** Plurals with no singular and nouns that were adjectives, which the spelling checker files under other words. */
export const LIKE_ANOTHER_WORD = /Pltm|(ый|ой|ая|яя|ое|ее|[кчшщ]ий)$/;
/** The shorter a word, the more of its frequency is that of names, fragments and typing slips. By its length. */
const DOUBT_OF_LENGTH = [9, 9, 9, 1.5, 0.8, 0.4];
const DOUBT_OF_UNCHECKED = 0.6;
/** A noun that is used this much, over all its forms, is in that tier. */
export const KNOWN_ZIPF = 2.2;
const COMMON_ZIPF = 3.7;

export const withoutYo = (spelled: string): string => spelled.replaceAll('ё', 'е');

/** The stems of a spelling checker, which leaves out most of what nobody writes. */
function spellCheckerStems(): Set<string> {
  const lines = withoutYo(readPackageFile('dictionary-ru/index.dic').toString()).split('\n');
  return new Set(lines.map((line) => line.split('/', 1)[0]!.trim()));
}

/** OpenCorpora leaves some names and abbreviations untagged. The spelling checker has them only with capitals. */
function refusalOf(word: string, stems: ReadonlySet<string>): Entry['refused'] {
  if (!VOWEL.test(word)) return 'abbreviation';
  if (stems.has(word)) return undefined;
  const capitals = word.toUpperCase();
  return stems.has(capitals) ? 'abbreviation' : stems.has(capitals[0] + word.slice(1)) ? 'name' : undefined;
}

export function russianWords(corpus: OpenCorpora): Map<string, Entry> {
  const stems = spellCheckerStems();
  const list = new Map<string, Entry>();
  const checked = new Set<string>();
  for (const noun of corpus.nouns()) {
    const word = withoutYo(noun.spelled);
    if (!ONE_WORD.test(word)) continue;
    const standard = stems.has(word) && !MARKED.test(noun.form.tag);
    if (standard || LIKE_ANOTHER_WORD.test(`${noun.form.tag} ${word}`)) checked.add(word);
    const inUse = standard ? [...corpus.sharesOf(noun).values()].filter((share) => share > MOSTLY).length : 0;
    const tier: Tier = inUse > 0 ? 'common' : 'rare';
    const rival = list.get(word);
    if (rival && (rival.basic || TIERS.indexOf(rival.tier) < TIERS.indexOf(tier))) continue;
    list.set(word, { tier, basic: inUse >= BASIC_SPELLINGS, refused: refusalOf(word, stems) });
  }
  for (const [word, { kind, zipf }] of readUsage('ru')) {
    if (kind === 'added') list.set(word, { tier: 'rare', refused: refusalOf(word, stems) });
    const entry = list.get(word);
    const use = zipf - (DOUBT_OF_LENGTH[word.length] ?? 0) - (checked.has(word) ? 0 : DOUBT_OF_UNCHECKED);
    if (entry && entry.tier !== 'common' && use >= KNOWN_ZIPF) entry.tier = use >= COMMON_ZIPF ? 'common' : 'known';
  }
  return list;
}
