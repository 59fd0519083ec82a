import type { Ending, PlayedMove } from '../module.js';
import type { FoundWord } from './types.js';

const POINTS_BY_LENGTH = [1, 1, 1, 1, 1, 2, 3, 5];
const MOST_POINTS = 11;

export const pointsFor = (word: string): number => POINTS_BY_LENGTH[word.length] ?? MOST_POINTS;

export const foundIn = (moves: readonly PlayedMove[]): FoundWord[] =>
  moves.map(({ move, seat }) => ({ word: move!, seat, points: pointsFor(move!) }));

interface Race {
  seatCount: number;
  moves: readonly PlayedMove[];
}

export function scoresOf({ seatCount, moves }: Race): number[] {
  const scores = Array<number>(seatCount).fill(0);
  for (const { seat, move } of moves) scores[seat]! += pointsFor(move!);
  return scores;
}

export function endingByPoints(race: Race, reason: string): Ending {
  if (race.seatCount === 1 && race.moves.length === 0) return { reason, failed: true };
  const scores = scoresOf(race);
  const bestFirst = scores.toSorted((one, other) => other - one);
  return { reason, places: scores.map((score) => bestFirst.indexOf(score) + 1) };
}
