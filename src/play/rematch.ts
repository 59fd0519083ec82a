import { Refusal } from '../games/refusal.js';
import { otherSeat, type Seat } from '../games/module.js';
import { revised, unchanged } from './advance.js';
import { resign } from './endings.js';
import { type Game, hasOpenSeat, type Circumstances, type Pair, type Player, type Series, type Step } from './game.js';
import { requireActive } from './guards.js';
import { requireSeat } from './seats.js';
import { createGame, type Identity } from './start.js';

/** The running score, with this round once it has ended. */
export function scoreOf({ series, result }: Game): Pick<Series, 'round' | 'wins' | 'draws'> {
  const { round, wins, draws } = series;
  if (!result || result.reason === 'aborted') return { round, wins, draws };
  const { winner } = result;
  return {
    round,
    wins: [wins[0] + Number(winner === 0), wins[1] + Number(winner === 1)],
    draws: draws + Number(winner === null),
  };
}

/** Where the holder of a seat in one round sits in another. */
export function seatAcross(seat: Seat, from: Pick<Series, 'swapped'>, to: Pick<Series, 'swapped'>): Seat {
  return from.swapped === to.swapped ? seat : otherSeat(seat);
}

/** The seat of somebody who has been erased is open to anyone. */
const invited = ({ id, name, computer }: Player): Player =>
  computer ? { name, computer } : { open: true, reservedFor: id, name };

/** An invitation that was turned down, or that nobody answered. */
export const hasLapsed = (game: Pick<Game, 'status'> & { players: readonly Player[] }): boolean =>
  game.status === 'finished' && hasOpenSeat(game);

/** With `invite` the other person is not seated, but has a seat kept for them. */
export function rematch(
  game: Game,
  { seat, swap, invite }: { seat: Seat | null; swap: boolean; invite: boolean },
  identity: Identity,
  moment: Circumstances,
): { previous: Step; next: Step } {
  if (game.status === 'waiting') requireActive(game);
  if (hasOpenSeat(game)) {
    throw new Refusal(
      'game-not-started',
      'Nobody took the open seat, so there is nobody to play again. Create a game.',
    );
  }
  const last = game.status === 'finished' ? unchanged(game) : resign(game, requireSeat(seat), moment);
  const inOrder = <T>(pair: Pair<T>): Pair<T> => (swap ? [pair[1], pair[0]] : pair);
  const { round, wins, draws } = scoreOf(last.game);
  const series = {
    ...game.series,
    round: round + 1,
    wins: inOrder(wins),
    draws,
    swapped: game.series.swapped !== swap,
  };
  const players = game.players.map((player, each) =>
    invite && each !== seat ? invited(player) : player,
  ) as Pair<Player>;
  const { type, options, setup } = game;
  return {
    previous: { game: revised(last.game, { rematchId: identity.id }), events: last.events },
    next: createGame({ type, options, setup, series, players: inOrder(players) }, identity, moment),
  };
}
