import { type Alphabet, ALPHABETS, type Language } from './alphabet.js';
import { type Entry, LONGEST_WORD, type Tier } from './entry.js';
import { FORM_KINDS, type FormKind, Morphology } from './morphology.js';
import { packIndex } from './pack-index.js';
import { packSections, SectionReader } from './sections.js';
import { packSources, Sources } from './sources.js';
import { readSpelling } from './spelling.js';
import { type Vocabulary, WordIndex } from './word-index.js';

export { type Language, LANGUAGES } from './alphabet.js';
export type Dictionaries = Record<Language, Dictionary>;

export type WordReason =
  'name' | 'abbreviation' | 'not-a-noun' | 'inflected-form' | 'wrong-alphabet' | 'denied' | 'unknown';

export interface WordVerdict {
  /** As it was read: lower case, with no accents, and `е` for `ё`. */
  word: string;
  accepted: boolean;
  tier?: Tier;
  reason?: WordReason;
  /** With `inflected-form`: the form to play. */
  baseForm?: string;
}

const REASON_OF_KIND: Partial<Record<FormKind, WordReason>> = {
  plural: 'inflected-form',
  noun: 'inflected-form',
  'other-word': 'not-a-noun',
  'other-form': 'not-a-noun',
  abbreviation: 'abbreviation',
  name: 'name',
  'name-form': 'name',
};

/** A tier mostly breaks ties. But many a name and verb is by chance a form of a rare noun, and was not meant so. */
const DOUBT_OF_TIER: Record<Tier, number> = { common: 0, known: 0.5, rare: FORM_KINDS.length };

type Explanation = Pick<WordVerdict, 'reason' | 'baseForm'>;

/** Makes what `Dictionary` reads. */
export function packDictionary(language: Language, list: ReadonlyMap<string, Entry>): Uint8Array {
  const index = packIndex(list, ALPHABETS[language]);
  return packSections([index, packSources(new WordIndex(ALPHABETS[language], index))]);
}

/** One language's words. It only views the bytes that it is given, so opening one costs nothing. */
export class Dictionary {
  readonly alphabet: Alphabet;
  readonly index: WordIndex;
  readonly sources: Sources;
  private readonly morphology: Morphology | undefined;

  constructor(
    readonly language: Language,
    words: Uint8Array,
    forms?: Uint8Array,
  ) {
    const sections = new SectionReader(words);
    this.alphabet = ALPHABETS[language];
    this.index = new WordIndex(this.alphabet, sections.bytes());
    this.sources = new Sources(this.index, sections.bytes());
    this.morphology = forms && new Morphology(forms);
  }

  lookUp(typed: string): WordVerdict {
    const spelling = readSpelling(typed, this.language);
    const word = spelling.lookalike && this.playable(spelling.lookalike) ? spelling.lookalike : spelling.word;
    if (!this.alphabet.spells(word)) return { word, accepted: false, reason: 'wrong-alphabet' };
    const entry = this.entry(word);
    if (!entry) return { word, accepted: false, ...this.whyNot(word) };
    return entry.refused
      ? { word, accepted: false, reason: entry.refused }
      : { word, accepted: true, tier: entry.tier };
  }

  /** The words that `letters` can spell and the service may show. */
  wordsIn(letters: string, vocabulary: Vocabulary): string[] {
    return this.index.search(this.alphabet.count(letters), vocabulary).map((id) => this.index.spell(id));
  }

  entry(word: string): Entry | undefined {
    const id = this.index.find(word);
    return id < 0 ? undefined : this.index.entry(id);
  }

  /** The list that this was packed from. */
  list(): Map<string, Entry> {
    const list = new Map<string, Entry>();
    for (let id = 0; id < this.index.size; id++) list.set(this.index.spell(id), this.index.entry(id));
    return list;
  }

  private playable(word: string): Entry | undefined {
    const entry = this.entry(word);
    return entry?.refused ? undefined : entry;
  }

  private whyNot(word: string): Explanation {
    const parses = word.length <= LONGEST_WORD ? (this.morphology?.parse(word) ?? []) : [];
    let best: Explanation = { reason: 'unknown' };
    let leastDoubt = Infinity;
    for (const { kind, baseForm } of parses) {
      const reason = REASON_OF_KIND[kind];
      const base = reason === 'inflected-form' ? this.playable(baseForm) : null;
      // A suggestion is the service's own word, so it is never an offensive one.
      if (!reason || base === undefined || base?.offensive) continue;
      const doubt = FORM_KINDS.indexOf(kind) + (base ? DOUBT_OF_TIER[base.tier] : 0);
      if (doubt < leastDoubt) [best, leastDoubt] = [base ? { reason, baseForm } : { reason }, doubt];
    }
    return best;
  }
}
