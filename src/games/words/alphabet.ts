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
    'j2 q2 z3 x4 k7 w9 v13 y15 f15 b17 h20 m26 g29 p31 u32 d42 c43 l50 o59 a71 r73 n74 t76 s81 i85 e121',
  ),
  ru: new Alphabet(
    'Russian',
    'ъ1 э3 ю3 щ4 й5 ы6 х7 ф7 ш8 ж8 ч11 ц13 б16 г16 я16 з18 ь20 у22 м27 д28 п32 в38 л43 к47 с55 н64 р66 т70 и81 е87 а88 о90',
  ),
};
