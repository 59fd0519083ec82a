import { LRUCache } from 'lru-cache';
import type { AppStore } from '../../core/store/app-store.js';
import { digest } from '../../core/store/receipts.js';
import type { Transaction } from '../../core/store/transaction.js';

/** At most `count` requests of this name in any `ms`. */
export interface Limit {
  name: string;
  count: number;
  ms: number;
}

/** A limit this long outlasts a takeover, so its count is stored. */
const STORED_FROM_MS = 10_000;

/** Counts requests against a platform's limits, so that the platform need not refuse any. */
export class Pace {
  private readonly requests = new LRUCache<string, { at: number }[]>({ max: 50_000 });

  constructor(
    private readonly store: AppStore,
    private readonly now: () => number,
  ) {}

  /** Learns what the listener before this one has used up. */
  async load(limits: readonly Limit[]): Promise<void> {
    for (const limit of limits.filter(({ name, ms }) => ms >= STORED_FROM_MS && !this.requests.has(name))) {
      const times = JSON.parse((await this.store.get(this.keyOf(limit))) ?? '[]') as number[];
      if (!this.requests.has(limit.name))
        this.requests.set(
          limit.name,
          times.map((at) => ({ at })),
        );
    }
  }

  planSave(tx: Transaction, limits: readonly Limit[]): void {
    for (const limit of limits.filter(({ ms }) => ms >= STORED_FROM_MS))
      tx.set(this.keyOf(limit), JSON.stringify(this.recent(limit).map(({ at }) => at)), limit.ms);
  }

  /** 0 if every limit has room for one more. */
  waitMs(limits: readonly Limit[]): number {
    const waits = limits.map((limit) => {
      const times = this.recent(limit)
        .map(({ at }) => at)
        .sort((one, other) => other - one);
      return times.length < limit.count ? 0 : times[limit.count - 1]! + limit.ms - this.now();
    });
    return Math.max(0, ...waits);
  }

  count(limits: readonly Limit[]): { at: number } {
    const spent = { at: this.now() };
    for (const limit of limits) this.requests.set(limit.name, [...this.recent(limit), spent]);
    return spent;
  }

  /** The platform counts a request at some moment before it answers, so the count runs from the answer. */
  async spend<T>(limits: readonly Limit[], request: () => Promise<T>): Promise<T> {
    const spent = this.count(limits);
    try {
      return await request();
    } finally {
      spent.at = this.now();
    }
  }

  private recent({ name, ms }: Limit): { at: number }[] {
    const since = this.now() - ms;
    return this.requests.get(name)?.filter(({ at }) => at > since) ?? [];
  }

  private keyOf({ name }: Limit): string {
    return this.store.keys.named('bot-pace', digest(name));
  }
}
