import type { Random } from '../random.js';
import type { Level } from '../module.js';
import type { Dictionary } from '../words/dictionary.js';
import { defaultMinLength, invalidOption } from '../words/source.js';
import type { BuilderOptions } from './types.js';

const RICH_SOURCE = 40;
/** Options that few sources suit are dealt from at least this many, where there are as many that can be won. */
const SMALLEST_POOL = 100;

/** The stretch of the pool that a level deals from, where 0 is the leanest source and 1 the richest. */
const STRETCHES: Record<Level, [from: number, to: number]> = {
  easy: [0.5, 1],
  medium: [0.25, 0.8],
  hard: [0.1, 0.55],
  master: [0, 0.35],
};

/** Room for a source's number under its word count, so that a plain numeric sort orders both. */
const SOURCE_NUMBERS = 2 ** 20;

/** `opponent` is the computer that a person plays, if one does. */
export function dealSource(
  { language, target, minLength }: BuilderOptions,
  opponent: Level | null,
  { sources }: Dictionary,
  random: Random,
): string {
  const playable = sources.wordCounts(minLength);
  const inside = sources.wordCounts(Math.min(minLength, defaultMinLength(language)));
  // The computer takes one word for each of the person's, so twice the target is enough whichever it takes.
  const needed = opponent ? 2 * target : 2;
  const winnable: number[] = [];
  let richCount = 0;
  let mostWords = -1;
  for (let source = 0; source < playable.length; source++) {
    if (inside[source]! < RICH_SOURCE) continue;
    const count = playable[source]!;
    mostWords = Math.max(mostWords, count);
    if (count < needed) continue;
    winnable.push(count * SOURCE_NUMBERS + source);
    if (count >= RICH_SOURCE) richCount++;
  }
  if (winnable.length === 0) throw nothingToDeal(mostWords, minLength);

  const pool = Float64Array.from(winnable).sort().subarray(-Math.max(richCount, SMALLEST_POOL));
  const [from, to] = opponent ? STRETCHES[opponent] : [0, 1];
  const place = Math.floor((from + random.next() * (to - from)) * pool.length);
  return sources.spell(pool[place]! % SOURCE_NUMBERS);
}

function nothingToDeal(mostWords: number, minLength: number): Error {
  if (mostWords < 0) {
    return invalidOption(
      'source',
      'nothing-to-deal',
      'This dictionary has no word long and rich enough to deal. Give a source.',
    );
  }
  const lack = `No source holds enough common words of ${minLength} letters or more.`;
  if (mostWords < 2) return invalidOption('minLength', 'length-too-high', `${lack} Lower minLength.`);
  const mostTarget = Math.floor(mostWords / 2);
  return invalidOption(
    'target',
    'target-too-high',
    `${lack} Lower the target to ${mostTarget} or less, or lower minLength.`,
    mostTarget,
  );
}
