/** Redis's time, read once and carried forward on this process's steady clock. */
export class RedisClock {
  private readonly readAt = performance.now();
  private readonly reading: number;

  constructor(seconds: string | number, microseconds: string | number) {
    this.reading = Number(seconds) * 1000 + Number(microseconds) / 1000;
  }

  /** Milliseconds with a fraction, never ahead of Redis. */
  exact(): number {
    return this.reading + (performance.now() - this.readAt);
  }

  now(): number {
    return Math.floor(this.exact());
  }
}
