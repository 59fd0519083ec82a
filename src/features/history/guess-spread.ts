import type { Schema } from '../../contract/index.js';
import type { Game } from '../../core/play/game.js';
import type { AppStore } from '../../core/store/app-store.js';
import type { Transaction } from '../../core/store/transaction.js';

const FAILED = 0;
const USUAL_TRIES = 6;

/** Counts a ranked or daily game in which one player, unassisted, had a number of `guesses` to find a word. */
export function planGuessSpread(tx: Transaction, game: Game, change: 1 | -1): void {
  const { options, players, result, moves, unrankedReason, assisted } = game;
  const id = players[0]!.id;
  const counts = (unrankedReason === null || unrankedReason === 'daily') && !assisted && result!.reason !== 'aborted';
  if (options.guesses === undefined || options.shared || id === undefined || !counts || moves.length === 0) return;
  tx.hincrby(tx.keys.stats(id), `tries:${result!.winner === 0 ? moves.length : FAILED}`, change);
}

export async function readGuessSpread(store: AppStore, playerId: string): Promise<Schema<'GuessSpread'>> {
  const fields = Array.from({ length: USUAL_TRIES + 1 }, (_, tries) => `tries:${tries}`);
  const [failed = 0, ...solved] = (await store.hmget(store.keys.stats(playerId), fields)).map(Number);
  return { solved, failed };
}
