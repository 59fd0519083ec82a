/** The store's time, which all instances share: read once, and carried forward on this process's steady clock. */
export class StoreClock {
  private readonly readAt = performance.now();

  constructor(private readonly reading: number) {}

  /** Milliseconds with a fraction, never ahead of the store. */
  exact(): number {
    return this.reading + (performance.now() - this.readAt);
  }

  now(): number {
    return Math.floor(this.exact());
  }
}
