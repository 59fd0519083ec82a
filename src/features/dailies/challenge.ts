import type { Options } from '../../core/play/game.js';
import { rankingKey } from '../../core/play/options.js';
import { weekdayOf } from '../../core/play/periods.js';
import type { Context } from '../../core/service/context.js';
import { transact } from '../../core/service/transact.js';
import type { AppStore } from '../../core/store/app-store.js';
import type { GameModule } from '../../games/module.js';
import { createRandom } from '../../games/random.js';
import { Refusal } from '../../games/refusal.js';
import { gridSeen } from '../fair-play/index.js';
import { planChallenge, readChallenge, wasUsed, type StoredChallenge } from './store.js';

const MOST_TRIES = 30;
/** A small word list runs out of new answers, and a repeat is better than no challenge. */
const TRIES_BEFORE_A_REPEAT = 20;

function puzzleGrid(
  { dictionaries }: Context,
  module: GameModule,
  options: Options,
  challenge: unknown,
): readonly string[] | undefined {
  if (!module.board) return undefined;
  const {
    computers,
    moves = [],
    ...begun
  } = module.daily!.begin(options, challenge, { random: createRandom(''), dictionaries });
  const table = { ...begun, moves, seatCount: computers.length, left: [] };
  return gridSeen(module, { ...table, state: module.view(table, null, false) })?.rows;
}

/** A challenge's seed is random and is kept nowhere, so nothing but the stored challenge gives the answer. */
async function prepare(
  context: Context,
  app: string,
  module: GameModule,
  options: Options,
  date: string,
): Promise<StoredChallenge> {
  const id = { type: module.type, rules: rankingKey(module, options), date };
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const task = { type: module.type, options, weekday: weekdayOf(date), thinkMs: context.thinkMs, repeatable: true };
    const made = await context.pool.think({ app }, { ...task, kind: 'daily', seed: context.newSeed() });
    if (!made || (tries <= TRIES_BEFORE_A_REPEAT && (await wasUsed(context.store(app), id, made.identity)))) continue;
    const stored = { challenge: made.challenge, grid: puzzleGrid(context, module, options, made.challenge) };
    return transact<StoredChallenge, StoredChallenge | null>(
      context,
      { app },
      {
        load: (tx) => readChallenge(tx, id),
        decide(tx, first) {
          if (!first) planChallenge(tx, id, stored, made.identity);
          return { result: first ?? stored };
        },
      },
    );
  }
  throw new Refusal('overloaded', "Today's challenge could not be made yet. Try again shortly.");
}

const preparing = new WeakMap<AppStore, Map<string, Promise<StoredChallenge>>>();

/** The app's challenge of that day, which is made when it is first wanted. */
export async function challengeOf(
  context: Context,
  app: string,
  module: GameModule,
  options: Options,
  date: string,
): Promise<StoredChallenge> {
  const rules = rankingKey(module, options);
  const store = context.store(app);
  const stored = await readChallenge(store, { type: module.type, rules, date });
  if (stored) return stored;
  const underWay = preparing.get(store) ?? preparing.set(store, new Map()).get(store)!;
  const key = `${module.type} ${rules} ${date}`;
  if (!underWay.has(key))
    underWay.set(
      key,
      prepare(context, app, module, options, date).finally(() => underWay.delete(key)),
    );
  return underWay.get(key)!;
}
