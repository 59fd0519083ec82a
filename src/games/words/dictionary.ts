import { Refusal } from '../refusal.js';
import { Alphabet } from './alphabet.js';
import { LONGEST_WORD, type Entry, type Tier } from './entry.js';
import { FORM_KINDS, Morphology, type FormKind } from './morphology.js';
import { packIndex } from './pack-index.js';
import { packSections, SectionReader } from './sections.js';
import { packSources, Sources } from './sources.js';
import { readSpelling } from './spelling.js';
import { corrections } from './suggestions.js';
import { WordIndex, type Vocabulary } from './word-index.js';

/** By language. */
export type Dictionaries = Readonly<Record<string, Dictionary>>;

/** A stored game may be in a language that is no longer loaded. */
export function dictionaryOf(dictionaries: Dictionaries, language: string): Dictionary {
  if (Object.hasOwn(dictionaries, language)) return dictionaries[language]!;
  const detail = `This service has not loaded the dictionary ${language}. Put ${language}.words.txt in PARLOR_WORDS_DIR.`;
  throw new Refusal('game-type-unavailable', detail);
}

/** Dictionaries in which these words can still be played, but no search finds them. */
export function avoiding(dictionaries: Dictionaries, words: readonly string[] = []): Dictionaries {
  if (words.length === 0) return dictionaries;
  return Object.fromEntries(Object.entries(dictionaries).map(([language, each]) => [language, each.avoiding(words)]));
}

export type WordReason =
  'name' | 'abbreviation' | 'not-a-noun' | 'inflected-form' | 'wrong-alphabet' | 'denied' | 'unknown';

export interface WordVerdict {
  /** As it was read: lower case, with only the accents that the alphabet has. */
  word: string;
  accepted: boolean;
  tier?: Tier;
  reason?: WordReason;
  /** With `inflected-form`: the form to play. */
  baseForm?: string;
  /** With `unknown`: how it may have been meant to be spelled. */
  suggestions?: string[];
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

const MOST_SUGGESTIONS = 2;
const LONGEST_CORRECTED = 20;
/** Each costs a byte a word. They are kept because games cache what they work out by dictionary. */
const MOST_NARROWED = 16;

type Explanation = Pick<WordVerdict, 'reason' | 'baseForm'>;

/** Makes what `Dictionary` reads. */
export function packDictionary(alphabet: Alphabet, list: ReadonlyMap<string, Entry>): Uint8Array {
  const index = packIndex(list, alphabet);
  const frequencies = Uint16Array.from(alphabet.frequencies, (character) => character.charCodeAt(0));
  return packSections([frequencies, index, packSources(new WordIndex(alphabet, index))]);
}

/** One language's words. Reads the given bytes in place, so opening a dictionary copies nothing. */
export class Dictionary {
  readonly alphabet: Alphabet;
  readonly index: WordIndex;
  readonly sources: Sources;
  private readonly morphology: Morphology | undefined;
  private readonly narrowed = new Map<string, Dictionary>();

  constructor(
    readonly language: string,
    private readonly words: Uint8Array,
    private readonly forms?: Uint8Array,
    avoided: readonly string[] = [],
  ) {
    const sections = new SectionReader(words);
    this.alphabet = new Alphabet(language, String.fromCharCode(...sections.shorts()));
    this.index = new WordIndex(this.alphabet, sections.bytes(), avoided);
    this.sources = new Sources(this.index, sections.bytes(), avoided);
    this.morphology = forms && new Morphology(forms);
  }

  /** The same dictionary, with these words treated as offensive ones are. */
  avoiding(words: readonly string[]): Dictionary {
    const avoided = words.filter((word) => this.playable(word));
    if (avoided.length === 0) return this;
    const key = avoided.join();
    const dictionary = this.narrowed.get(key) ?? new Dictionary(this.language, this.words, this.forms, avoided);
    this.narrowed.delete(key);
    this.narrowed.set(key, dictionary);
    if (this.narrowed.size > MOST_NARROWED) this.narrowed.delete(this.narrowed.keys().next().value!);
    return dictionary;
  }

  lookUp(typed: string): WordVerdict {
    const word = this.read(typed);
    if (!this.alphabet.spells(word)) return { word, accepted: false, reason: 'wrong-alphabet' };
    const entry = this.entry(word);
    if (!entry) {
      const explanation = this.whyNot(word);
      const suggestions = explanation.reason === 'unknown' ? this.suggestionsFor(word) : [];
      return { word, accepted: false, ...explanation, ...(suggestions.length > 0 && { suggestions }) };
    }
    return entry.refused
      ? { word, accepted: false, reason: entry.refused }
      : { word, accepted: true, tier: entry.tier };
  }

  /** The spelling that was meant, whether or not it is a word. */
  read(typed: string): string {
    const { word, lookalike } = readSpelling(typed, this.alphabet);
    return lookalike && !this.playable(word) && this.playable(lookalike) ? lookalike : word;
  }

  /** Well-known words of which this is a misspelling. */
  suggestionsFor(word: string): string[] {
    if (word.length > LONGEST_CORRECTED) return [];
    for (const group of corrections(word, this.alphabet)) {
      const entries = [...new Set(group)].map((spelling) => ({ spelling, ...this.playable(spelling) }));
      const shown = (tier: Tier): string[] =>
        entries.filter((each) => each.tier === tier && !each.offensive).map(({ spelling }) => spelling);
      const found = [...shown('common'), ...shown('known')];
      if (found.length > 0) return found.slice(0, MOST_SUGGESTIONS);
    }
    return [];
  }

  /** Whether it is another word with the ending of an English or Spanish plural: `cats`, `boxes`, `flies`, `luces`. */
  isPlainPlural(word: string): boolean {
    if (!/[^s]s$/.test(word)) return false;
    const singulars = [/s$/, /es$/].map((ending) => word.replace(ending, ''));
    singulars.push(word.replace(/ies$/, 'y'), word.replace(/ces$/, 'z'));
    return singulars.some((singular) => singular !== word && this.playable(singular));
  }

  /** The words that `letters` can spell and the service may show. */
  wordsIn(letters: string, vocabulary: Vocabulary): string[] {
    return this.index.search(this.alphabet.count(letters), vocabulary).map((id) => this.index.spell(id));
  }

  entry(word: string): Entry | undefined {
    const id = this.index.find(word);
    return id < 0 ? undefined : this.index.entry(id);
  }

  /** Whether the service must not repeat the word. */
  isCrude(word: string): boolean {
    const entry = this.entry(word);
    return !!entry?.offensive || entry?.refused === 'denied';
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
