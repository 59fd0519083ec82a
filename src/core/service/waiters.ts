import type { ChangeListener } from '../store/drivers/driver.js';
import type { Metrics } from './metrics.js';

const UNSUBSCRIBE_MS = 5000;

export interface Wait {
  seconds: number;
  /** Aborted when the caller has gone. */
  signal?: AbortSignal;
}

/** Requests that wait for one subject, such as a game, or for anything of an app, to change. */
export class Waiters implements ChangeListener {
  private readonly byTopic = new Map<string, Set<() => void>>();
  private subscription: { close(): void } | undefined;
  private released = false;
  /** A subscription is checked every second, which an idle instance should not pay for. */
  private readonly unsubscribing = setTimeout(() => {
    if (this.byTopic.size > 0) return;
    this.subscription?.close();
    this.subscription = undefined;
  }, UNSUBSCRIBE_MS).unref();

  /** Subscribes only when a request first waits, so that an instance with no waiters hears nothing. */
  constructor(
    private readonly subscribe: (listener: ChangeListener) => { close(): void },
    private readonly metrics: Metrics,
  ) {}

  /** Reads until `isNews`, or until the time is up, and gives the last thing read. */
  async until<T>(
    app: string,
    subject: string | null,
    { seconds, signal }: Wait,
    read: () => Promise<T>,
    isNews: (value: T) => boolean,
  ): Promise<T> {
    if (seconds <= 0 || this.released) return read();
    this.subscription ??= this.subscribe(this);
    let wake = (): void => undefined;
    let over = signal?.aborted ?? false;
    const end = (): void => {
      over = true;
      wake();
    };
    const timer = setTimeout(end, seconds * 1000);
    signal?.addEventListener('abort', end);
    const leave = this.enter(topicOf(app, subject), () => wake());
    try {
      for (;;) {
        // Ready to be woken before the read: in the other order a change between the two would be lost.
        const woken = new Promise<void>((resolve) => (wake = resolve));
        const isLast = over || this.released;
        const value = await read();
        if (isLast || isNews(value)) return value;
        await woken;
        if (signal?.aborted) return value;
      }
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      leave();
    }
  }

  changed(app: string, subject: string): void {
    for (const topic of [topicOf(app, subject), topicOf(app, null)]) this.byTopic.get(topic)?.forEach((wake) => wake());
  }

  mayHaveMissed(): void {
    for (const waiting of this.byTopic.values()) waiting.forEach((wake) => wake());
  }

  /** Answers everybody now with things as they stand, and lets nobody wait again. */
  release(): void {
    this.released = true;
    this.subscription?.close();
    this.mayHaveMissed();
  }

  private enter(topic: string, wake: () => void): () => void {
    const waiting = this.byTopic.get(topic) ?? new Set();
    this.byTopic.set(topic, waiting.add(wake));
    this.metrics.waiters.inc();
    return () => {
      waiting.delete(wake);
      if (waiting.size === 0) this.byTopic.delete(topic);
      this.metrics.waiters.dec();
      if (this.byTopic.size === 0) this.unsubscribing.refresh();
    };
  }
}

const topicOf = (app: string, subject: string | null): string => (subject === null ? app : `${app} ${subject}`);
