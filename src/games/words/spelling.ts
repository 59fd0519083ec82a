import { tidyTyped } from '../typed-text.js';
import type { Alphabet } from './alphabet.js';
import { lowerCase } from './casing.js';

const LATIN_TWINS = 'aceopxykbhmti';
const CYRILLIC_TWINS = 'асеорхуквнмті';
/** Latin and Cyrillic letters that look alike only as capitals. */
const FALSE_SMALL_TWINS = /[bhmtвнмт]/;
const LIGATURES: Record<string, string> = { æ: 'ae', œ: 'oe', ß: 'ss', ø: 'o' };
/** Small letters that need no tidying, as most lines of a list are. */
const PLAIN = /^[a-zß-öø-ÿа-џ]*$/;
/** A mark that makes no letter with the one before it shows stress. */
const STRESS = /[\u0300-\u036f]/g;
/** Ukrainian and Belarusian write one inside words, and their crosswords leave it out. */
const APOSTROPHE = /(?<=[а-яґ])['’ʼ`](?=[яюєїеёі])/g;

/** A word as a list would have it, before anything is known of the list's letters. */
export function tidyWord(typed: string, language: string): string {
  if (PLAIN.test(typed)) return typed;
  const word = tidyTyped(lowerCase(typed, language)).replace(STRESS, '');
  return language === 'ru' ? word : word.replace(APOSTROPHE, '');
}

function withoutAccent(letter: string): string {
  const bare = letter === 'й' ? letter : letter.normalize('NFD').replace(/\p{Mn}/gu, '');
  return LIGATURES[bare] ?? bare;
}

const twinOf = (letter: string): string =>
  CYRILLIC_TWINS[LATIN_TWINS.indexOf(letter)] ?? LATIN_TWINS[CYRILLIC_TWINS.indexOf(letter)] ?? letter;

export interface Spelling {
  /** Lower case, with only the accents that the alphabet has. It may still hold characters from outside it. */
  word: string;
  /** Another reading of the capitals: `COK` for `сок`, or `STRASSE` for `straße`. It may be no more than chance. */
  lookalike?: string;
}

/** Reads a word as it was meant, whichever keyboard layout some of its letters came from. */
export function readSpelling(typed: string, alphabet: Alphabet): Spelling {
  if (alphabet.spells(typed)) return { word: typed };
  const orElse = (change: (letter: string) => string) => (letter: string) =>
    alphabet.spells(letter) ? letter : change(letter);
  const word = [...tidyWord(typed, alphabet.language)].map(orElse(withoutAccent)).join('');
  if (typed.includes('SS') && alphabet.spells(`${word}ß`)) return { word, lookalike: word.replaceAll('ss', 'ß') };
  const letters = [...word];
  const twin = letters.map(orElse(twinOf)).join('');
  if (!alphabet.spells(twin)) return { word };
  if (letters.some((letter) => alphabet.spells(letter))) return { word: twin };
  return FALSE_SMALL_TWINS.test(typed) ? { word } : { word, lookalike: twin };
}

/** The letters of `word` that `letters` cannot supply, once for each that is lacking. */
export function missingLetters(word: Iterable<string>, letters: Iterable<string>): string[] {
  const left = [...letters];
  return [...word].filter((letter) => {
    const index = left.indexOf(letter);
    if (index >= 0) left[index] = '';
    return index < 0;
  });
}
