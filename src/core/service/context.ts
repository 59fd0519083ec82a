import type { Logger } from 'pino';
import type { Catalog } from '../../games/catalog.js';
import { avoiding, type Dictionaries } from '../../games/words/dictionary.js';
import type { Feature } from '../feature.js';
import type { Outage } from '../play/clock.js';
import type { Game, PlayContext, PlayLimits } from '../play/game.js';
import type { AppStore } from '../store/app-store.js';
import type { DueItem } from '../store/due.js';
import type { Transaction } from '../store/transaction.js';
import type { Background } from './background.js';
import type { Call } from './call.js';
import type { Metrics } from './metrics.js';
import { deniedWordsIn } from './rooms/settings.js';
import type { ThinkingPool } from './thinking/pool.js';
import type { Waiters } from './waiters.js';

/** What the use cases are built from. */
export interface Context {
  store(app: string): AppStore;
  /** This instance's time, for what is only shown. A decision takes the store's, from its transaction. */
  now(): number;
  /** What a deal, a toss or a puzzle is made from. Nobody must be able to guess it. */
  newSeed(): string;
  features: readonly Feature[];
  catalog: Catalog;
  dictionaries: Dictionaries;
  pool: ThinkingPool;
  /** The games that this instance is replying in, so that its due work does not think about them too. */
  replying: Set<string>;
  /** By app, as the last poll for due work found them. */
  outages: Map<string, readonly Outage[]>;
  background: Background;
  /** Does due work at once, without waiting for the next poll. */
  runDueNow(app: string, item: DueItem): void;
  waiters: Waiters;
  metrics: Metrics;
  log: Logger;
  limits: PlayLimits;
  thinkMs: number;
  maxThinkMs: number;
  /** Where days turn, outside rooms that have a zone of their own. */
  timeZone: string;
  pairLimit: number | null;
  /** Goes before the links in a game, and may be empty. */
  publicUrl: string;
}

export function playContextAt(
  { catalog, dictionaries, limits, outages }: Context,
  app: string,
  now: number,
  delayMs = 0,
): PlayContext {
  return { now, delayMs, outages: outages.get(app) ?? [], catalog, dictionaries, limits };
}

export function playContextOf(context: Context, tx: Transaction, call?: Call): PlayContext {
  const delayMs = call?.timings ? Math.floor(performance.now() - call.timings.started) : 0;
  return playContextAt(context, tx.keys.app, tx.now(), delayMs);
}

/** For a change to this game, whose rules then neither count nor list the words that its room has denied. */
export async function playContextFor(
  context: Context,
  tx: Transaction,
  game: Game | null,
  call?: Call,
): Promise<PlayContext> {
  const module = game && context.catalog.find(game.type);
  const denied = module && game.status === 'active' ? await deniedWordsIn(tx, module, game.setup) : [];
  return { ...playContextOf(context, tx, call), dictionaries: avoiding(context.dictionaries, denied) };
}
