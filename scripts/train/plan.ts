import type { Variant } from '../../src/games/gomoku/options.js';
import type { Schedule } from './trainer.js';

export interface Round extends Schedule {
  games: number;
  /** The limit of each search. */
  positions: number;
  /** The fit takes this many of the latest games. */
  window: number;
  /** Whether the fit starts from random weights. The first, poor games leave most hidden units dead. */
  anew?: boolean;
}

const times = (count: number, round: Round): Round[] => Array<Round>(count).fill(round);

/** Many games of a very short search teach more than a few of a long one. Early rounds are soon outgrown, so short. */
const FROM_NOTHING: Round[] = [
  ...times(4, { games: 1000, positions: 60, window: 2000, epochs: 3, rate: 0.008 }),
  ...times(4, { games: 2000, positions: 100, window: 5000, epochs: 2, rate: 0.008 }),
  ...times(2, { games: 5000, positions: 128, window: 15_000, epochs: 1, rate: 0.006 }),
  { games: 5000, positions: 128, window: 21_000, epochs: 3, rate: 0.006, anew: true },
  ...times(4, { games: 12_000, positions: 128, window: 36_000, epochs: 1, rate: 0.004 }),
  ...times(2, { games: 20_000, positions: 128, window: 60_000, epochs: 1, rate: 0.004 }),
  ...times(2, { games: 12_000, positions: 400, window: 44_000, epochs: 1, rate: 0.003 }),
  { games: 16_000, positions: 400, window: 90_000, epochs: 2, rate: 0.003 },
];

/** Freestyle's network starts from random weights, and the others from freestyle's. */
export const PLANS: Record<Variant, Round[]> = {
  freestyle: FROM_NOTHING,
  standard: [
    ...times(4, { games: 12_000, positions: 300, window: 48_000, epochs: 1, rate: 0.002 }),
    { games: 15_000, positions: 600, window: 63_000, epochs: 1, rate: 0.002 },
  ],
  renju: [
    ...times(4, { games: 4000, positions: 200, window: 12_000, epochs: 1, rate: 0.003 }),
    ...times(4, { games: 10_000, positions: 200, window: 30_000, epochs: 1, rate: 0.003 }),
    ...times(3, { games: 15_000, positions: 300, window: 50_000, epochs: 1, rate: 0.003 }),
    ...times(2, { games: 15_000, positions: 600, window: 80_000, epochs: 1, rate: 0.003 }),
  ],
};
