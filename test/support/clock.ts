import type { Service } from '../../src/core/service/index.js';

export type Instant = string | number | Date;

/** Work that fails comes due again every few seconds, and would make a long advance endless. */
const MOST_STEPS = 5000;

/** A clock that runs as the machine's does, from a chosen instant, and can be moved forward. */
export class TestClock {
  shiftMs: number;
  isSkipping = false;
  /** The running services on this clock. Several may share one store. */
  readonly services = new Set<Service>();

  constructor(start?: Instant) {
    this.shiftMs = start === undefined ? 0 : msOf(start) - Date.now();
  }

  now = () => Date.now() + this.shiftMs;

  async settle() {
    const all = await Promise.all([...this.services].map((service) => service.settle()));
    return { now: Math.min(...all.map(({ now }) => now)), dueAt: Math.min(...all.map(({ nextDueAt }) => nextDueAt)) };
  }

  /** Stops at each due time on the way, so that work happens when it would have in real time. */
  async skipTo(targetFrom: (now: number) => number) {
    this.isSkipping = true;
    try {
      let { now, dueAt } = await this.settle();
      const target = targetFrom(now);
      for (let steps = 0; now < target; steps++) {
        if (steps === MOST_STEPS) throw new Error(`Work keeps coming due, last at ${new Date(dueAt).toISOString()}`);
        this.shiftMs += Math.ceil(Math.min(dueAt, target) - now);
        ({ now, dueAt } = await this.settle());
      }
    } finally {
      this.isSkipping = false;
    }
  }
}

export function msOf(instant: Instant): number {
  const ms = new Date(instant).getTime();
  if (Number.isNaN(ms)) throw new Error(`${instant} is no time`);
  return ms;
}
