import type { Random } from '../random.js';
import type { Level, MoveInput, Seen, Tools } from '../module.js';
import { type Dictionary, dictionaryOf } from '../words/dictionary.js';
import { plainestWords } from './free-words.js';
import type { BuilderOptions, BuilderState } from './types.js';

function runsThrough(word: string, source: string): boolean {
  let matched = 0;
  for (const letter of source) if (letter === word[matched]) matched++;
  return matched === word.length;
}

/** People first see short, everyday words, and above all those that the source shows in order. */
function easeOfFinding(id: number, source: string, { index }: Dictionary): number {
  const word = index.spell(id);
  const inPlainSight = source.includes(word) ? 2 : runsThrough(word, source) ? 0.75 : 0;
  return inPlainSight + (index.entry(id).basic ? 1 : 0) - word.length;
}

/** How much a level wants a word. Chance, worth up to `whim`, is added so that no two games go alike. */
const TASTES: Record<Level, { whim: number; liking(id: number, source: string, dictionary: Dictionary): number }> = {
  easy: { whim: 3, liking: (id, _source, { index }) => index.length(id) },
  medium: { whim: 1, liking: () => 0 },
  hard: { whim: 1, liking: (id, _source, { index }) => -index.length(id) },
  master: { whim: 0.5, liking: easeOfFinding },
};

function favourite(ids: readonly number[], liking: (id: number) => number, whim: number, random: Random): number {
  let best = -1;
  let bestScore = -Infinity;
  for (const id of ids) {
    const score = liking(id) + random.next() * whim;
    if (score > bestScore) [best, bestScore] = [id, score];
  }
  return best;
}

export function chooseWord(
  { options, state }: Seen<BuilderOptions, BuilderState>,
  level: Level,
  { dictionaries, random }: Tools,
): MoveInput {
  const dictionary = dictionaryOf(dictionaries, options.language);
  const free = plainestWords(dictionary, {
    source: state.source,
    minLength: options.minLength,
    played: state.words.flat(),
  });
  // Only a change of dictionary leaves an unfinished game with no word. `play` then takes anything as a pass.
  if (free.length === 0) return { move: state.source };
  const { liking, whim } = TASTES[level];
  const chosen = favourite(free, (id) => liking(id, state.source, dictionary), whim, random);
  return { move: dictionary.index.spell(chosen) };
}
