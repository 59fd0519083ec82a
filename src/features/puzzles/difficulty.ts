import type { FoundPuzzle } from '../../games/puzzle.js';

/** By the number of moves that the win takes, from one. */
const RATINGS = [700, 1100, 1450, 1750, 2000, 2200];
/** For a first move that is easily overlooked, or against one that is not. */
const HIDDEN = 100;

/** A win in one is only ever served from the player's own games. */
const COMPOSED = [2, 3, 4, 5, 6];

export const ratingOfPuzzle = ({ winIn, isHidden }: FoundPuzzle): number =>
  RATINGS[winIn - 1]! + (isHidden ? HIDDEN : -HIDDEN);

/** The lengths of win that there are puzzles of, the nearest to a rating first. */
export const lengthsFor = (rating: number): number[] =>
  COMPOSED.toSorted((one, other) => Math.abs(RATINGS[one - 1]! - rating) - Math.abs(RATINGS[other - 1]! - rating));
