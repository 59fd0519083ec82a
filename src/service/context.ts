import type { Logger } from 'pino';
import type { Dictionaries } from '../games/words/dictionary.js';
import type { PlayLimits } from '../play/game.js';
import type { AppStore } from '../store/app-store.js';
import type { Metrics } from './metrics.js';
import type { ThinkingPool } from './thinking/pool.js';
import type { Waiters } from './waiters.js';

/** What the use cases are built from. */
export interface Context {
  store(app: string): AppStore;
  dictionaries: Dictionaries;
  pool: ThinkingPool;
  /** The games that this instance is replying in, so that its due work does not think about them too. */
  replying: Set<string>;
  waiters: Waiters;
  metrics: Metrics;
  log: Logger;
  limits: PlayLimits;
  thinkMs: number;
  maxThinkMs: number;
  /** Goes before the links in a game, and may be empty. */
  publicUrl: string;
}
