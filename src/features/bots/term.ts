import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Service } from '../../core/service/index.js';
import { inTransaction } from '../../core/service/transact.js';
import type { AppStore } from '../../core/store/app-store.js';
import type { Transaction } from '../../core/store/transaction.js';
import { isCallersFault, Refusal } from '../../games/refusal.js';
import type { BotSettings } from './connector.js';
import type { Lease } from './lease.js';
import { Pace } from './pace.js';

const RETRY_MS = 500;

/** Writes a line to the log with no token in it, and the same line only once in a while. */
export type Tell = (level: 'info' | 'warn' | 'error', line: string) => void;

/** One instance's time as a platform's listener. */
export class Term {
  private readonly ending = new AbortController();
  readonly signal = this.ending.signal;
  readonly store: AppStore;
  readonly pace: Pace;
  /** The platform is connected. */
  isListening = false;
  /** The connector's own, which the next listener gets. */
  session: unknown;

  constructor(
    readonly service: Service,
    readonly settings: BotSettings,
    readonly lease: Lease,
    readonly tell: Tell,
  ) {
    this.store = service.store(settings.app);
    this.pace = new Pace(this.store, service.now);
    // Every waiting chat listens for the end.
    setMaxListeners(0, this.signal);
  }

  end(): void {
    this.ending.abort();
  }

  /** Cut short when the term ends. */
  pause(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.signal }).catch(() => undefined);
  }

  /** Tries again for as long as the store is away and the term lasts. */
  async persist<T>(work: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof Refusal) || isCallersFault(error) || this.signal.aborted) throw error;
        await this.pause(RETRY_MS);
      }
    }
  }

  /** One commit, which an instance that has lost the lease cannot make. */
  commit<T>(plan: (tx: Transaction) => T | Promise<T>): Promise<T> {
    return this.persist(() =>
      inTransaction(this.service, { app: this.settings.app }, async (tx) => {
        if (await this.lease.isHeld(tx)) return plan(tx);
        this.end();
        throw new Error('Another instance has taken over');
      }),
    );
  }

  report(what: string, error: unknown): void {
    if (!this.signal.aborted) this.tell('error', `${what}: ${(error as Error | undefined)?.message}`);
  }
}
