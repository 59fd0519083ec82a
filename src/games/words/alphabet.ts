import type { Random } from '../random.js';

export const LANGUAGES = ['en', 'ru'] as const;
export type Language = (typeof LANGUAGES)[number];

/** A letter's code is one bit of a 32-bit mask. Russian fits because `ё` is read as `е`. */
export const MOST_LETTERS = 32;

/** How many of each letter there are, by code. */
export type LetterCounts = Uint8Array;

/** A language's letters. Their codes run from the rarest up, which is the order that prunes a search soonest. */
export class Alphabet {
  readonly letters: string;
  /** Each letter's code, as many times as its frequency. */
  private readonly bag: Uint8Array;
  private readonly firstCharCode: number;
  private readonly codes = new Int8Array(MOST_LETTERS).fill(-1);

  /** `frequencies` lists each letter with its share of a thousand, rarest first. */
  constructor(
    readonly name: string,
    frequencies: string,
  ) {
    const entries = frequencies.split(' ');
    this.letters = entries.map((entry) => entry[0]).join('');
    this.bag = Uint8Array.from(entries.flatMap((entry, code) => Array<number>(Number(entry.slice(1))).fill(code)));
    this.firstCharCode = Math.min(...entries.map((entry) => entry.charCodeAt(0)));
    entries.forEach((entry, code) => (this.codes[entry.charCodeAt(0) - this.firstCharCode] = code));
  }

  /** -1 for a character from outside the alphabet. */
  codeAt(text: string, index: number): number {
    return this.codes[text.charCodeAt(index) - this.firstCharCode] ?? -1;
  }

  spells(text: string): boolean {
    for (let index = 0; index < text.length; index++) if (this.codeAt(text, index) < 0) return false;
    return text.length > 0;
  }

  count(text: string): LetterCounts {
    const counts = new Uint8Array(MOST_LETTERS);
    for (let index = 0; index < text.length; index++) counts[this.codeAt(text, index)]!++;
    return counts;
  }

  drawEvenly(random: Random): number {
    return random.below(this.letters.length);
  }

  drawByFrequency(random: Random): number {
    return this.bag[random.below(this.bag.length)]!;
  }
}

// Counted over the common words, not running text, where `the` and case endings would flood a board with `h` and `ы`.
export const ALPHABETS: Record<Language, Alphabet> = {
  en: new Alphabet(
    'English',
    'j1 q2 z2 x3 k7 w8 v12 b14 f15 y15 h19 m25 p31 u31 g32 d43 c45 l47 o58 r71 a71 t73 n77 s83 i90 e122',
  ),
  ru: new Alphabet(
    'Russian',
    'ъ1 э2 ю3 щ3 й4 х5 ы6 ш6 ф6 ж8 ч10 ц11 я14 г15 б16 з17 ь20 у21 м24 д27 п34 в36 л41 к48 с55 р64 т65 н69 и83 е92 а96 о96',
  ),
};
