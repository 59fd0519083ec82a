import type { Schema } from '../../contract/index.js';
import type { Seat } from '../../games/module.js';
import { invalidField } from '../../games/refusal.js';
import { awaitsReply, isFree, peopleToMove, type Game, type PlayContext } from './game.js';

/** A time in which no instance could serve the app. */
export interface Outage {
  from: number;
  to: number;
}

/** After an outage a player has at least this long, or their whole allowance, since their bot must reconnect too. */
const RECOVERY_MS = 60_000;

/** How long a tournament with no clock waits for a player's first move, since the whole round waits too. */
const NO_SHOW_MS = 86_400_000;

/** A bank also gives `perMoveSeconds`, which clients from before there were banks count on. */
export function readClock(given: Schema<'ClockRequest'> | null | undefined): Schema<'Clock'> | null {
  if (!given) return null;
  const { perMoveSeconds, initialSeconds, incrementSeconds } = given;
  if (initialSeconds !== undefined) {
    if ((perMoveSeconds ?? initialSeconds) !== initialSeconds) {
      throw invalidField('/clock/perMoveSeconds', 'cannot be sent with a bank. Leave it out, or "initialSeconds".');
    }
    return { perMoveSeconds: initialSeconds, initialSeconds, incrementSeconds: incrementSeconds ?? 0 };
  }
  if (incrementSeconds !== undefined) throw invalidField('/clock/initialSeconds', 'is required with an increment.');
  if (perMoveSeconds === undefined)
    throw invalidField('/clock/perMoveSeconds', 'is required, or else "initialSeconds".');
  return { perMoveSeconds };
}

function allowanceMs(game: Game, { limits, catalog }: PlayContext): number {
  const { clock, hosting } = game.setup;
  if (game.status === 'waiting') return hosting ? hosting.waitSeconds * 1000 : limits.idleMs;
  const { timer } = catalog.get(game.type);
  if (timer) return timer.seconds(game.options) * 1000;
  const people = peopleToMove(game);
  if (!clock && game.setup.tournamentId && people.some((seat) => !game.hasMoved[seat]))
    return Math.min(limits.idleMs, NO_SHOW_MS);
  if (!clock || (people.length === 0 && !isFree(game))) return limits.idleMs;
  return game.banks ? leastBank(game) : clock.perMoveSeconds * 1000;
}

const leastBank = (game: Game): number => Math.min(...peopleToMove(game).map((seat) => game.banks![seat]!));

/** The people whose time ends at the game's deadline. */
export const firstToRunOut = (game: Game): Seat[] =>
  peopleToMove(game).filter((seat) => !game.banks || game.banks[seat] === leastBank(game));

/** One seat's move or leaving gives the others who must move no fresh time. Their banks have been charged already. */
export const keepTimer = (game: Game, timer: Game['timer'], context: PlayContext): Game =>
  timer && !game.banks && !awaitsReply(game) ? { ...game, timer } : restartTimer(game, context);

/** A daily game that is being played as its day ends can be finished for this long. Then its answer is public. */
export const DAILY_GRACE_MS = 3_600_000;

const lastDeadlineOf = ({ setup }: Game): number => (setup.daily?.endsAt ?? Infinity) + DAILY_GRACE_MS;

export function restartTimer(game: Game, context: PlayContext): Game {
  if (awaitsReply(game)) return { ...game, timer: null };
  // A game's own timer runs from its start, whatever is played.
  if (game.timer && game.status === 'active' && context.catalog.get(game.type).timer) return game;
  const dailyEnd = Math.max(game.setup.daily?.endsAt ?? Infinity, context.now + DAILY_GRACE_MS);
  const runningSince = Math.max(context.now, game.setup.clockStartsAt ?? 0);
  const deadline = Math.min(runningSince + allowanceMs(game, context), dailyEnd, lastDeadlineOf(game));
  return { ...game, timer: { deadline, runningSince } };
}

/** Moves that are taken back give up the increments that they earned. */
export function banksWithout({ banks, setup, players }: Game, undone: Game['moves']): Game['banks'] {
  return banks?.map((ms, seat) => {
    const moves = players[seat]!.computer ? 0 : undone.filter((move) => move.seat === seat).length;
    return Math.max(Math.min(ms, 1000), ms - moves * setup.clock!.incrementSeconds! * 1000);
  });
}

/** Takes the time used out of the bank of each person who is to move, before the timer starts again. */
export function chargeBanks(game: Game, context: PlayContext, earner?: Seat): Game {
  const people = peopleToMove(game);
  if (!game.banks || people.length === 0) return game;
  const { now, delayMs } = context;
  const { timer, setup } = creditOutages(game, context);
  const left = timer && Math.max(0, timer.deadline - Math.max(timer.runningSince, now - delayMs));
  const used = left === null ? 0 : leastBank(game) - left;
  const earned = (seat: Seat): number => (seat === earner ? setup.clock!.incrementSeconds! * 1000 : 0);
  return { ...game, banks: game.banks.map((ms, seat) => (people.includes(seat) ? ms - used + earned(seat) : ms)) };
}

/** Gives back the time that outages took. Nobody has acted, so the version stays. */
export function creditOutages(game: Game, context: PlayContext): Game {
  const { outages, catalog } = context;
  if (!game.timer || (outages.at(-1)?.to ?? 0) <= game.timer.runningSince || !catalog.canPlay(game)) return game;
  const { runningSince } = game.timer;
  const recovery = Math.min(RECOVERY_MS, allowanceMs(game, context));
  let { deadline } = game.timer;
  for (const { from, to } of outages) {
    if (to <= runningSince || from >= deadline) continue;
    deadline = Math.max(deadline + to - Math.max(from, runningSince), to + recovery);
  }
  deadline = Math.min(deadline, lastDeadlineOf(game));
  return deadline === game.timer.deadline ? game : { ...game, timer: { deadline, runningSince: context.now } };
}
