import type { Dictionary } from '../words/dictionary.js';
import { type Tier, TIERS } from '../words/entry.js';

/** Forty chosen letters can spell most of a dictionary, and a move must not wait for all that to be listed. */
export const MOST_FREE_WORDS = 4000;

export interface Building {
  source: string;
  minLength: number;
  played: readonly string[];
}

/** The words that are still free and may be shown, as numbers in the index: `MOST_FREE_WORDS` at most. */
export function freeWords(
  { index, alphabet }: Dictionary,
  { source, minLength, played }: Building,
  tier: Tier,
): number[] {
  const taken = new Set([source, ...played].map((word) => index.find(word)));
  const found = index.search(alphabet.count(source), { tier, minLength }, MOST_FREE_WORDS + taken.size);
  return found.filter((id) => !taken.has(id)).slice(0, MOST_FREE_WORDS);
}

/** The free words of the commonest tier that has any. */
export function plainestWords(dictionary: Dictionary, building: Building): number[] {
  for (const tier of TIERS) {
    const free = freeWords(dictionary, building, tier);
    if (free.length > 0) return free;
  }
  return [];
}

/** How many words there are to find at the start, however many that is. */
export function countWords({ index, alphabet }: Dictionary, source: string, minLength: number): number {
  const found = index.search(alphabet.count(source), { tier: 'rare', minLength });
  return found.length - (found.includes(index.find(source)) ? 1 : 0);
}
