import { digest } from '../../store/receipts.js';
import type { Context } from '../context.js';
import { randomText } from '../games/new-game.js';
import { transact } from '../transact.js';

interface StoredDelivery {
  cursor: string;
  holder: string;
  until: number;
}

/** How far an app's feed has been delivered to one receiver, and which instance may go on with it. */
export class DeliveryLease {
  private readonly holder = randomText();

  constructor(
    private readonly context: Context,
    private readonly app: string,
    private readonly receiver: string,
  ) {}

  /**
   * Takes or keeps the lease for `ms` more, and notes what was `delivered`. Gives the cursor to go on from, or `null` if
   * another instance holds the lease. A new receiver starts at the present.
   */
  hold(ms: number, delivered?: string): Promise<string | null> {
    const { holder, app } = this;
    const key = this.context.store(app).keys.delivery(digest(this.receiver));
    return transact<string | null, [string | null, number]>(
      this.context,
      { app },
      {
        load: (tx) => Promise.all([tx.get(key), tx.store.newestEventNumber()]),
        decide(tx, [text, newest]) {
          const stored = text === null ? null : (JSON.parse(text) as StoredDelivery);
          if (stored && stored.holder !== holder && stored.until > tx.now()) return { result: null };
          const cursor = (stored?.holder === holder ? delivered : undefined) ?? stored?.cursor ?? String(newest);
          tx.set(key, JSON.stringify({ cursor, holder, until: tx.now() + ms }), tx.store.limits.retentionMs + ms);
          return { result: cursor };
        },
      },
    );
  }
}
