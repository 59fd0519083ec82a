import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '../games/refusal.js';
import { creditOutages, type Outage } from '../play/clock.js';
import { runOutOfTime } from '../play/endings.js';
import { awaitsReply, computerOnTurn, type Game, type Step } from '../play/game.js';
import { claimDue, POLL_MS } from '../store/due.js';
import { planDelete, planDue, planUnchanged, type StoredGame } from '../store/games.js';
import type { Transaction } from '../store/transaction.js';
import { countEvents, momentOf, planStep } from './change-game.js';
import { finishComputerTurn, reserveReply } from './computer.js';
import type { Context } from './context.js';
import { transact } from './transact.js';

const BATCH = 100;

interface Handled {
  step?: Step;
  owedReply?: Game;
}

/** Clocks, idle games, retention, and replies that died with their instance. Every instance runs it for every app. */
export class DueWork {
  private readonly stopping = new AbortController();
  private readonly running = new Set<Promise<void>>();

  constructor(private readonly context: Context) {}

  start(apps: readonly string[]): void {
    for (const app of apps) this.track(this.poll(app));
  }

  /** At once, this stops the heartbeat: an instance that nobody can reach must not let clocks run. */
  async stop(): Promise<void> {
    this.stopping.abort();
    while (this.running.size > 0) await Promise.all(this.running);
  }

  private async poll(app: string): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      const claimed = await claimDue(this.context.store(app), BATCH).catch((error: unknown) => this.report(error));
      const work = claimed?.ids.map((id) =>
        this.handle(app, id, claimed.outages).catch((error: unknown) => this.report(error, id)),
      );
      await Promise.all(work ?? []);
      if (work?.length !== BATCH) await sleep(POLL_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  private async handle(app: string, gameId: string, outages: readonly Outage[]): Promise<void> {
    const { context } = this;
    const call = { app };
    const { step, owedReply } = await transact<Handled>(context, call, {
      gameId,
      decide: async (tx, stored) => ({ result: await this.decide(tx, gameId, stored, outages) }),
    });
    if (step) countEvents(context, step);
    if (!owedReply || context.replying.has(gameId)) return;
    // Not awaited: thinking must not hold up the next timeout.
    this.track(
      context.pool.lend(call, async (thinker) => {
        reserveReply(thinker, owedReply);
        await finishComputerTurn(context, call, thinker, owedReply, computerOnTurn(owedReply)!.seat);
      }),
    );
  }

  private async decide(
    tx: Transaction,
    id: string,
    stored: StoredGame | null,
    outages: readonly Outage[],
  ): Promise<Handled> {
    const moment = momentOf(this.context, tx.clock.now());
    if (!stored || (stored.game.finishedAt ?? Infinity) + tx.store.limits.retentionMs <= moment.now) {
      planDelete(tx, id, stored);
      return {};
    }
    if (awaitsReply(stored.game)) return { owedReply: stored.game };

    const game = creditOutages(stored.game, outages, moment);
    const isLate = game.timer !== null && game.timer.deadline <= moment.now;
    if (!isLate && game === stored.game) {
      // It changed since it was claimed, or retention has been lengthened.
      planUnchanged(tx, id, stored);
      planDue(tx, game);
      return {};
    }
    const step = isLate ? runOutOfTime(game, moment) : { game, events: [] };
    await planStep(tx, { app: tx.store.keys.app }, stored, step);
    return { step };
  }

  private track(work: Promise<void>): void {
    const tracked: Promise<void> = work
      .catch((error: unknown) => this.report(error))
      .finally(() => this.running.delete(tracked));
    this.running.add(tracked);
  }

  /** A refusal is a full pool or an absent Redis: the claim lapses, and the game comes due again. */
  private report(error: unknown, gameId?: string): undefined {
    if (!(error instanceof Refusal))
      this.context.log.error({ gameId, stack: (error as Error).stack }, 'Due work failed');
  }
}
