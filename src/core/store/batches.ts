export interface Batch<Item, Answer> {
  items: Item[];
  answer: Promise<Answer>;
}

/** Gathers what is asked in one turn of the event loop, and sends it together. */
export class Batches<Item, Answer> {
  private readonly gathering = new Map<string, Batch<Item, Answer>>();

  /** `size` is a limit, so that no one call holds the database for long. */
  constructor(
    private readonly size: number,
    private readonly send: (items: Item[]) => Promise<Answer>,
  ) {}

  /** The batch that is gathering items, if any is. */
  current(group = ''): Batch<Item, Answer> | undefined {
    return this.gathering.get(group);
  }

  /** A batch with room for one more item. Different groups are sent apart. */
  open(group = ''): Batch<Item, Answer> {
    const current = this.gathering.get(group);
    if (current && current.items.length < this.size) return current;
    const items: Item[] = [];
    const answer = new Promise<void>((resolve) => setImmediate(resolve)).then(() => {
      if (this.gathering.get(group) === batch) this.gathering.delete(group);
      return this.send(items);
    });
    const batch = { items, answer };
    this.gathering.set(group, batch);
    return batch;
  }
}
