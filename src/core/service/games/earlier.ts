import { invalidField } from '../../../games/refusal.js';
import type { Game } from '../../play/game.js';
import { tableAfter } from '../../play/replay.js';
import type { Context } from '../context.js';

/** A board game as it stood after so many moves, for showing and analysing. It is never stored. */
export function gameAtMove({ catalog, dictionaries }: Context, game: Game, count: number): Game {
  if (count >= game.moves.length) return game;
  const module = catalog.get(game.type);
  if (!module.board || game.setup.daily || game.left.length > 0) {
    throw invalidField('/atMove', 'is only for a board game that is not a daily one, and that nobody left midway.');
  }
  const { position } = tableAfter(game, module, count, dictionaries);
  const earlier = { position, moves: game.moves.slice(0, count), turn: game.moves[count]!.seat };
  return { ...game, ...earlier, status: 'active', result: null, offer: null, timer: null, finishedAt: null };
}
