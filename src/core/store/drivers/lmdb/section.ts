import { itemKey, MAX_NAME_BYTES, NOTHING, SECTION_BYTES, type Tables } from './tables.js';

export interface Item {
  place: Buffer;
  value: string;
}

/** From `from` up to, and without, `to`. */
export interface Range {
  from?: Buffer;
  to?: Buffer;
  count?: number;
  reverse?: boolean;
}

/** One ordered part of a collection: a hash's fields, a stream's events, a sorted set's members or one of its levels. */
export class Section {
  constructor(
    private readonly items: Tables['items'],
    private readonly id: number,
    private readonly section: number,
  ) {}

  get(place: Buffer): string | null {
    return place.length > MAX_NAME_BYTES + 8 ? null : (this.items.get(this.keyOf(place)) ?? null);
  }

  put(place: Buffer, value: string | number): void {
    this.items.putSync(this.keyOf(place), String(value));
  }

  remove(place: Buffer): void {
    this.items.removeSync(this.keyOf(place));
  }

  range({ from = NOTHING, to, count, reverse = false }: Range = {}): Item[] {
    if (count === 0) return [];
    const [low, high] = this.boundsOf(from, to);
    const bounds = reverse
      ? { start: high, end: low, exclusiveStart: true, inclusiveEnd: true }
      : { start: low, end: high };
    const found: Item[] = [];
    for (const { key, value } of this.items.getRange({ ...bounds, reverse, limit: count })) {
      found.push({ place: key.subarray(SECTION_BYTES), value });
    }
    return found;
  }

  /** In time that grows with the answer. */
  count(from: Buffer, to: Buffer): number {
    const [start, end] = this.boundsOf(from, to);
    return this.items.getKeysCount({ start, end });
  }

  private boundsOf(from: Buffer, to: Buffer | undefined): [Buffer, Buffer] {
    return [this.keyOf(from), to ? this.keyOf(to) : itemKey(this.id, this.section + 1)];
  }

  private keyOf(place: Buffer): Buffer {
    return itemKey(this.id, this.section, place);
  }
}
