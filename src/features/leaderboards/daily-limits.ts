import type { Game } from '../../core/play/game.js';
import { spanAround } from '../../core/play/periods.js';
import { playerIdsOf } from '../../core/play/seats.js';
import type { Context } from '../../core/service/context.js';
import { digest } from '../../core/store/receipts.js';
import type { Transaction } from '../../core/store/transaction.js';
import type { BoardsOfGame, MixedBoard } from './boards-of-game.js';
import type { Outcome } from './rules/outcomes.js';
import { scopesOf, type Scope } from './scopes.js';

/** How often something has counted today, and how often it may. */
export interface Counter {
  key: string;
  count: number;
  limit: number;
  endsAt: number;
}

export const isUsedUp = (counter: Counter | null): boolean => counter !== null && counter.count >= counter.limit;

export function planCount(tx: Transaction, counter: Counter | null, change: 1 | -1): void {
  if (counter && counter.endsAt > tx.now())
    tx.set(counter.key, String(Math.max(0, counter.count + change)), counter.endsAt - tx.now());
}

/** `null` where there is no limit. A tournament's games have none, since their players did not choose each other. */
async function readCounter(tx: Transaction, game: Game, scope: Scope, subject: unknown[]): Promise<Counter | null> {
  const { limit, zone, room } = scope;
  if (limit === null || game.setup.tournamentId) return null;
  const day = spanAround('day', game.finishedAt ?? tx.now(), zone);
  const key = tx.keys.named('pair', day.date, digest(JSON.stringify([room, ...subject])));
  return { key, count: Number(await tx.get(key)), limit, endsAt: day.end };
}

/** Games between these same people. */
export async function pairCounter(tx: Transaction, game: Game, scope: Scope): Promise<Counter | null> {
  const ids = playerIdsOf(game);
  return ids.length < 2 ? null : readCounter(tx, game, scope, ids.sort());
}

/**
 * One player's wins over one computer level, on each board that mixes opponents: their game's, and that of all games. A
 * game for one mixes nothing on its own board.
 */
export async function winCounters(
  tx: Transaction,
  game: Game,
  { scope, rating: { type, rules } }: BoardsOfGame,
  { playerId, tally, against }: Outcome,
): Promise<Record<MixedBoard, Counter | null>> {
  if (tally !== 'won' || against === 'person') return { game: null, all: null };
  const isAlone = against === null && !game.players.some(({ computer }) => computer);
  const [own, all] = await Promise.all([
    isAlone ? null : readCounter(tx, game, scope, [{ playerId, against, type, rules }]),
    readCounter(tx, game, scope, [{ playerId, against: isAlone ? type : against }]),
  ]);
  return { game: own, all };
}

/**
 * Judged as a game starts, so that its players know, and again as it ends, since they may play several at once. A game
 * in a room is ranked for as long as the room's own limit allows.
 */
export async function withPairLimit(context: Context, tx: Transaction, game: Game): Promise<Game> {
  if (game.unrankedReason !== null || game.status === 'waiting' || game.result?.reason === 'aborted') return game;
  if (playerIdsOf(game).length < 2) return game;
  const [app, room] = await scopesOf(context, tx, game);
  const counter = await pairCounter(tx, game, room?.hasOwnLimit ? room : app!);
  return isUsedUp(counter) ? { ...game, unrankedReason: 'pair-limit' } : game;
}
