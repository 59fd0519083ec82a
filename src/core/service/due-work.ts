import type { Outage } from '../play/clock.js';
import { claimDue, keepHeartbeat, nextDueAt, type DueItem } from '../store/due.js';
import type { Context } from './context.js';
import { runDueGame } from './games/due.js';
import { inTransaction } from './transact.js';

const BATCH = 100;

/** A kind that this release does not know is left for an instance that does. */
export async function runDue(context: Context, app: string, { kind, id }: DueItem): Promise<void> {
  const handler = context.features.find(({ due }) => due?.[kind])?.due![kind];
  await (kind === 'game' ? runDueGame : handler)?.(context, app, id).catch((error: unknown) =>
    context.background.report(error, { kind }),
  );
}

/** Work that no request sets going. Every start schedules it again, which changes nothing. */
function scheduleStandingWork(context: Context, app: string): Promise<boolean> {
  return inTransaction(context, { app }, async (tx) => {
    for (const feature of context.features) await feature.started?.(context, tx);
    return true;
  });
}

/** A new one has moved deadlines, which is news to whoever waits. */
function noteOutages({ outages, waiters }: Context, app: string, found: readonly Outage[]): void {
  const isNew = found.at(-1)?.to !== outages.get(app)?.at(-1)?.to;
  outages.set(app, found);
  if (isNew) waiters.mayHaveMissed();
}

/** Gives how many items it claimed. */
async function runDueBatch(context: Context, app: string): Promise<number> {
  const { items, outages } = await claimDue(context.store(app), BATCH);
  noteOutages(context, app, outages);
  await Promise.all(items.map((item) => runDue(context, app, item)));
  return items.length;
}

async function poll(context: Context, app: string): Promise<void> {
  const { background } = context;
  const report = (error: unknown): undefined => background.report(error);
  let isScheduled: boolean | undefined;
  async function pollOnce(): Promise<number | undefined> {
    isScheduled ??= await scheduleStandingWork(context, app).catch(report);
    return runDueBatch(context, app).catch(report);
  }
  while (!background.signal.aborted) {
    const polling = pollOnce();
    background.run(polling);
    if ((await polling) !== BATCH) await context.store(app).pace.pause(background.signal);
  }
}

/** Every instance does it for every app. A drain stops the heartbeat too: one that nobody can reach must not let clocks run. */
export function startDueWork(context: Context, app: string): void {
  void keepHeartbeat(context.store(app), context.background.signal);
  context.background.runLoop(poll(context, app));
}

/** Times by the store's clock. */
export interface Settled {
  now: number;
  nextDueAt: number;
}

/** Does all that is due, and all that follows from it, without waiting for a poll. */
export async function settle(context: Context, apps: readonly string[]): Promise<Settled> {
  const stores = apps.map((app) => context.store(app));
  await Promise.all(stores.map(({ driver, keys, pace }) => driver.beat(keys, pace.gapMs)));
  for (;;) {
    await Promise.all(apps.map((app) => runDueBatch(context, app)));
    await context.background.idle();
    const [now, ...times] = await Promise.all([stores[0]!.now(), ...stores.map(nextDueAt)]);
    const next = Math.min(...times);
    if (next > now && context.background.isIdle) return { now, nextDueAt: next };
  }
}
