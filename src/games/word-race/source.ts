import type { Random } from '../random.js';
import type { Dictionary } from '../words/dictionary.js';
import { invalidOption } from '../words/source.js';
import { MIN_LENGTH, MOST_WORDS, type RacePosition } from './types.js';

/** The richest so many are dealt: alike enough for one board of scores, and enough for years of dailies. */
const POOL_SIZE = 800;
const FEWEST_COMMON_WORDS = 10;
/** A longer source would not fit one row on a phone. */
export const LONGEST_DEALT = 13;
const MISSED_SHOWN = 8;

export function dealSource({ sources }: Dictionary, random: Random): string {
  const counts = sources.wordCounts(MIN_LENGTH);
  const rich = [...counts.keys()].filter((source) => counts[source]! >= FEWEST_COMMON_WORDS);
  if (rich.length === 0)
    throw invalidOption(
      'source',
      'nothing-to-deal',
      'This dictionary has no word long and rich enough to deal. Give a source.',
    );
  const short = rich.filter((source) => sources.spell(source).length <= LONGEST_DEALT);
  const pool = (short.length > 0 ? short : rich).sort((one, other) => counts[other]! - counts[one]!);
  return sources.spell(random.pick(pool.slice(0, POOL_SIZE)));
}

export function openRace(source: string, { index, alphabet }: Dictionary): RacePosition {
  const itself = index.find(source);
  const inside = index.search(alphabet.count(source), { tier: 'rare', minLength: MIN_LENGTH }, MOST_WORDS + 1);
  const remainingCount = Math.min(MOST_WORDS, inside.filter((id) => id !== itself).length);
  if (remainingCount === 0) {
    throw invalidOption(
      'source',
      'no-words',
      `No word of ${MIN_LENGTH} letters or more can be made from "${source}". Give a longer source.`,
    );
  }
  return { source, remainingCount };
}

/** The longest common words that nobody said. Of `paint`, `paints` and `painted` only the longest is worth a place. */
export function bestMissed(source: string, said: readonly string[], dictionary: Dictionary): string[] {
  const taken = new Set([source, ...said]);
  const free = dictionary.wordsIn(source, { tier: 'common', minLength: MIN_LENGTH }).filter((word) => !taken.has(word));
  const missed: string[] = [];
  for (const word of free.sort((one, other) => other.length - one.length)) {
    if (!missed.some((longer) => longer.startsWith(word))) missed.push(word);
    if (missed.length === MISSED_SHOWN) break;
  }
  return missed;
}
