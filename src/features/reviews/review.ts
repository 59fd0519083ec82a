import type { Schema } from '../../contract/index.js';
import { DAILY_GRACE_MS } from '../../core/play/clock.js';
import type { Game } from '../../core/play/game.js';
import { tablesOf } from '../../core/play/replay.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { requireGame } from '../../core/service/games/change-game.js';
import { allowHelpIn } from '../../core/service/games/help.js';
import { viewerOf } from '../../core/service/tokens/seating.js';
import { inTransaction } from '../../core/service/transact.js';
import type { AppStore } from '../../core/store/app-store.js';
import { readGame } from '../../core/store/games.js';
import type { Keys } from '../../core/store/keys.js';
import type { GameModule, Seat } from '../../games/module.js';
import { invalidField, Refusal } from '../../games/refusal.js';
import { turningPointOf, verdictsOn } from './verdicts.js';

type Review = Schema<'Review'>;

/** A whole game is analysed in about this long, within the limits for one position. */
const BUDGET_MS = 4000;
const THINK_MS = { least: 10, most: 200 };
const MOST_MOVES = 400;
/** A smaller fall is no fault: two short searches may disagree by that much. */
const INACCURACY = 0.08;

const keyOf = (keys: Keys, gameId: string): string => keys.named('review', gameId);

/** Searches are limited by positions and not by time, so the same game always gets the same review. */
async function analyseGame(context: Context, call: Call, module: GameModule, game: Game): Promise<Review> {
  const tables = tablesOf(game, module, context.dictionaries);
  const thinkMs = Math.min(THINK_MS.most, Math.max(THINK_MS.least, Math.round(BUDGET_MS / tables.length)));
  const judged: { seat: Seat; best: string; chance: number }[] = [];
  for (const table of tables.filter((each) => !module.ending(each))) {
    const seat = module.turn!(table);
    const seen = { ...table, position: undefined, state: module.view(table, seat, false) };
    const task = { kind: 'analysis', type: game.type, seen, seat, seed: 'review', thinkMs, repeatable: true } as const;
    const { move, winChance } = (await context.pool.think({ app: call.app, token: call.token }, task)).best[0]!;
    judged.push({ seat, best: move, chance: seat === 0 ? winChance : 1 - winChance });
  }
  const { winner } = game.result!;
  const lastChance = judged[game.moves.length]?.chance ?? (winner === null ? 0.5 : 1 - winner);
  const played = game.moves.map(({ move, action }, index) => ({ ...judged[index]!, move: (move ?? action)! }));
  const verdicts = verdictsOn(played, lastChance);

  const moves = verdicts.map(({ seat, move, best, before, after, fault }): Review['moves'][number] => {
    const judgement =
      fault ?? (Math.abs(before - after) >= INACCURACY ? 'inaccuracy' : move === best ? 'best' : 'good');
    const isFault = judgement !== 'best' && judgement !== 'good';
    const winChance = Math.round(1000 * (seat === 0 ? after : 1 - after)) / 1000;
    return { move, seat, winChance, better: isFault ? best : null, judgement };
  });
  const turningPoint = turningPointOf(verdicts, lastChance);
  if (turningPoint !== null) moves[turningPoint]!.better = verdicts[turningPoint]!.best;
  return { moves, turningPoint };
}

function requireReviewable(game: Game, module: GameModule, now: number): void {
  if (!module.board || !module.turn || game.players.length !== 2 || game.moves.length > MOST_MOVES)
    throw invalidField('/id', `must be a board game of two, with ${MOST_MOVES} moves at most.`);
  if (game.status !== 'finished') throw new Refusal('game-not-over', 'A game is reviewed when it is over.');
  if (now < (game.setup.daily?.endsAt ?? -Infinity) + DAILY_GRACE_MS)
    throw new Refusal('forbidden', 'A daily game is reviewed when its day is over, since that gives its answer away.');
}

const underWay = new WeakMap<AppStore, Map<string, Promise<Review>>>();

/** Made when it is first asked for, and kept as long as the game. */
export async function getReview(context: Context, call: Call, id: string): Promise<Review> {
  const store = context.store(call.app);
  const [stored, found, now] = await Promise.all([store.get(keyOf(store.keys, id)), readGame(store, id), store.now()]);
  const game = requireGame(found);
  const module = context.catalog.get(game.type);
  viewerOf(call, game, {});
  requireReviewable(game, module, now);
  await allowHelpIn(context, call, game, null);
  if (stored) return JSON.parse(stored) as Review;

  async function make(): Promise<Review> {
    const review = await analyseGame(context, call, module, game);
    return inTransaction(context, { app: call.app }, async (tx) => {
      const first = await tx.get(keyOf(tx.keys, id));
      if (first) return JSON.parse(first) as Review;
      tx.set(
        keyOf(tx.keys, id),
        JSON.stringify(review),
        Math.max(1, game.finishedAt! + store.limits.retentionMs - tx.now()),
      );
      return review;
    });
  }
  const making = underWay.get(store) ?? underWay.set(store, new Map()).get(store)!;
  if (!making.has(id))
    making.set(
      id,
      make().finally(() => making.delete(id)),
    );
  return making.get(id)!;
}
