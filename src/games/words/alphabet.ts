import type { Random } from '../random.js';

/** A letter's code is one byte. */
export const MOST_LETTERS = 255;

/** How many of each letter there are, by code. */
export type LetterCounts = Uint8Array;

/** The language's tag, if its name is one. */
export function localeOf(language: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(language.replaceAll('_', '-'));
  } catch {
    return undefined;
  }
}

/** A language's letters. Their codes run from the rarest up, which is the order that prunes a search soonest. */
export class Alphabet {
  readonly letters: string;
  /** Each letter's code, as many times as its frequency. */
  private readonly bag: Uint8Array;
  /** Letters before this code are too rare to be dealt, as those of a few foreign words are. */
  private readonly firstDealt: number;
  private readonly firstCharCode: number;
  private readonly codes: Int16Array;

  /** `frequencies` lists each letter with its share of a thousand, rarest first: `j1 q2 … e122`. */
  constructor(
    readonly language: string,
    readonly frequencies: string,
  ) {
    const entries = frequencies.split(' ');
    const charCodes = entries.map((entry) => entry.charCodeAt(0));
    this.letters = String.fromCharCode(...charCodes);
    this.bag = Uint8Array.from(entries.flatMap((entry, code) => Array<number>(Number(entry.slice(1))).fill(code)));
    this.firstDealt = this.bag[0]!;
    this.firstCharCode = Math.min(...charCodes);
    this.codes = new Int16Array(Math.max(...charCodes) - this.firstCharCode + 1).fill(-1);
    charCodes.forEach((charCode, code) => (this.codes[charCode - this.firstCharCode] = code));
  }

  /** The language's name in English. */
  get name(): string {
    const tag = localeOf(this.language)?.baseName;
    return (tag && new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(tag)) ?? this.language;
  }

  get size(): number {
    return this.letters.length;
  }

  /** The letters as the language orders them. */
  inOrder(): string[] {
    return [...this.letters].sort(new Intl.Collator(localeOf(this.language)?.baseName ?? 'en').compare);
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
    const counts = new Uint8Array(this.size);
    for (let index = 0; index < text.length; index++) counts[this.codeAt(text, index)]!++;
    return counts;
  }

  drawEvenly(random: Random): number {
    return this.firstDealt + random.below(this.size - this.firstDealt);
  }

  drawByFrequency(random: Random): number {
    return this.bag[random.below(this.bag.length)]!;
  }
}

/** The `frequencies` of an `Alphabet` that spells all the words. The shares are counted over the `usual` ones. */
export function letterFrequencies(words: Iterable<string>, usual: Iterable<string>): string {
  const [inAll, inUsual] = [countCharCodes(words), countCharCodes(usual)];
  const total = inUsual.reduce((sum, count) => sum + count);
  return [...inAll.keys()]
    .filter((charCode) => inAll[charCode]! > 0)
    .sort((one, other) => inUsual[one]! - inUsual[other]!)
    .map((charCode) => String.fromCharCode(charCode) + Math.round((inUsual[charCode]! * 1000) / total))
    .join(' ');
}

function countCharCodes(words: Iterable<string>): Uint32Array {
  const counts = new Uint32Array(2 ** 16);
  for (const word of words) for (let at = 0; at < word.length; at++) counts[word.charCodeAt(at)]!++;
  return counts;
}
