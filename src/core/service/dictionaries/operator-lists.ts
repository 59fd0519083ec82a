import { Alphabet, letterFrequencies, MOST_LETTERS } from '../../../games/words/alphabet.js';
import type { Dictionary } from '../../../games/words/dictionary.js';
import type { Entry } from '../../../games/words/entry.js';
import { readSpelling } from '../../../games/words/spelling.js';
import { offensiveIn } from './offensive.js';

export const LIST_KINDS = ['words', 'allow', 'deny'] as const;
export type ListKind = (typeof LIST_KINDS)[number];

/** How often each word is used, or 0 where its file does not say. */
export type WordCounts = Map<string, number>;

/** An operator's files for one language. `words` adds the language, or replaces its built-in list. */
export type OperatorLists = Partial<Record<ListKind, WordCounts>>;

/** Where the tiers end among words ranked by use: about where those of the built-in English do. */
const LAST_RANKS = { basic: 4000, common: 12_000, known: 45_000 };
const DENIED: Entry = { tier: 'rare', refused: 'denied' };

/** `null` unless the file gives counts. A stray number or two beside a long list are none. */
function tieredByUse(words: WordCounts): Map<string, Entry> | null {
  const counted = [...words].filter(([, count]) => count > 0).sort(([, one], [, other]) => other - one);
  if (counted.length < Math.min(words.size / 2, LAST_RANKS.basic)) return null;
  const list = new Map<string, Entry>();
  for (const word of words.keys()) list.set(word, { tier: 'rare' });
  counted.slice(0, LAST_RANKS.known).forEach(([word], rank) => {
    list.set(word, { tier: rank < LAST_RANKS.common ? 'common' : 'known', basic: rank < LAST_RANKS.basic });
  });
  return list;
}

/** A general dictionary has most of the common words. Any other list was picked for its players, who know all of it. */
function isGeneral(words: WordCounts, builtIn: ReadonlyMap<string, Entry>): boolean {
  const common = [...builtIn].filter(([, { tier }]) => tier === 'common');
  return common.filter(([word]) => words.has(word)).length > common.length / 2;
}

/** A built-in word list with the operator's changes. */
export function applyOperatorLists(dictionary: Dictionary, { words, allow, deny }: OperatorLists): Map<string, Entry> {
  const builtIn = dictionary.list();
  const isOffensive = offensiveIn(dictionary.alphabet);
  const admitted = (word: string, newTier: Entry['tier']): Entry => {
    const entry = builtIn.get(word);
    return entry && !entry.refused ? entry : { tier: newTier, offensive: isOffensive(word) };
  };
  const byUse = words && tieredByUse(words);
  const picked = words !== undefined && !isGeneral(words, builtIn);
  const replacing = (word: string): Entry => ({
    ...admitted(word, 'rare'),
    ...(byUse?.get(word) ?? (picked && { tier: 'common' })),
  });

  const list = words ? new Map(Array.from(words.keys(), (word) => [word, replacing(word)])) : builtIn;
  for (const word of allow?.keys() ?? []) {
    if (!list.has(word) || list.get(word)!.refused) list.set(word, admitted(word, 'known'));
  }
  for (const word of deny?.keys() ?? []) list.set(word, DENIED);
  return list;
}

/** A language that is not built in. Its letters are those of `words`, and without counts all its words are common. */
export function addedDictionary(
  language: string,
  { words = new Map(), allow, deny }: OperatorLists,
): { alphabet: Alphabet; list: Map<string, Entry> } {
  const common: Entry = { tier: 'common' };
  const list = tieredByUse(words) ?? new Map(Array.from(words.keys(), (word) => [word, common]));
  const usual = [...list.keys()].filter((word) => list.get(word)!.tier === 'common');
  const frequencies = letterFrequencies(list.keys(), usual);
  const size = frequencies.split(' ').length;
  if (size > MOST_LETTERS) {
    throw new Error(
      `${language}.words.txt uses ${size} letters. Word games need an alphabet of ${MOST_LETTERS} at most.`,
    );
  }
  const alphabet = new Alphabet(language, frequencies);
  const spellings = (listed?: WordCounts): string[] =>
    Array.from(listed?.keys() ?? [], (word) => readSpelling(word, alphabet).word);
  for (const word of spellings(allow)) if (!list.has(word)) list.set(word, { tier: 'known' });
  const isOffensive = offensiveIn(alphabet);
  for (const [word, entry] of list) if (isOffensive(word)) list.set(word, { ...entry, offensive: true });
  for (const word of spellings(deny)) list.set(word, DENIED);
  return { alphabet, list };
}
