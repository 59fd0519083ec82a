import type { Logger } from 'pino';
import type { PlayLimits } from '../play/game.js';
import type { RedisAddress } from '../store/address.js';
import type { Connection } from '../store/connection.js';
import { changesChannel, Keys } from '../store/keys.js';
import type { StoreLimits } from '../store/app-store.js';
import { Subscription } from '../store/subscription.js';
import { Commands } from './commands.js';
import type { Context } from './context.js';
import { openDictionaries, type SharedDictionaries } from './dictionaries/index.js';
import { DueWork } from './due-work.js';
import { Feed } from './feed.js';
import { Games } from './games.js';
import { Leaderboards } from './leaderboards.js';
import { Metrics } from './metrics.js';
import { createPictures } from './pictures/index.js';
import { Players } from './players.js';
import { Receipts } from './receipts.js';
import { Reference } from './reference.js';
import { Rooms } from './rooms.js';
import { type PoolSize, ThinkingPool } from './thinking/pool.js';
import { Waiters } from './waiters.js';

export interface ServiceParts {
  redis: Connection;
  address: RedisAddress;
  dictionaries: SharedDictionaries;
  log: Logger;
  apps: readonly string[];
  keyPrefix: string;
  publicUrl: string;
  pool: PoolSize;
  thinkMs: number;
  maxThinkMs: number;
  limits: PlayLimits & Omit<StoreLimits, 'replyMs'>;
}

export interface Service {
  commands: Commands;
  games: Games;
  leaderboards: Leaderboards;
  players: Players;
  rooms: Rooms;
  feed: Feed;
  receipts: Receipts;
  reference: Reference;
  pictures: ReturnType<typeof createPictures>;
  metrics: Metrics;
  /** Refuses with `store-unavailable` unless Redis answers. */
  checkStore(): Promise<unknown>;
  /** Answers the requests that wait and takes no more due work. Other requests can still finish. */
  beginDrain(): void;
  close(): Promise<void>;
}

/** On top of its thinking time, for the queue and the commit. */
const REPLY_GRACE_MS = 2500;

export function startService(parts: ServiceParts): Service {
  const { redis, log, keyPrefix, thinkMs, maxThinkMs, publicUrl } = parts;
  const limits = { ...parts.limits, replyMs: thinkMs + REPLY_GRACE_MS };
  const spaces = new Map(parts.apps.map((app) => [app, { redis, keys: new Keys(keyPrefix, app), limits }]));
  const metrics = new Metrics();
  const dictionaries = openDictionaries(parts.dictionaries);
  const pool = new ThinkingPool(parts.pool, parts.dictionaries, dictionaries, metrics, log);
  const waiters = new Waiters(
    (listener) => new Subscription(parts.address, changesChannel(keyPrefix), listener),
    metrics,
  );
  const context: Context = {
    store: (app) => spaces.get(app)!,
    replying: new Set(),
    ...{ dictionaries, pool, waiters, metrics, log, limits, thinkMs, maxThinkMs, publicUrl },
  };
  const pictures = createPictures();
  const dueWork = new DueWork(context);
  dueWork.start(parts.apps);

  return {
    commands: new Commands(context),
    games: new Games(context),
    leaderboards: new Leaderboards(context),
    players: new Players(context),
    rooms: new Rooms(context),
    feed: new Feed(context),
    receipts: new Receipts(context),
    reference: new Reference(context),
    pictures,
    metrics,
    checkStore: () => redis.ping(),
    beginDrain() {
      waiters.release();
      void dueWork.stop();
    },
    async close() {
      await dueWork.stop();
      await Promise.all([pool.close(), pictures.close()]);
    },
  };
}
