import type { Scored } from '../driver.js';
import { type Item, type Range, Section } from './section.js';
import { type Collection, justPast, NOTHING, parsePlace, placeOf, type Tables } from './tables.js';

const LEVEL_BITS = 5;
const FAN_OUT = 2 ** LEVEL_BITS;

/** Looks random, and is the same each time: one place in `FAN_OUT` reaches the next level. */
function levelOf(place: Buffer): number {
  let hash = 0x811c9dc5;
  for (const byte of place) hash = Math.imul(hash ^ byte, 0x01000193);
  return Math.floor(Math.clz32(Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d)) / LEVEL_BITS);
}

const weightOf = (items: readonly Item[]): number => items.reduce((sum, { value }) => sum + Number(value), 0);

/**
 * LMDB orders keys but cannot count them, so this is a skip list of counts. Level 0 holds every member by score. Each
 * level above holds an empty place and a few of the places below, with the number of members from each up to the next.
 * A member's index, and the member at an index, then take logarithmic time. Small sets have no level above 0.
 */
export class SortedSet {
  private readonly scores: Section;

  /** The caller saves `head` after a change. */
  constructor(
    private readonly items: Tables['items'],
    readonly head: Collection,
  ) {
    this.scores = new Section(items, head.id, 0);
  }

  scoreOf(member: string): number | null {
    const score = this.scores.get(Buffer.from(member));
    return score === null ? null : Number(score);
  }

  range(range: Range): Scored[] {
    return this.level(0)
      .range(range)
      .map(({ place }) => {
        const [score, member] = parsePlace(place);
        return { member, score };
      });
  }

  countBefore(place: Buffer): number {
    let [count, from] = [0, NOTHING];
    for (let level = this.head.height; level > 0; level--) {
      const passed = this.level(level).range({ from, to: justPast(place) });
      from = passed.pop()!.place;
      count += weightOf(passed);
    }
    return count + this.level(0).count(from, place);
  }

  rangeFromIndex(index: number, count: number): Scored[] {
    if (index >= this.head.size) return [];
    let [left, from] = [index, NOTHING];
    let to: Buffer | undefined;
    for (let level = this.head.height; level > 0; level--) {
      const spans = this.level(level).range({ from, to });
      let at = 0;
      while (left >= Number(spans[at]!.value)) left -= Number(spans[at++]!.value);
      [from, to] = [spans[at]!.place, spans[at + 1]?.place ?? to];
    }
    return this.range({ from, count: left + count }).slice(left);
  }

  add(member: string, score: number): void {
    const held = this.scoreOf(member);
    if (held === score) return;
    if (held !== null) this.unlink(placeOf(held, member));
    this.scores.put(Buffer.from(member), score);
    this.link(placeOf(score, member));
  }

  remove(member: string): void {
    const held = this.scoreOf(member);
    if (held === null) return;
    this.scores.remove(Buffer.from(member));
    this.unlink(placeOf(held, member));
  }

  private link(place: Buffer): void {
    this.level(0).put(place, 1);
    const reach = levelOf(place);
    for (let level = 1; level <= this.head.height; level++) {
      const before = this.spanBefore(place, level);
      const weight = Number(before.value) + 1;
      const kept = level > reach ? weight : weightOf(this.level(level - 1).range({ from: before.place, to: place }));
      this.level(level).put(before.place, kept);
      if (level <= reach) this.level(level).put(place, weight - kept);
    }
    if (++this.head.size > 4 * FAN_OUT ** (this.head.height + 1)) this.addLevel();
  }

  private unlink(place: Buffer): void {
    this.level(0).remove(place);
    const reach = levelOf(place);
    for (let level = 1; level <= this.head.height; level++) {
      const before = this.spanBefore(place, level);
      const inherited = level > reach ? 0 : Number(this.level(level).get(place));
      this.level(level).put(before.place, Number(before.value) + inherited - 1);
      if (level <= reach) this.level(level).remove(place);
    }
    this.head.size--;
  }

  private addLevel(): void {
    const level = ++this.head.height;
    let [start, weight] = [NOTHING, 0];
    for (const { place, value } of this.level(level - 1).range()) {
      if (place.length > 0 && levelOf(place) >= level) {
        this.level(level).put(start, weight);
        [start, weight] = [place, 0];
      }
      weight += Number(value);
    }
    this.level(level).put(start, weight);
  }

  private spanBefore(place: Buffer, level: number): Item {
    return this.level(level).range({ to: place, reverse: true, count: 1 })[0]!;
  }

  private level(level: number): Section {
    return new Section(this.items, this.head.id, level + 1);
  }
}
