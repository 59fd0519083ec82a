import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { isCallersFault, Refusal } from '../../games/refusal.js';

/** Work that no request waits for. */
export class Background {
  private readonly stopping = new AbortController();
  private readonly running = new Set<Promise<unknown>>();
  private readonly loops: Promise<unknown>[] = [];
  private readonly onStop = new Set<() => void>();
  /** Aborted when the instance begins to drain. */
  readonly signal = this.stopping.signal;

  constructor(private readonly log: Logger) {}

  run(work: Promise<unknown>): void {
    const tracked: Promise<unknown> = work
      .catch((error: unknown) => this.report(error))
      .finally(() => this.running.delete(tracked));
    this.running.add(tracked);
  }

  /** For work that ends only with a drain, which `idle` must not wait for. */
  runLoop(loop: Promise<unknown>): void {
    this.loops.push(loop.catch((error: unknown) => this.report(error)));
  }

  /** An absent store or a full queue is no news, and the work comes due again. */
  report(error: unknown, about: object = {}): undefined {
    if ((error instanceof Refusal && !isCallersFault(error)) || this.signal.aborted) return;
    this.log.error({ ...about, stack: (error as Error).stack }, 'Due work failed');
  }

  /** Cut short by a drain. */
  pause(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.signal }).catch(() => undefined);
  }

  /** The work's result, or `undefined` if it takes longer than `ms` or the instance begins to drain. */
  within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => resolve(undefined);
      const timer = setTimeout(giveUp, this.signal.aborted ? 0 : ms);
      this.onStop.add(giveUp);
      void work.then(resolve, reject).finally(() => {
        clearTimeout(timer);
        this.onStop.delete(giveUp);
      });
    });
  }

  stop(): void {
    this.stopping.abort();
    for (const giveUp of this.onStop) giveUp();
  }

  get isIdle(): boolean {
    return this.running.size === 0;
  }

  async idle(): Promise<void> {
    while (!this.isIdle) await Promise.all(this.running);
  }

  async finished(): Promise<void> {
    await Promise.all(this.loops);
    await this.idle();
  }
}
