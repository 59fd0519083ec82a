import type { Alphabet, LetterCounts } from './alphabet.js';
import { LONGEST_WORD, obscurity, packEntry, TIERS, unpackEntry, type Entry, type Tier } from './entry.js';
import { SectionReader } from './sections.js';

// Held here because looking up a global is very slow in a sandbox such as jest's.
const { clz32, imul } = Math;

/** Which words a search finds: those of `tier` or a commoner one. It never finds an offensive or a refused word. */
export interface Vocabulary {
  tier: Tier;
  minLength: number;
  maxLength?: number;
}

/** Lengths 2 to 8 have a bit each, and all longer ones share the eighth. */
export const lengthBit = (length: number): number => 1 << (Math.min(length, 9) - 2);

/** A node's branches are the bits of one mask. */
export const BRANCHES = 32;

/** The branch that a letter takes. In a larger alphabet, letters that are about as frequent share one. */
export const branchOf = (code: number, { size }: Alphabet): number =>
  size <= BRANCHES ? code : Math.floor((code * BRANCHES) / size);

function bitCount(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

function maskOf(letters: LetterCounts): number {
  let mask = 0;
  for (let letter = 0; letter < letters.length; letter++) if (letters[letter]! > 0) mask |= 1 << letter;
  return mask;
}

/**
 * A trie whose keys are the words' letters in sorted order, so that anagrams share a node and each set of letters is
 * tried once. It lives in flat arrays, which threads can share. A word is known by its number.
 */
export class WordIndex {
  /** Two numbers a node: a mask of the letters that lead on, and the first of its children, which lie side by side. */
  private readonly branches: Int32Array;
  /** A node's words run from its own first word to the next node's. */
  private readonly firstWords: Int32Array;
  /** For each tier and node, the `lengthBit`s of the words at the node or beneath it. */
  private readonly lengthsBeneath: Uint8Array[];
  private readonly textStarts: Int32Array;
  private readonly text: Uint8Array;
  private readonly entries: Uint8Array;

  constructor(
    readonly alphabet: Alphabet,
    packed: Uint8Array,
    avoided: readonly string[] = [],
  ) {
    const sections = new SectionReader(packed);
    this.branches = sections.ints();
    this.firstWords = sections.ints();
    this.lengthsBeneath = TIERS.map(() => sections.bytes());
    this.textStarts = sections.ints();
    this.text = sections.bytes();
    const entries = sections.bytes();
    // The packed bytes are shared, so the marks go on a copy.
    this.entries = avoided.length > 0 ? Uint8Array.from(entries) : entries;
    for (const id of avoided.map((word) => this.find(word)))
      if (id >= 0) this.entries[id] = packEntry({ ...this.entry(id), offensive: true });
  }

  get size(): number {
    return this.entries.length;
  }

  /** How many words of a tier may be shown, and how many of those are basic. It reads the whole list. */
  census(tier: Tier): { all: number; basic: number } {
    const ofTier = this.entries.filter((entry) => obscurity(entry) === TIERS.indexOf(tier));
    return { all: ofTier.length, basic: ofTier.filter((entry) => unpackEntry(entry).basic).length };
  }

  entry(id: number): Entry {
    return unpackEntry(this.entries[id]!);
  }

  length(id: number): number {
    return this.textStarts[id + 1]! - this.textStarts[id]!;
  }

  /** The code of one of a word's letters. */
  letterAt(id: number, index: number): number {
    return this.text[this.textStarts[id]! + index]!;
  }

  spell(id: number): string {
    let word = '';
    for (let at = this.textStarts[id]!; at < this.textStarts[id + 1]!; at++) {
      word += this.alphabet.letters[this.text[at]!]!;
    }
    return word;
  }

  /** The word's number, or -1. */
  find(word: string): number {
    if (word.length > LONGEST_WORD || !this.alphabet.spells(word)) return -1;
    const counts = this.byBranch(this.alphabet.count(word));
    let node = 0;
    for (let letter = 0; letter < counts.length; letter++) {
      for (let left = counts[letter]!; left > 0; left--) {
        const onward = this.branches[node * 2]!;
        if ((onward & (1 << letter)) === 0) return -1;
        node = this.branches[node * 2 + 1]! + bitCount(onward & ~(-1 << letter));
      }
    }
    for (let id = this.firstWords[node]!; id < this.firstWords[node + 1]!; id++) {
      if (this.spell(id) === word) return id;
    }
    return -1;
  }

  /** The numbers of the words that the letters can spell, `limit` at most. Anagrams come next to each other. */
  search(letters: LetterCounts, { tier, minLength, maxLength = LONGEST_WORD }: Vocabulary, limit = Infinity): number[] {
    const { branches, firstWords, entries } = this;
    const rarest = TIERS.indexOf(tier);
    const lengthsBeneath = this.lengthsBeneath[rarest]!;
    const wantedLengths = lengthBit(maxLength) * 2 - lengthBit(minLength);
    const found: number[] = [];
    const stock = this.byBranch(letters);
    const inStock = maskOf(stock);

    // Keys are sorted, so the only letter that a path can run out of is the one that it took last.
    const visit = (node: number, depth: number, lastLetter: number, lastLeft: number): void => {
      const onward = branches[node * 2]!;
      const firstChild = branches[node * 2 + 1]!;
      let open = onward & (lastLeft === 0 ? inStock & ~(1 << lastLetter) : inStock);
      while (open !== 0 && found.length < limit) {
        const bit = open & -open;
        open ^= bit;
        const child = firstChild + bitCount(onward & ~-bit);
        if ((lengthsBeneath[child]! & wantedLengths) === 0) continue;
        if (depth >= minLength) {
          for (let id = firstWords[child]!; id < firstWords[child + 1]! && found.length < limit; id++) {
            if (obscurity(entries[id]!) <= rarest && (stock === letters || this.fits(id, letters))) found.push(id);
          }
        }
        if (depth === maxLength) continue;
        const letter = 31 - clz32(bit);
        visit(child, depth + 1, letter, (letter === lastLetter ? lastLeft : stock[letter]!) - 1);
      }
    };
    visit(0, 1, -1, 1);
    return found;
  }

  /** The number of one of the longest words that the letters can spell, or -1. `maxLength` is 8 at most. */
  longest(letters: LetterCounts, tier: Tier, maxLength: number): number {
    const { branches, firstWords, entries } = this;
    const rarest = TIERS.indexOf(tier);
    const lengthsBeneath = this.lengthsBeneath[rarest]!;
    const stock = this.byBranch(letters);
    const inStock = maskOf(stock);
    let best = -1;
    // Each word found tightens the bound, which prunes more of the trie.
    let wantedLengths = lengthBit(maxLength) * 2 - 1;

    const visit = (node: number, depth: number, lastLetter: number, lastLeft: number): void => {
      const onward = branches[node * 2]!;
      const firstChild = branches[node * 2 + 1]!;
      let open = onward & (lastLeft === 0 ? inStock & ~(1 << lastLetter) : inStock);
      while (open !== 0 && wantedLengths !== 0) {
        const bit = open & -open;
        open ^= bit;
        const child = firstChild + bitCount(onward & ~-bit);
        if ((lengthsBeneath[child]! & wantedLengths) === 0) continue;
        const lengthHere = (1 << depth) >> 2;
        for (let id = firstWords[child]!; (wantedLengths & lengthHere) !== 0 && id < firstWords[child + 1]!; id++) {
          if (obscurity(entries[id]!) > rarest || (stock !== letters && !this.fits(id, letters))) continue;
          best = id;
          wantedLengths &= -lengthHere * 2;
        }
        const letter = 31 - clz32(bit);
        visit(child, depth + 1, letter, (letter === lastLetter ? lastLeft : stock[letter]!) - 1);
      }
    };
    visit(0, 1, -1, 1);
    return best;
  }

  /** `letters` itself, unless some of them share a branch. */
  private byBranch(letters: LetterCounts): LetterCounts {
    if (this.alphabet.size <= BRANCHES) return letters;
    const stock = new Uint8Array(BRANCHES);
    for (let code = 0; code < letters.length; code++) stock[branchOf(code, this.alphabet)]! += letters[code]!;
    return stock;
  }

  private fits(id: number, letters: LetterCounts): boolean {
    const { text } = this;
    const start = this.textStarts[id]!;
    for (let at = start; at < this.textStarts[id + 1]!; at++) {
      let copies = 1;
      for (let earlier = start; earlier < at; earlier++) if (text[earlier] === text[at]) copies++;
      if (copies > letters[text[at]!]!) return false;
    }
    return true;
  }
}
