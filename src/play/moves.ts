import { rulesOf } from '../games/catalog.js';
import { Refusal } from '../games/refusal.js';
import { type MoveInput, type Seat, withSeat } from '../games/module.js';
import { revised, settle, unchanged } from './advance.js';
import { type Game, hasComputer, iso, type Circumstances, type Step, toolsFor } from './game.js';
import { requireTurn } from './guards.js';

export function makeMove(game: Game, seat: Seat, input: MoveInput, moment: Circumstances): Step {
  requireTurn(game, seat);
  const { position, move } = rulesOf(game.type).play(game, input, toolsFor(game, 'deal', moment));
  const moved = revised(game, {
    position,
    moves: [...game.moves, { ...move, at: iso(moment.now) }],
    hasMoved: withSeat(game.hasMoved, seat, true),
    offer: null,
  });
  return settle(moved, [{ type: 'game.moved', seat, move: move.move, action: move.action }], moment);
}

export function takeHint(game: Game, seat: Seat): Step {
  requireTurn(game, seat);
  if (hasComputer(game))
    return game.assisted ? unchanged(game) : { game: revised(game, { assisted: true }), events: [] };
  if (game.unrankedReason === null) {
    throw new Refusal('hint-not-allowed', 'Between two people, hints need a game created with "ranked": false.');
  }
  return unchanged(game);
}
