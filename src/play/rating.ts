import glicko2 from 'glicko2-lite';
import type { Level } from '../games/module.js';

export interface Rating {
  rating: number;
  deviation: number;
  volatility: number;
  games: number;
}

export const NEWCOMER: Rating = { rating: 1500, deviation: 350, volatility: 0.06, games: 0 };
export const POINTS = { won: 1, drawn: 0.5, lost: 0 } as const;

const TAU = 0.5;
const COMPUTER_DEVIATION = 50;
const COMPUTER_RATINGS: Readonly<Record<Level, number>> = { easy: 900, medium: 1300, hard: 1700, master: 2200 };

export function computerRating(level: Level): Rating {
  return { ...NEWCOMER, rating: COMPUTER_RATINGS[level], deviation: COMPUTER_DEVIATION };
}

/** Glicko-2, after one rating period with these results. */
export function ratingAfter(own: Rating, results: readonly { opponent: Rating; points: number }[]): Rating {
  const { rating, rd, vol } = glicko2(
    own.rating,
    own.deviation,
    own.volatility,
    results.map(({ opponent, points }) => [opponent.rating, opponent.deviation, points]),
    { tau: TAU },
  );
  return { rating, deviation: rd, volatility: vol, games: own.games + results.length };
}
