import type { MoveInput, Seen, Tools } from '../module.js';
import { Refusal } from '../refusal.js';
import { dictionaryOf } from '../words/dictionary.js';
import { answersOf, wordsOfLength } from './answers.js';
import { markGuess } from './marks.js';
import type { GuessOptions, GuessState } from './types.js';

const WORDS_TRIED = 40;
const ANSWERS_SAMPLED = 200;

/** A word that fits every mark so far and would tell the other such words apart best. It never sees the answer. */
export function hint({ options, state }: Seen<GuessOptions, GuessState>, { dictionaries, random }: Tools): MoveInput {
  const dictionary = dictionaryOf(dictionaries, options.language);
  const fits = (answer: string): boolean =>
    state.guesses.every(({ word, marks }) => markGuess(word, answer).every((mark, at) => mark === marks[at]));
  let candidates = answersOf(dictionary, options.length).filter(fits);
  // A chosen answer can be any word.
  if (candidates.length === 0) candidates = wordsOfLength(dictionary, options.length).filter(fits);
  if (candidates.length === 0) throw new Refusal('hint-not-allowed', 'No word in the dictionary fits these marks.');

  const sample = random.shuffled(candidates).slice(0, ANSWERS_SAMPLED);
  const tried = sample.slice(0, WORDS_TRIED);
  const outcomeCounts = tried.map((word) => new Set(sample.map((answer) => markGuess(word, answer).join())).size);
  return { move: tried[outcomeCounts.indexOf(Math.max(...outcomeCounts))]! };
}
