import { Refusal } from '../games/refusal.js';
import { otherSeat, type Seat } from '../games/module.js';
import { endWith, revised } from './advance.js';
import {
  bothHaveMoved,
  computerOnTurn,
  type Game,
  type Circumstances,
  type Pair,
  type Player,
  type Step,
  turnOf,
} from './game.js';
import { requireActive, requireUnfinished } from './guards.js';

export function resign(game: Game, seat: Seat, moment: Circumstances): Step {
  requireActive(game);
  return endWith(game, { winner: otherSeat(seat), reason: 'resigned' }, moment);
}

export function forceAbort(game: Game, moment: Circumstances): Step {
  requireUnfinished(game);
  return endWith(game, { winner: null, reason: 'aborted' }, moment);
}

export function abort(game: Game, moment: Circumstances): Step {
  requireUnfinished(game);
  if (bothHaveMoved(game)) {
    throw new Refusal('abort-not-allowed', 'Both sides have moved. Resign, or have the app send "force": true.');
  }
  return forceAbort(game, moment);
}

/** The deadline has passed. A computer never loses on time. */
export function runOutOfTime(game: Game, moment: Circumstances): Step {
  const seat = turnOf(game);
  if (seat === null || !bothHaveMoved(game) || computerOnTurn(game)) return forceAbort(game, moment);
  return endWith(game, { winner: otherSeat(seat), reason: 'timeout' }, moment);
}

/** Leaves a guest where the player was, and calls the game off if it is not over. */
export function erasePlayer(game: Game, id: string, moment: Circumstances): Step {
  const players = game.players.map((player) =>
    (player.id ?? player.reservedFor) === id ? {} : player,
  ) as Pair<Player>;
  if (game.status === 'finished') return { game: revised(game, { players }), events: [] };
  return forceAbort({ ...game, players }, moment);
}
