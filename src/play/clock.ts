import { awaitsReply, computerOnTurn, type Game, type Circumstances } from './game.js';

/** A time in which no instance could serve the app. */
export interface Outage {
  from: number;
  to: number;
}

/** After an outage a player has at least this long, or their whole allowance, since their bot must reconnect too. */
const RECOVERY_MS = 60_000;

function allowanceMs(game: Game, { limits }: Circumstances): number {
  const { clock, hosting } = game.setup;
  if (game.status === 'waiting') return hosting ? hosting.waitSeconds * 1000 : limits.idleMs;
  return clock && !computerOnTurn(game) ? clock.perMoveSeconds * 1000 : limits.idleMs;
}

export function restartTimer(game: Game, moment: Circumstances): Game {
  if (game.status === 'finished' || awaitsReply(game)) return { ...game, timer: null };
  return { ...game, timer: { deadline: moment.now + allowanceMs(game, moment), runningSince: moment.now } };
}

/** Gives back the time that outages took. Nobody has acted, so the version stays. */
export function creditOutages(game: Game, outages: readonly Outage[], moment: Circumstances): Game {
  if (!game.timer) return game;
  const { runningSince } = game.timer;
  const recovery = Math.min(RECOVERY_MS, allowanceMs(game, moment));
  let { deadline } = game.timer;
  for (const { from, to } of outages) {
    if (to <= runningSince || from >= deadline) continue;
    deadline = Math.max(deadline + to - Math.max(from, runningSince), to + recovery);
  }
  return deadline === game.timer.deadline ? game : { ...game, timer: { deadline, runningSince: moment.now } };
}
