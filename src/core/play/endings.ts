import type { Ending, Seat } from '../../games/module.js';
import { isCooperative } from '../../games/places.js';
import { Refusal } from '../../games/refusal.js';
import { seatsInPlay, seatsToMove, withRoundSettled } from '../../games/turns.js';
import { closed, ended, revealed, revised, settle } from './advance.js';
import { chargeBanks, firstToRunOut, keepTimer } from './clock.js';
import {
  isFree,
  isOfficial,
  isUnderWay,
  moversOf,
  seatedPeople,
  tableOf,
  type Game,
  type PlayContext,
  type Step,
} from './game.js';
import { requirePlaying, requireUnfinished } from './guards.js';
import { abortedResult, sidesOf } from './places.js';
import { playedAgain } from './replay.js';

/** Whether the rest would play on without these seats: two sides where there are turns, and a person among them. */
function outlasts(game: Game, leavers: readonly Seat[]): boolean {
  const staying = seatsInPlay(tableOf(game)).filter((seat) => !leavers.includes(seat));
  const sides = isCooperative(game.teams) ? staying : staying.map((seat) => sidesOf(game)[seat]);
  return new Set(sides).size >= (isFree(game) ? 1 : 2) && staying.some((seat) => !game.players[seat]!.computer);
}

/**
 * A round that waited only for those who have left is played again without them, so that the rules see its last move
 * as the last.
 */
function withoutWaitingForLeavers(game: Game, { catalog, dictionaries }: PlayContext): Game {
  if (!game.round) return game;
  const module = catalog.get(game.type);
  const { round, ...table } = withRoundSettled(module, tableOf(game));
  if (round) return { ...game, round };
  const began = {
    ...table,
    options: game.options,
    position: game.round.position,
    moves: game.moves.slice(0, game.round.firstMove),
  };
  const count = game.moves.findLastIndex(({ seat }) => !game.left.includes(seat)) + 1;
  try {
    return { ...game, round, position: playedAgain(game, module, began, count, dictionaries).position };
  } catch (error) {
    // A move may have named one of the leavers, and stands as it was played.
    if (error instanceof Refusal) return { ...game, round };
    throw error;
  }
}

/** The rules may have nobody to move without those who left. */
function canGoOn(game: Game, { catalog }: PlayContext): boolean {
  const [module, table] = [catalog.get(game.type), tableOf(game)];
  return !module.toMove || module.ending(table) !== null || seatsToMove(module, table).length > 0;
}

/** Those who stay share first place, but a team that cannot play on without its leavers has lost with them. */
function walkover({ teams }: Game, leavers: readonly Seat[], reason: string): Ending {
  if (!teams || isCooperative(teams)) return { reason, winner: null };
  return { reason, places: teams.map((team) => (leavers.some((seat) => teams[seat] === team) ? 2 : 1)) };
}

function dropOut(game: Game, seats: Seat[], reason: 'resigned' | 'timeout' | 'forfeit', context: PlayContext): Step {
  const without = revised(chargeBanks(game, context), { left: [...game.left, ...seats], offer: null });
  const rest = outlasts(game, seats) && withoutWaitingForLeavers(without, context);
  if (rest && canGoOn(rest, context)) {
    const step = settle(
      rest,
      seats.map((seat) => ({ type: 'game.left', seat })),
      context,
    );
    const isSameTurn =
      step.game.status === 'active' &&
      !!rest.round === !!game.round &&
      moversOf(step.game).every((seat) => moversOf(game).includes(seat));
    if (!isSameTurn) return step;
    return { ...step, game: keepTimer({ ...step.game, roundVersion: game.roundVersion }, game.timer, context) };
  }
  const isLast = without.left.length === game.players.length;
  const ending: Ending = isLast ? { reason, failed: true } : walkover(game, seats, reason);
  // Those who go together with nobody left share their place.
  const step = ended(isLast && seats.length > 1 ? { ...without, left: game.left } : without, ending, [], context);
  return { ...step, game: { ...step.game, left: game.left } };
}

export function resign(game: Game, seat: Seat, context: PlayContext): Step {
  requirePlaying(game, seat);
  return dropOut(game, [seat], 'resigned', context);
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
  if (isUnderWay(game, !isFree(game)) && !moversOf(game).some((seat) => game.bannedSeats?.includes(seat))) {
    throw new Refusal('abort-not-allowed', 'Both sides have moved. Resign, or have the app send "force": true.');
  }
  return forceAbort(game, context);
}

/** The deadline has passed. A computer never loses on time. */
export function runOutOfTime(game: Game, context: PlayContext): Step {
  const late = firstToRunOut(game);
  if (game.status === 'waiting' || (late.length === 0 && !isFree(game))) return forceAbort(game, context);
  const { timer } = context.catalog.get(game.type);
  if (timer) return ended(revised(game), timer.ending(tableOf(game)), [], context);
  const keptOthersWaiting =
    game.round !== undefined && seatedPeople(game).some((seat) => !moversOf(game).includes(seat));
  const counts =
    isOfficial(game) || isUnderWay(game, !isFree(game)) || keptOthersWaiting || (!isFree(game) && outlasts(game, late));
  if (!counts) return forceAbort(game, context);
  if (isFree(game)) return ended(revised(game), { reason: 'timeout', failed: true }, [], context);
  return dropOut(game, late, 'timeout', context);
}

/** Takes out of an unfinished game somebody who is erased, or banned from its tournament. It is called off unless others depend on it. */
export function expel(game: Game, seat: Seat, context: PlayContext): Step {
  if (game.left.includes(seat)) return { game: revised(game), events: [] };
  const goesOn = game.status === 'active' && context.catalog.canPlay(game) && outlasts(game, [seat]);
  return goesOn || game.setup.tournamentId ? dropOut(game, [seat], 'forfeit', context) : forceAbort(game, context);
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
