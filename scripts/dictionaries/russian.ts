import { type Entry, type Tier, TIERS } from '../../src/games/words/entry.js';
import type { Noun, OpenCorpora } from './open-corpora.js';
import { readPackageFile } from './packages.js';

const ONE_WORD_WITH_A_VOWEL = /^[а-я]*[аеиоуыэюя][а-я]*$/;
/** A noun seen in this many of its spellings is among the first that come to mind. */
const BASIC_SPELLINGS = 4;

const withoutYo = (spelled: string): string => spelled.replaceAll('ё', 'е');

/** The lower-case stems of a spelling checker, which leaves out most of what nobody writes. */
function spellCheckerStems(): Set<string> {
  const lines = withoutYo(readPackageFile('dictionary-ru/index.dic').toString()).split('\n');
  return new Set(lines.map((line) => line.split('/', 1)[0]!.trim()));
}

/** How many of the noun's spellings the corpus uses as this noun, and not mostly as some other word. */
function spellingsInUse({ spelled, form, paradigm }: Noun, corpus: OpenCorpora): number {
  const stem = spelled.slice(0, spelled.length - form.ending.length);
  const shares = new Map<string, number>();
  for (const { ending, tag } of paradigm) {
    const share = corpus.share(stem + ending, tag);
    if (share !== undefined) shares.set(ending, (shares.get(ending) ?? 0) + share);
  }
  return [...shares.values()].filter((share) => share > 0.5).length;
}

export function russianWords(corpus: OpenCorpora): Map<string, Entry> {
  const stems = spellCheckerStems();
  const list = new Map<string, Entry>();
  for (const noun of corpus.nouns()) {
    const word = withoutYo(noun.spelled);
    if (!ONE_WORD_WITH_A_VOWEL.test(word)) continue;
    const inUse = spellingsInUse(noun, corpus);
    const checked = stems.has(word);
    const marked = /Arch|Slng|Infr|Litr|V-be|V-ie/.test(noun.form.tag);
    const tier: Tier = marked || !checked ? 'rare' : inUse > 0 ? 'common' : 'known';
    const rival = list.get(word);
    if (rival && (rival.basic || TIERS.indexOf(rival.tier) < TIERS.indexOf(tier))) continue;
    list.set(word, { tier, basic: tier === 'common' && inUse >= BASIC_SPELLINGS });
  }
  return list;
}
