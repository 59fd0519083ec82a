import { revised } from '../../../core/play/advance.js';
import { forceAbort } from '../../../core/play/endings.js';
import { hostOf, seatedPeople, type Game, type PlayContext, type Series, type Step } from '../../../core/play/game.js';
import { requireUnfinished } from '../../../core/play/guards.js';
import { firstSeatOf } from '../../../core/play/rematch.js';
import { startIfSeated } from '../../../core/play/start.js';
import { seatsUpTo, withSeat, type Seat } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';

/** A token has three digits for its seat. */
const MOST_SEAT_NUMBERS = 1000;

/** Tokens know a seat by a number, so a new number keeps whoever left from acting for the next who sits there. */
function withNewNumber(game: Game, seat: Seat): Series {
  const { series, players } = game;
  const numbers = series.firstSeats ?? seatsUpTo(players.length);
  const number = Math.max(...numbers) + 1;
  if (number >= MOST_SEAT_NUMBERS)
    throw new Refusal('limit-reached', 'Too many have left this game. Start another.', { limit: MOST_SEAT_NUMBERS });
  return { ...series, firstSeats: numbers.with(numbers.indexOf(firstSeatOf(game, seat)), number) };
}

export function requireWaiting(game: Game): void {
  requireUnfinished(game);
  if (game.status !== 'waiting') throw new Refusal('game-started', 'The game has begun. Resign, or abort it.');
}

/** Opens the seat again, with no more time to wait. A game that nobody is left in is called off. */
export function vacate(game: Game, seat: Seat, play: PlayContext): Step {
  const players = withSeat(game.players, seat, { open: true });
  const [next] = seatedPeople({ players });
  if (next === undefined) return forceAbort(game, play);
  const vacated = revised(game, {
    players,
    origins: game.origins && withSeat(game.origins, seat, null),
    bannedSeats: game.bannedSeats?.filter((each) => each !== seat),
    host: hostOf(game) === seat ? next : hostOf(game),
    series: withNewNumber(game, seat),
  });
  const step = startIfSeated(vacated, [{ type: 'game.left', seat }], play);
  return { ...step, game: { ...step.game, timer: game.timer } };
}
