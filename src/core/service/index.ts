import type { PlayLimits } from '../play/game.js';
import type { Messages } from '../render/messages/index.js';
import { AppStore, type StoreLimits } from '../store/app-store.js';
import type { Clock } from '../store/clock.js';
import type { Driver } from '../store/drivers/driver.js';
import { Keys } from '../store/keys.js';
import { Background } from './background.js';
import type { Context } from './context.js';
import { openDictionaries, type SharedDictionaries } from './dictionaries/index.js';
import { runDue, settle, startDueWork, type Settled } from './due-work.js';
import { DeliveryLease } from './events/delivery-leases.js';
import { Feed } from './events/feed.js';
import { Commands } from './games/commands.js';
import { Games } from './games/reads.js';
import { Metrics } from './metrics.js';
import { createPictures, type Pictures } from './pictures/index.js';
import { Receipts } from './receipts.js';
import { Reference } from './reference.js';
import { Rooms } from './rooms/index.js';
import { ThinkingPool, type PoolSize } from './thinking/pool.js';
import { Tokens } from './tokens/index.js';
import { Waiters } from './waiters.js';

export interface ServiceParts extends Pick<
  Context,
  'newSeed' | 'features' | 'catalog' | 'log' | 'thinkMs' | 'maxThinkMs' | 'timeZone' | 'pairLimit' | 'publicUrl'
> {
  driver: Driver;
  clock: Clock;
  dictionaries: SharedDictionaries;
  messages: Messages;
  /** What the user's own games were loaded from, so that a worker can load them too. */
  games: readonly string[];
  apps: readonly string[];
  keyPrefix: string;
  pool: PoolSize;
  limits: PlayLimits & Omit<StoreLimits, 'replyMs'>;
}

/** The context, with the use cases of the core. */
export interface Service extends Context {
  messages: Messages;
  commands: Commands;
  games: Games;
  rooms: Rooms;
  tokens: Tokens;
  feed: Feed;
  receipts: Receipts;
  reference: Reference;
  pictures: Pictures;
  /** Resolves when no work is due or under way. */
  settle(): Promise<Settled>;
  deliveryLease(app: string, receiver: string): DeliveryLease;
  /** Refuses with `store-unavailable` unless the store answers. */
  checkStore(): Promise<unknown>;
  /** Answers the requests that wait and takes no more due work. Other requests can still finish. */
  beginDrain(): void;
  close(): Promise<void>;
}

/** On top of its thinking time, for the queue and the commit. */
const REPLY_GRACE_MS = 2500;

export function startService(parts: ServiceParts): Service {
  const { driver, catalog, messages, log, thinkMs, maxThinkMs, timeZone, pairLimit, publicUrl } = parts;
  const limits = { ...parts.limits, replyMs: thinkMs + REPLY_GRACE_MS };
  const stores = new Map(parts.apps.map((app) => [app, new AppStore(driver, new Keys(parts.keyPrefix, app), limits)]));
  const metrics = new Metrics();
  const dictionaries = openDictionaries(parts.dictionaries);
  const workerData = { dictionaries: parts.dictionaries, games: parts.games };
  const pool = new ThinkingPool({ size: parts.pool, workerData, catalog, dictionaries, metrics, log });
  const waiters = new Waiters((listener) => driver.subscribe(listener), metrics);
  const background = new Background(log);
  const now = (): number => Date.now() + parts.clock.shiftMs;
  const context: Context = {
    now,
    newSeed: parts.newSeed,
    store: (app) => stores.get(app)!,
    features: parts.features,
    replying: new Set(),
    outages: new Map(),
    runDueNow: (app, item) => background.run(runDue(context, app, item)),
    ...{ catalog, dictionaries, pool, background, waiters, metrics, log },
    ...{ limits, thinkMs, maxThinkMs, timeZone, pairLimit, publicUrl },
  };
  const pictures = createPictures(messages);
  for (const app of parts.apps) startDueWork(context, app);

  return {
    ...context,
    messages,
    pictures,
    commands: new Commands(context),
    games: new Games(context),
    rooms: new Rooms(context),
    tokens: new Tokens(context),
    feed: new Feed(context),
    receipts: new Receipts(context),
    reference: new Reference(context),
    deliveryLease: (app, receiver) => new DeliveryLease(context, app, receiver),
    settle: () => settle(context, parts.apps),
    checkStore: () => driver.ping(),
    beginDrain() {
      background.stop();
      waiters.release();
    },
    async close() {
      background.stop();
      // Replies that have yet to be thought of are left to their due times.
      await Promise.all([pool.close(), background.finished()]);
    },
  };
}
