/** About what a map spends on an entry. */
const ENTRY_BYTES = 300;

/** Keeps what was used lately, in two generations: when the new one is half the limit, the old one is dropped. */
export class BoundedCache<Value> {
  private recent = new Map<string, Value>();
  private older = new Map<string, Value>();
  private recentBytes = 0;

  constructor(
    private readonly mostBytes: number,
    private readonly bytesOf: (value: Value) => number,
  ) {}

  get(key: string, make: () => Value): Value {
    const known = this.recent.get(key);
    if (known !== undefined) return known;
    const value = this.older.get(key) ?? make();
    const bytes = ENTRY_BYTES + 2 * key.length + this.bytesOf(value);
    if (this.recentBytes + bytes > this.mostBytes / 2)
      [this.older, this.recent, this.recentBytes] = [this.recent, new Map(), 0];
    this.recent.set(key, value);
    this.recentBytes += bytes;
    return value;
  }
}
