import { packSections, SectionReader } from './sections.js';
import type { WordIndex } from './word-index.js';

const SHORTEST_SOURCE = 10;
/** The built-in lists have fewer. It bounds the time that an operator's list can take to load. */
const MOST_SOURCES = 5000;
/** No game needs to know of more, and a list of a million word forms would take long to count. */
const MOST_COUNTED = 2000;
const MIN_LENGTHS = [2, 3, 4, 5, 6, 7, 8];

/** The long common words, each with a count of the common words inside it, so that dealing one needs no search. */
export class Sources {
  private readonly ids: Int32Array;
  private readonly counts: Uint16Array[];

  constructor(
    private readonly index: WordIndex,
    packed: Uint8Array,
    avoided: readonly string[] = [],
  ) {
    const sections = new SectionReader(packed);
    this.ids = sections.ints();
    // A source that holds no words is never dealt.
    const barred = new Set(avoided.map((word) => this.ids.indexOf(index.find(word))).filter((source) => source >= 0));
    this.counts = MIN_LENGTHS.map(() => sections.shorts()).map((counts) =>
      barred.size > 0 ? counts.map((count, source) => (barred.has(source) ? 0 : count)) : counts,
    );
  }

  spell(source: number): string {
    return this.index.spell(this.ids[source]!);
  }

  /** For each source, how many other common words of `minLength` letters or more it holds. */
  wordCounts(minLength: number): Uint16Array {
    return this.counts[MIN_LENGTHS.indexOf(minLength)]!;
  }
}

export function packSources(index: WordIndex): Uint8Array {
  let ids: number[] = [];
  for (let id = 0; id < index.size; id++) {
    if (index.length(id) < SHORTEST_SOURCE) continue;
    const { tier, offensive, refused } = index.entry(id);
    if (tier === 'common' && !offensive && !refused) ids.push(id);
  }
  const stride = Math.ceil(ids.length / MOST_SOURCES);
  ids = ids.filter((_, at) => at % stride === 0);
  const counts = MIN_LENGTHS.map(() => new Uint16Array(ids.length));
  ids.forEach((id, source) => {
    const letters = index.alphabet.count(index.spell(id));
    for (const inner of index.search(letters, { tier: 'common', minLength: 2 }, MOST_COUNTED)) {
      if (inner === id) continue;
      for (let row = 0; row < counts.length && MIN_LENGTHS[row]! <= index.length(inner); row++) counts[row]![source]!++;
    }
  });
  return packSections([Int32Array.from(ids), ...counts]);
}
