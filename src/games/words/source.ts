import { Refusal } from '../refusal.js';
import type { Dictionary } from './dictionary.js';
import { LONGEST_WORD } from './entry.js';
import { readSpelling } from './spelling.js';

/** Russian counts only nouns, and so has few words of two letters, which are all well known. */
export const defaultMinLength = (language: string): number => (language === 'ru' ? 2 : 3);

/** As `invalidField`, with a `reason` by which a game's `refusal.invalid-request` can word it in any language. */
export function invalidOption(name: string, reason: string, detail: string, limit?: number): Refusal {
  const pointer = `/options/${name}`;
  const facts = { errors: [{ pointer, detail }], reason };
  return new Refusal('invalid-request', `${pointer}: ${detail}`, limit === undefined ? facts : { ...facts, limit });
}

/** The word that a game was asked to be built on. It need not be in the dictionary. */
export function readSource(typed: string, dictionary: Dictionary): string {
  const { alphabet } = dictionary;
  const { word } = readSpelling(typed, alphabet);
  if (!alphabet.spells(word) || word.length > LONGEST_WORD) {
    const detail = `A source is one word of up to ${LONGEST_WORD} ${alphabet.name} letters. Change it, or the language.`;
    throw invalidOption('source', 'unreadable', detail, LONGEST_WORD);
  }
  if (dictionary.entry(word)?.offensive) {
    const detail = 'The service would have to show that word, and it does not. Choose another.';
    throw invalidOption('source', 'offensive', detail);
  }
  return word;
}
