import type { Engine } from './engine/engine.js';
import type { GomokuOptions } from './options.js';
import type { Random } from '../random.js';

const FEWEST_STONES = 2;
const MOST_STONES = 7;

/** A few stones near one another, anywhere on the board: most even openings lie towards an edge. */
export function randomOpening(size: number, random: Random): number[] {
  const width = Math.min(size, 4 + random.below(5));
  const left = random.below(size - width + 1);
  const top = random.below(size - width + 1);
  const count = FEWEST_STONES + random.below(MOST_STONES - FEWEST_STONES + 1);
  const cells = new Set<number>();
  while (cells.size < count) cells.add((top + random.below(width)) * size + left + random.below(width));
  return [...cells];
}

export interface Balance {
  /** The largest score, for either side, that counts as even. */
  margin: number;
  /** How far the search that judges it looks. */
  positions: number;
}

/** Small boards, or an untrained network, may have no even opening to find. */
const MOST_ATTEMPTS = 200;

/** A random opening that the engine judges even. */
export function balancedOpening(engine: Engine, options: GomokuOptions, balance: Balance, random: Random): number[] {
  for (let attempt = 1; ; attempt++) {
    const opening = randomOpening(options.size, random);
    engine.setUp(options, opening);
    const isWithin = (margin: number, positions: number): boolean =>
      Math.abs(engine.search({ positions }, { thorough: true })[0]!.score) <= margin;
    const looksEven = Math.abs(engine.evaluate()) <= 2 * balance.margin;
    if ((looksEven && isWithin(balance.margin, balance.positions)) || attempt === MOST_ATTEMPTS) return opening;
  }
}
