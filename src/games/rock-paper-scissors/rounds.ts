import { seatsUpTo, type Seat } from '../../game-kit/index.js';

/** Each beats the one before it, and the first beats the last. */
export const HANDS = ['rock', 'paper', 'scissors'];

export type Round = readonly (string | null)[];

export interface Match {
  /** The rounds that are over. A seat that had left has `null`. */
  rounds: readonly Round[];
  points: readonly number[];
  /** This round's hands so far. Parlor shows the position as the round began, so nobody sees them. */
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

const hands = { type: 'array', description: 'By seat.', items: { type: ['string', 'null'] } };
export const STATE_SCHEMA = {
  required: ['rounds', 'points'],
  properties: {
    rounds: { type: 'array', description: 'The rounds that are over.', items: hands },
    hands: { ...hands, description: 'All null, unless the game ended in the middle of a round.' },
    points: { type: 'array', description: 'The rounds that each seat has won.', items: { type: 'integer' } },
  },
};
