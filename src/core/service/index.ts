import type { Catalog } from '../../games/catalog.js';
import type { Dictionaries } from '../../games/words/dictionary.js';
import type { PlayLimits } from '../play/game.js';
import type { Messages } from '../render/messages/index.js';
import { AppStore, type StoreLimits } from '../store/app-store.js';
import type { Clock } from '../store/clock.js';
import type { Driver } from '../store/drivers/driver.js';
import { Keys } from '../store/keys.js';
import { Background } from './background.js';
import type { Context } from './context.js';
import { Dailies } from '../../features/dailies/service.js';
import { openDictionaries, type SharedDictionaries } from './dictionaries/index.js';
import { attend, settle, type Settled, startDueWork } from './due-work.js';
import { DeliveryLease } from './events/delivery-leases.js';
import { Feed } from './events/feed.js';
import { FEATURES } from '../../features/index.js';
import { Commands } from './games/commands.js';
import { Games } from './games/reads.js';
import { Leaderboards } from '../../features/leaderboards/reading.js';
import { Metrics } from './metrics.js';
import { Moderation } from '../../features/moderation/service.js';
import { createPictures, type Pictures } from './pictures/index.js';
import { Players } from '../../features/leaderboards/player-stats.js';
import { Receipts } from './receipts.js';
import { Reference } from './reference.js';
import { Rooms } from './rooms/index.js';
import { Seeks } from '../../features/seeks/service.js';
import { type PoolSize, ThinkingPool } from './thinking/pool.js';
import { Tokens } from './tokens/index.js';
import { Tournaments } from '../../features/tournaments/service.js';
import { Waiters } from './waiters.js';

export interface ServiceParts extends Pick<
  Context,
  'catalog' | 'log' | 'thinkMs' | 'maxThinkMs' | 'timeZone' | 'pairLimit' | 'publicUrl'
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

export interface Service {
  catalog: Catalog;
  dictionaries: Dictionaries;
  messages: Messages;
  commands: Commands;
  games: Games;
  dailies: Dailies;
  leaderboards: Leaderboards;
  moderation: Moderation;
  players: Players;
  rooms: Rooms;
  seeks: Seeks;
  tournaments: Tournaments;
  tokens: Tokens;
  feed: Feed;
  receipts: Receipts;
  reference: Reference;
  pictures: Pictures;
  metrics: Metrics;
  background: Background;
  /** This instance's time, in milliseconds. Use it in place of `Date.now()`. */
  now: () => number;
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
    store: (app) => stores.get(app)!,
    features: FEATURES,
    replying: new Set(),
    outages: new Map(),
    attendNow: (app, item) => background.run(attend(context, app, item)),
    ...{ catalog, dictionaries, pool, background, waiters, metrics, log },
    ...{ limits, thinkMs, maxThinkMs, timeZone, pairLimit, publicUrl },
  };
  const pictures = createPictures(messages);
  for (const app of parts.apps) startDueWork(context, app);

  return {
    ...{ catalog, dictionaries, messages, pictures, metrics, background },
    commands: new Commands(context),
    games: new Games(context),
    dailies: new Dailies(context),
    leaderboards: new Leaderboards(context),
    moderation: new Moderation(context),
    players: new Players(context),
    rooms: new Rooms(context),
    seeks: new Seeks(context),
    tournaments: new Tournaments(context),
    tokens: new Tokens(context),
    feed: new Feed(context),
    receipts: new Receipts(context),
    reference: new Reference(context),
    deliveryLease: (app, receiver) => new DeliveryLease(context, app, receiver),
    now,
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
