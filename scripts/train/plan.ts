export interface Round {
  games: number;
  /** The limit of each search. */
  positions: number;
  /** The fit takes this many of the latest games. */
  window: number;
  epochs: number;
  /** The learning rate at the start of the fit. */
  rate: number;
  /** Whether the fit starts from random weights. The first, poor games leave most hidden units dead. */
  anew?: boolean;
}

const times = (count: number, round: Round): Round[] => Array<Round>(count).fill(round);

/** Many games of a very short search teach more than a few of a long one. Early rounds are soon outgrown, so short. */
export const ROUNDS: Round[] = [
  ...times(4, { games: 1000, positions: 60, window: 2000, epochs: 3, rate: 0.008 }),
  ...times(4, { games: 2000, positions: 100, window: 5000, epochs: 2, rate: 0.008 }),
  ...times(2, { games: 5000, positions: 128, window: 15_000, epochs: 1, rate: 0.006 }),
  { games: 5000, positions: 128, window: 21_000, epochs: 3, rate: 0.006, anew: true },
  ...times(4, { games: 12_000, positions: 128, window: 36_000, epochs: 1, rate: 0.004 }),
  ...times(2, { games: 20_000, positions: 128, window: 60_000, epochs: 1, rate: 0.004 }),
  ...times(2, { games: 12_000, positions: 400, window: 44_000, epochs: 1, rate: 0.003 }),
  { games: 16_000, positions: 400, window: 90_000, epochs: 2, rate: 0.003 },
];
