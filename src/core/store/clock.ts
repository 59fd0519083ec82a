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

/** How the service's time stands to the machine's, and to Redis's. Tests pass one that they can move forward. */
export interface Clock {
  /** Whole milliseconds, added to every reading of the time. */
  readonly shiftMs: number;
  /** While the time is being moved on, a gap between heartbeats is no outage. */
  readonly isSkipping: boolean;
}

export const SYSTEM_CLOCK: Clock = { shiftMs: 0, isSkipping: false };
