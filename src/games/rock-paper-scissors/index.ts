import { defineGame, seatsUpTo, withSeat } from '../../game-kit/index.js';
import { messages } from './messages.js';
import { HANDS, roundWinners, STATE_SCHEMA, type Match } from './rounds.js';
import { cover, scene } from './scene.js';

/** So that players who always tie still finish. */
const MOST_ROUNDS = 30;

export const rockPaperScissors = defineGame<{ wins: number }, Match>({
  type: 'rock-paper-scissors',
  seats: { min: 2, max: 8 },
  options: [
    {
      name: 'wins',
      description: 'The rounds that win the match.',
      type: 'integer',
      default: 2,
      minimum: 1,
      maximum: 10,
    },
  ],
  messages,
  schemas: { state: STATE_SCHEMA },
  start: (_options, seats) => ({ rounds: [], points: seats.map(() => 0), hands: seats.map(() => null) }),
  toMove: ({ seatCount }) => seatsUpTo(seatCount),
  legalMoves: () => HANDS,
  apply: ({ position, left }, move, seat) => {
    const hands = withSeat(position.hands, seat, move);
    if (hands.some((hand, each) => hand === null && !left.includes(each))) return { ...position, hands };
    const winners = roundWinners(hands);
    const points = position.points.map((had, each) => had + +winners.includes(each));
    return { rounds: [...position.rounds, hands], points, hands: hands.map(() => null) };
  },
  ending: ({ position: { rounds, points }, options, left }) => {
    const playing = seatsUpTo(points.length).filter((seat) => !left.includes(seat));
    const best = Math.max(...playing.map((seat) => points[seat]!));
    const isDecided = best >= options.wins && playing.filter((seat) => points[seat] === best).length === 1;
    if (!isDecided && rounds.length < MOST_ROUNDS) return null;
    const places = points.map((own) => 1 + points.filter((other) => other > own).length);
    return { reason: isDecided ? 'most-rounds' : 'round-limit', places };
  },
  scene,
  cover,
});
