import type { Random } from '../random.js';
import type { Dictionary } from '../words/dictionary.js';
import { invalidOption } from '../words/source.js';
import { LENGTHS } from './types.js';
import { NOT_ANSWERS, ONLY_SEEM_INFLECTED } from './unsuitable.js';

/** With fewer, a player could simply try them all. */
const FEWEST_ANSWERS = 10;

/** Endings, and what stands in their place in the plain word. */
const ENGLISH_FORMS: [RegExp, string][] = [
  [/ves$/, 'f'],
  [/(.)\1es$/, '$1'],
  [/(?<!e)ed$|ing$/, ''],
  [/ed$|ing$/, 'e'],
  [/ied$/, 'y'],
  [/ying$/, 'ie'],
  [/(.)\1(ed|ing)$/, '$1'],
];

function isInflected(word: string, dictionary: Dictionary): boolean {
  const english = dictionary.language === 'en';
  if (english && ONLY_SEEM_INFLECTED.has(word)) return false;
  if (dictionary.isPlainPlural(word)) return true;
  return (
    english &&
    ENGLISH_FORMS.some(([ending, plain]) => ending.test(word) && dictionary.entry(word.replace(ending, plain)))
  );
}

/** The words of a length that the service may show, of the common tier or of any. */
export function wordsOfLength({ index }: Dictionary, length: number, tier?: 'common'): string[] {
  const words: string[] = [];
  for (let id = 0; id < index.size; id++) {
    if (index.length(id) !== length) continue;
    const entry = index.entry(id);
    if (!entry.offensive && !entry.refused && (!tier || entry.tier === tier)) words.push(index.spell(id));
  }
  return words;
}

const pools = new WeakMap<Dictionary, string[][]>();

/** Every word that may be dealt as an answer. */
export function answersOf(dictionary: Dictionary, length: number): readonly string[] {
  const byLength = pools.get(dictionary) ?? [];
  pools.set(dictionary, byLength);
  const unsuitable = NOT_ANSWERS.get(dictionary.language);
  return (byLength[length] ??= wordsOfLength(dictionary, length, 'common').filter(
    (word) => !unsuitable?.has(word) && !isInflected(word, dictionary),
  ));
}

export function dealAnswer(dictionary: Dictionary, length: number, random: Random): string {
  const answers = answersOf(dictionary, length);
  if (answers.length >= FEWEST_ANSWERS) return random.pick(answers);
  const detail = `This dictionary has too few common words of ${length} letters: it needs ${FEWEST_ANSWERS}. Choose another length, or give an answer.`;
  throw invalidOption('length', 'too-few-words', detail);
}

/** The refusals do not repeat the word, which may be shown to those who are to guess it. */
export function readAnswer(typed: string, length: number | undefined, dictionary: Dictionary): string {
  const refuse = (reason: string, detail: string): Error => invalidOption('answer', reason, detail);
  const { word, accepted } = dictionary.lookUp(typed);
  if (!accepted)
    throw refuse(
      'unknown',
      `The answer must be in the ${dictionary.alphabet.name} dictionary, or nobody could guess it.`,
    );
  if (dictionary.entry(word)?.offensive) {
    throw refuse('offensive', 'The service would have to show that word, and it does not. Choose another.');
  }
  if (word.length < LENGTHS.minimum || word.length > LENGTHS.maximum) {
    throw refuse('length', `An answer has ${LENGTHS.minimum} to ${LENGTHS.maximum} letters.`);
  }
  if (length !== undefined && word.length !== length) {
    throw refuse('length', `The answer does not have ${length} letters. Change it, or leave length out.`);
  }
  return word;
}
