import type { Entry } from '../../games/words/entry.js';

export const LIST_KINDS = ['words', 'allow', 'deny'] as const;
export type ListKind = (typeof LIST_KINDS)[number];

/** An operator's files for one language. `words` replaces the built-in list. */
export type OperatorLists = Partial<Record<ListKind, string[]>>;

/** A general dictionary has most of the common words. Any other list was picked for its players, who know all of it. */
function isGeneral(words: readonly string[], builtIn: ReadonlyMap<string, Entry>): boolean {
  const commonCount = [...builtIn.values()].filter(({ tier }) => tier === 'common').length;
  return words.filter((word) => builtIn.get(word)?.tier === 'common').length > commonCount / 2;
}

/** The word list with the operator's changes. It may be `builtIn` itself, changed. */
export function applyOperatorLists(
  builtIn: Map<string, Entry>,
  { words, allow = [], deny = [] }: OperatorLists,
  offensive: RegExp,
): Map<string, Entry> {
  const admitted = (word: string, newTier: Entry['tier']): Entry => {
    const entry = builtIn.get(word);
    return entry && !entry.refused ? entry : { tier: newTier, offensive: offensive.test(word) };
  };
  const picked = words !== undefined && !isGeneral(words, builtIn);
  const replacing = (word: string): Entry =>
    picked ? { ...admitted(word, 'common'), tier: 'common' } : admitted(word, 'rare');

  const list = words ? new Map(words.map((word) => [word, replacing(word)])) : builtIn;
  for (const word of allow) {
    if (!list.has(word) || list.get(word)!.refused) list.set(word, admitted(word, 'known'));
  }
  for (const word of deny) list.set(word, { tier: 'rare', refused: 'denied' });
  return list;
}
