import type { Random } from '../random.js';
import type { Engine, Limit } from './engine/engine.js';
import type { GomokuOptions } from './options.js';
import { bookStone } from './swap2-book.js';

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

const NEAR = 3;
/** Of the cells that look most even at a glance, so many are searched, and the best few again with the rest of the effort. */
const CANDIDATES = [24, 4];

/** A stone of a Swap2 opening that is not its last: near the one before, and the first anywhere but on the edge. */
export function openingStone(size: number, stones: readonly number[], random: Random): number {
  const last = stones.at(-1);
  const isInside = (line: number): boolean => line > 0 && line < size - 1;
  const fits = (cell: number): boolean =>
    last === undefined
      ? isInside(cell % size) && isInside(Math.floor(cell / size))
      : Math.abs((cell % size) - (last % size)) <= NEAR &&
        Math.abs(Math.floor(cell / size) - Math.floor(last / size)) <= NEAR;
  return random.pick(freeCells(size, stones).filter(fits));
}

const freeCells = (size: number, stones: readonly number[]): number[] =>
  Array.from({ length: size * size }, (_, cell) => cell).filter((cell) => !stones.includes(cell));

/** The stone that leaves the game most even. The engine has the other stones, and is left with them. */
export function eveningStone(
  engine: Engine,
  size: number,
  stones: readonly number[],
  positions: number,
  random: Random,
): number {
  const byEvenness = (cells: readonly number[], scoreOf: () => number): number[] =>
    cells
      .map((cell) => {
        engine.play(cell);
        const lead = Math.abs(scoreOf());
        engine.undo();
        return { cell, lead };
      })
      .sort((one, other) => one.lead - other.lead)
      .map(({ cell }) => cell);
  const legal = random.shuffled(freeCells(size, stones)).filter((cell) => !engine.isForbidden(cell));
  const ranked = CANDIDATES.reduce(
    (cells, count) =>
      byEvenness(
        cells.slice(0, count),
        () => engine.search({ positions: positions / CANDIDATES.length / count }, { thorough: true })[0]!.score,
      ),
    byEvenness(legal, () => engine.evaluate()),
  );
  return ranked[0]!;
}

/** The next stone of a Swap2 opening that has `toPlace` to go. The engine has the other stones. */
export function offeredStone(
  engine: Engine,
  { options, stones, toPlace }: { options: GomokuOptions; stones: readonly number[]; toPlace: number },
  positions: number,
  random: Random,
): number {
  const { size } = options;
  return (
    bookStone(options, stones, random) ??
    (toPlace > 1 ? openingStone(size, stones, random) : eveningStone(engine, size, stones, positions, random))
  );
}

/** After three stones, or five, white is to move. */
export const prefersWhite = (engine: Engine, limit: Limit): boolean =>
  engine.search(limit, { thorough: true })[0]!.score >= 0;
