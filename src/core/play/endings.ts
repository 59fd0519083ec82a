import { seatsUpTo, type Seat } from '../../games/module.js';
import { Refusal } from '../../games/refusal.js';
import { closed, ended, revealed, revised, settle } from './advance.js';
import { chargeBank } from './clock.js';
import { isComputersTurn, isOfficial, isUnderWay, tableOf, type Game, type PlayContext, type Step } from './game.js';
import { requirePlaying, requireUnfinished } from './guards.js';
import { abortedResult } from './places.js';

const seatsInPlay = ({ players, left }: Game): Seat[] =>
  seatsUpTo(players.length).filter((seat) => !left.includes(seat));

/** Whether the rest would play on without the seat: two of them where there are turns, and a person among them. */
function outlasts(game: Game, seat: Seat): boolean {
  const staying = seatsInPlay(game).filter((each) => each !== seat);
  return staying.length >= (game.turn === null ? 1 : 2) && staying.some((each) => !game.players[each]!.computer);
}

function dropOut(game: Game, seat: Seat, reason: 'resigned' | 'timeout' | 'forfeit', context: PlayContext): Step {
  const charged = seat === game.turn ? chargeBank(game, context, { hasMoved: false }) : game;
  const without = revised(charged, { left: [...game.left, seat], offer: null });
  if (outlasts(game, seat)) {
    const step = settle(without, [{ type: 'game.left', seat }], context);
    // Somebody else's leaving gives the seat on turn no fresh time.
    const isSameTurn = step.game.status === 'active' && step.game.turn === game.turn;
    return isSameTurn ? { ...step, game: { ...step.game, timer: game.timer } } : step;
  }
  const isLast = seatsInPlay(without).length === 0;
  const step = ended(without, isLast ? { reason, failed: true } : { reason, winner: null }, [], context);
  return { ...step, game: { ...step.game, left: game.left } };
}

export function resign(game: Game, seat: Seat, context: PlayContext): Step {
  requirePlaying(game, seat);
  return dropOut(game, seat, 'resigned', context);
}

export function forceAbort(game: Game, context: PlayContext): Step {
  requireUnfinished(game);
  return closed(revised(revealed(game, context), { result: abortedResult(game) }), [], context);
}

/** The game's module has failed, so it is asked nothing more. */
export function abortForFault(game: Game, context: PlayContext): Step {
  return closed(revised(game, { result: { ...abortedResult(game), fault: true } }), [], context);
}

export function abort(game: Game, context: PlayContext): Step {
  requireUnfinished(game);
  if (isOfficial(game)) throw new Refusal('abort-not-allowed', 'This game must be played out. Play on, or resign.');
  // Nobody need wait for a player who has been banned.
  if (isUnderWay(game, game.turn !== null) && !(game.turn !== null && game.bannedSeats?.includes(game.turn))) {
    throw new Refusal('abort-not-allowed', 'Both sides have moved. Resign, or have the app send "force": true.');
  }
  return forceAbort(game, context);
}

/** The deadline has passed. A computer never loses on time. */
export function runOutOfTime(game: Game, context: PlayContext): Step {
  if (game.status === 'waiting' || isComputersTurn(game)) return forceAbort(game, context);
  const { timer } = context.catalog.get(game.type);
  if (timer) return ended(revised(game), timer.ending(tableOf(game)), [], context);
  const { turn } = game;
  const counts = isOfficial(game) || isUnderWay(game, turn !== null) || (turn !== null && outlasts(game, turn));
  if (!counts) return forceAbort(game, context);
  if (turn === null) return ended(revised(game), { reason: 'timeout', failed: true }, [], context);
  return dropOut(game, turn, 'timeout', context);
}

/** Takes out of an unfinished game somebody who is erased, or banned from its tournament. It is called off unless others depend on it. */
export function expel(game: Game, seat: Seat, context: PlayContext): Step {
  if (game.left.includes(seat)) return { game: revised(game), events: [] };
  const goesOn = game.status === 'active' && context.catalog.canPlay(game) && outlasts(game, seat);
  return goesOn || game.setup.tournamentId ? dropOut(game, seat, 'forfeit', context) : forceAbort(game, context);
}

/** Leaves a guest where the player was. */
export function erasePlayer(game: Game, id: string, context: PlayContext): Step {
  const seats = game.players.flatMap((player, seat) => ((player.id ?? player.reservedFor) === id ? seat : []));
  const players = game.players.map((player, seat) => (seats.includes(seat) ? {} : player));
  const origins = game.origins?.map((origin, seat) => (seats.includes(seat) ? null : origin));
  const erased = { ...game, players, origins };
  if (game.status === 'finished') return { game: revised(erased), events: [] };
  return seats.length === 1 ? expel(erased, seats[0]!, context) : forceAbort(erased, context);
}
