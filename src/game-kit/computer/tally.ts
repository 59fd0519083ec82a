/** A longer text is a row of cells, and a shorter one a name. */
const LONGEST_NAME = 7;
const MOST_COUNTS = 1000;

/** One place in a game's data. All the items of a list share one. */
class Place {
  readonly inside = new Map<unknown, Place>();
  readonly signs: number[] = [];
  isBySeat: boolean | undefined;

  constructor(readonly index: number) {}
}

/** Counts what any data holds: the length of each list, the sum of each number, and how often each name and sign occurs. */
export class Tally {
  /** Index 0 takes whatever is past the limit. */
  private size = 2;
  private readonly root = new Place(1);

  constructor(private readonly seatCount: number) {}

  /** Each index has the same meaning in every answer. One that is missing counts 0. */
  of(data: unknown): number[] {
    const counts = Array<number>(this.size).fill(0);
    this.add(data, this.root, counts);
    return counts;
  }

  private add(data: unknown, place: Place, counts: number[]): void {
    const count = (index: number, amount: number): void => void (counts[index] = (counts[index] ?? 0) + amount);
    if (typeof data === 'number') {
      count(place.index, data);
    } else if (typeof data === 'string' && data.length > LONGEST_NAME) {
      for (let at = 0; at < data.length; at++) count((place.signs[data.charCodeAt(at)] ??= this.nextIndex()), 1);
    } else if (Array.isArray(data)) {
      count(place.index, data.length);
      place.isBySeat ??= data.length === this.seatCount;
      for (let at = 0; at < data.length; at++) {
        const item: unknown = data[at];
        const items = this.within(place, place.isBySeat && data.length === this.seatCount ? at : '*');
        // The numbers of a long list are cells or cards as often as amounts.
        if (typeof item === 'number' && !place.isBySeat && Math.abs(item) <= 4)
          count(this.within(items, item).index, 1);
        else this.add(item, items, counts);
      }
    } else if (typeof data === 'object' && data !== null) {
      for (const [key, item] of Object.entries(data)) {
        const isCell = key.length > 1 && /^[a-z]?\d+$/i.test(key);
        this.add(item, this.within(place, isCell ? '*' : key), counts);
      }
    } else {
      count(this.within(place, data).index, 1);
    }
  }

  private within(place: Place, key: unknown): Place {
    let inner = place.inside.get(key);
    if (!inner) {
      if (this.size >= MOST_COUNTS) return new Place(0);
      place.inside.set(key, (inner = new Place(this.nextIndex())));
    }
    return inner;
  }

  private nextIndex(): number {
    return this.size < MOST_COUNTS ? this.size++ : 0;
  }
}
