import type { Context } from '../../core/service/context.js';
import { randomText } from '../../core/service/games/new-game.js';
import { transact } from '../../core/service/transact.js';
import type { AppStore, Reader } from '../../core/store/app-store.js';
import type { Keys } from '../../core/store/keys.js';
import { digest } from '../../core/store/receipts.js';
import type { Transaction } from '../../core/store/transaction.js';
import type { BotSettings, PlatformName } from './connector.js';
import { LETTER_LIFE_MS } from './outbox.js';

export const LEASE_MS = 8000;
export const RENEW_MS = 2000;
/** With the lease untaken for so long, no instance has the token any more. */
const ABANDONED_MS = 60_000;

const keyOf = (keys: Keys, platform: PlatformName): string => keys.named('bot', platform);

/** The right to listen and send on one platform, with where the last holder had got to. */
export class Lease {
  private readonly holder = randomText();
  private readonly store: AppStore;
  private readonly key: string;

  constructor(
    private readonly context: Context,
    private readonly settings: BotSettings,
  ) {
    this.store = context.store(settings.app);
    this.key = keyOf(this.store.keys, settings.platform);
  }

  /** Takes or keeps it for `ms` more, and saves the notes. False if another instance has it. */
  hold(
    ms: number,
    { isListening = false, session }: { isListening?: boolean; session?: unknown } = {},
  ): Promise<boolean> {
    const { key, holder, settings } = this;
    return transact<boolean, (string | null)[]>(
      this.context,
      { app: settings.app },
      {
        load: (tx) => Promise.all([tx.hget(key, 'holder'), tx.hget(key, 'until')]),
        decide(tx, [stored, until]) {
          if (stored !== holder && Number(until) > tx.now()) return { result: false };
          tx.hset(key, 'holder', holder);
          tx.hset(key, 'until', String(tx.now() + ms));
          if (isListening) tx.hset(key, 'heardAt', String(tx.now()));
          if (session !== undefined) tx.hset(key, 'session', JSON.stringify([digest(settings.token), session]));
          tx.expireAt(key, tx.now() + LETTER_LIFE_MS);
          return { result: true };
        },
      },
    );
  }

  /** Through a transaction, that one commits only while this is so. */
  async isHeld(reader: Reader = this.store): Promise<boolean> {
    return (await reader.hget(this.key, 'holder')) === this.holder;
  }

  /** A session belongs to the token that made it. */
  async readNotes(): Promise<{ cursor: string | null; session: unknown }> {
    const [cursor = null, stored] = await this.store.hmget(this.key, ['cursor', 'session']);
    const [owner, session] = JSON.parse(stored ?? '[]') as unknown[];
    return { cursor, session: owner === digest(this.settings.token) ? session : undefined };
  }

  planCursor(tx: Transaction, cursor: string): void {
    tx.hset(this.key, 'cursor', cursor);
  }
}

/** The platform has a bot, which just now cannot hear its players. */
export async function isBotAway(tx: Transaction, platform: PlatformName): Promise<boolean> {
  const [until, heardAt] = await tx.store.hmget(keyOf(tx.keys, platform), ['until', 'heardAt']);
  const silentMs = tx.now() - Number(heardAt);
  return Number(until) + ABANDONED_MS > tx.now() && silentMs > 2 * RENEW_MS && silentMs < LETTER_LIFE_MS;
}
