import { tidyTyped } from '../typed-text.js';
import { ALPHABETS, type Language } from './alphabet.js';

const LATIN_TWINS = 'aceopxykbhmt';
const CYRILLIC_TWINS = 'асеорхуквнмт';
/** These look alike only as capitals. */
const FALSE_SMALL_TWINS = /[bhmtвнмт]/;
const LIGATURES: Record<string, string> = { æ: 'ae', œ: 'oe', ß: 'ss', ø: 'o' };

function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/и\u0306/g, 'й')
    .replace(/\p{Mn}/gu, '')
    .replace(/[æœßø]/g, (ligature) => LIGATURES[ligature]!);
}

export interface Spelling {
  /** Lower case, with no accents, and `е` for `ё`. It may still hold characters from outside the alphabet. */
  word: string;
  /** What a word wholly in the other script looks like, as `COK` looks like `сок`. It may be no more than chance. */
  lookalike?: string;
}

/** Reads a word as it was meant, whichever keyboard layout some of its letters came from. */
export function readSpelling(typed: string, language: Language): Spelling {
  const alphabet = ALPHABETS[language];
  if (alphabet.spells(typed)) return { word: typed };
  const word = withoutAccents(tidyTyped(typed));
  const [foreign, own] = language === 'ru' ? [LATIN_TWINS, CYRILLIC_TWINS] : [CYRILLIC_TWINS, LATIN_TWINS];
  const letters = [...word];
  const twin = letters.map((letter) => own[foreign.indexOf(letter)] ?? letter).join('');
  if (!alphabet.spells(twin)) return { word };
  if (letters.some((letter) => alphabet.spells(letter))) return { word: twin };
  return FALSE_SMALL_TWINS.test(typed) ? { word } : { word, lookalike: twin };
}

/** The letters of `word` that `letters` cannot supply, once for each that is lacking. */
export function missingLetters(word: string, letters: Iterable<string>): string[] {
  const left = [...letters];
  return [...word].filter((letter) => {
    const index = left.indexOf(letter);
    if (index >= 0) left[index] = '';
    return index < 0;
  });
}
