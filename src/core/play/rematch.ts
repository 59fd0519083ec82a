import type { Seat } from '../../games/module.js';
import { Refusal } from '../../games/refusal.js';
import { revised, unchanged } from './advance.js';
import { resign } from './endings.js';
import { hasOpenSeat, isOfficial, type Game, type PlayContext, type Player, type Series, type Step } from './game.js';
import { requireActive } from './guards.js';
import { requireSeat } from './seats.js';
import type { Order } from './start.js';

/** The running score, with this round once it has ended. */
export function scoreOf({ series, result, verdict }: Game): Pick<Series, 'round' | 'wins' | 'draws'> {
  const { round, wins, draws } = series;
  if (!result || result.reason === 'aborted' || verdict) return { round, wins, draws };
  const { winners } = result;
  return {
    round,
    wins: wins.map((count, seat) => count + Number(winners.includes(seat))),
    draws: draws + Number(winners.length === 0),
  };
}

/** Where the holder of a seat sits once the seats have moved up `shift` times. */
export function seatAfter(seat: Seat, shift: number, seatCount: number): Seat {
  return (((seat - shift) % seatCount) + seatCount) % seatCount;
}

type Seating = Pick<Game, 'series' | 'players'>;

/** The number by which tokens know a seat's holder in every round. */
export function firstSeatOf({ series, players }: Seating, seat: Seat): Seat {
  const first = seatAfter(seat, -series.shift, players.length);
  return series.firstSeats?.[first] ?? first;
}

/** `null` if that seat has been dropped. */
export function seatOfFirst({ series, players }: Seating, firstSeat: Seat): Seat | null {
  const first = series.firstSeats?.indexOf(firstSeat) ?? firstSeat;
  return first < 0 ? null : seatAfter(first, series.shift, players.length);
}

/** The seat of somebody who has been erased is open to anyone. */
const invited = (player: Player): Player =>
  player.computer ? player : { open: true, reservedFor: player.id, name: player.name };

/** An invitation that was turned down, or that nobody answered. */
export const hasLapsed = (game: Pick<Game, 'status'> & { players: readonly Player[] }): boolean =>
  game.status === 'finished' && hasOpenSeat(game);

function finishedFor(game: Game, seat: Seat | null, context: PlayContext): Step {
  if (isOfficial(game)) throw new Refusal('rematch-not-allowed', 'This game is played once. Create another.');
  if (game.status === 'waiting') requireActive(game);
  if (hasOpenSeat(game)) {
    throw new Refusal(
      'game-not-started',
      'Nobody took the open seat, so there is nobody to play again. Create a game.',
    );
  }
  const last = game.status === 'finished' ? unchanged(game) : resign(game, requireSeat(seat), context);
  if (last.game.status === 'finished') return last;
  throw new Refusal('rematch-not-allowed', 'The others are still playing. Ask again when the game is over.');
}

/** The end of this round, and the order for the next. With `invite` the other people have seats kept for them. */
export function rematch(
  game: Game,
  { seat, swap, invite, nextId }: { seat: Seat | null; swap: boolean; invite: boolean; nextId: string },
  context: PlayContext,
): { previous: Step; next: Order } {
  const last = finishedFor(game, seat, context);
  const module = context.catalog.get(game.type);
  const hasTurns = module.turn !== undefined;
  const shift = Number(swap && hasTurns);
  const inOrder = <T>(list: readonly T[]): T[] => [...list.slice(shift), ...list.slice(0, shift)];
  const { round, wins, draws } = scoreOf(last.game);
  const { type, setup, series } = game;
  // The end of this round has shown its secrets, so the next is dealt its own.
  const isKept = ([name]: [string, unknown]): boolean =>
    !module.options.some((spec) => spec.secret && spec.name === name);
  const options = Object.fromEntries(Object.entries(game.options).filter(isKept));
  return {
    previous: { game: revised(last.game, { rematchId: nextId }), events: last.events },
    next: {
      type,
      options,
      setup,
      origins: game.origins && inOrder(game.players.map((_, each) => game.origins![each] ?? null)),
      series: {
        secret: series.secret,
        firstSeats: series.firstSeats,
        round: round + 1,
        wins: inOrder(wins),
        draws,
        shift: series.shift + shift,
      },
      players: inOrder(
        game.players.map((player, each) => (invite && hasTurns && each !== seat ? invited(player) : player)),
      ),
    },
  };
}
