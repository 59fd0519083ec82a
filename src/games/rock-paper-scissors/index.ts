import { defineGame, seatsUpTo, withSeat, type Seat } from '../../game-kit/index.js';
import { messages } from './messages.js';
import { scene } from './scene.js';

/** Each beats the one before it, and the first beats the last. */
const HANDS = ['rock', 'paper', 'scissors'];
/** So that players who always tie still finish. */
const MOST_ROUNDS = 30;

type Round = readonly (string | null)[];

export interface Match {
  /** The rounds that are over. A seat that had left has `null`. */
  rounds: readonly Round[];
  points: readonly number[];
  /** This round's hands so far. A view has only the viewer's. */
  hands: Round;
}

const beats = (hand: string | null, other: string | null): boolean =>
  hand !== null && other !== null && HANDS.at(HANDS.indexOf(hand) - 1) === other;

/** Those who beat the most others take the round, unless all do equally well. */
export function roundWinners(hands: Round): Seat[] {
  const net = hands.map((hand) => hands.reduce((sum, other) => sum + +beats(hand, other) - +beats(other, hand), 0));
  const best = Math.max(...net);
  return best > 0 ? seatsUpTo(hands.length).filter((seat) => net[seat] === best) : [];
}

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
  hiddenInformation: true,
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
  view: ({ position }, viewer) => ({
    ...position,
    hands: position.hands.map((hand, seat) => (seat === viewer ? hand : null)),
  }),
  sample: ({ state }) => state,
  scene,
});
