import { OUTAGE_MS } from './drivers/driver.js';

const BUSY_MS = 400;
/** Hosted plans count calls, so an app with nothing about to happen is looked at seldom. */
const IDLE_MS = 6000;
/** An app is busy for so long before work is due, and after it has scheduled any. */
const BUSY = { beforeMs: 15_000, afterMs: 3000 };

/** How often this instance sends one app's heartbeat and looks for its due work. Times are on the steady clock. */
export class Pace {
  /** The longest time since the last heartbeat that is no outage. It is long only after this instance itself chose to wait. */
  gapMs = OUTAGE_MS;
  private nextDueAt = 0;
  private scheduledAt = performance.now();
  private readonly sleepers = new Set<() => void>();

  private get isBusy(): boolean {
    const now = performance.now();
    return now > this.nextDueAt - BUSY.beforeMs || now < this.scheduledAt + BUSY.afterMs;
  }

  /** The store has said when its next work is due. */
  expect(inMs: number): void {
    this.nextDueAt = performance.now() + inMs;
    if (this.isBusy) this.wake();
  }

  /** This instance has scheduled work. */
  noteScheduled(): void {
    this.scheduledAt = performance.now();
    this.wake();
  }

  /** Waits for the next look. `onIdle` is told if that may be a long wait. */
  pause(signal: AbortSignal, onIdle?: (ms: number) => void): Promise<void> {
    const { isBusy } = this;
    if (!isBusy) onIdle?.(IDLE_MS);
    return new Promise((resolve) => {
      const end = (): void => {
        clearTimeout(timer);
        this.sleepers.delete(end);
        signal.removeEventListener('abort', end);
        resolve();
      };
      const timer = setTimeout(end, signal.aborted ? 0 : isBusy ? BUSY_MS : IDLE_MS);
      signal.addEventListener('abort', end);
      if (!isBusy) this.sleepers.add(end);
    });
  }

  private wake(): void {
    for (const end of this.sleepers) end();
  }
}
