// Chooses the groups of cells and slots whose patterns get a weight each.
import { seatsUpTo as upTo } from '../../../games/module.js';
import type { Random } from '../../../games/random.js';
import type { Board } from './board.js';
import type { CellMap } from './symmetry.js';

const LONGEST_LINE = 8;
const SHORTEST_LINE = 4;
/** A line that is too long is covered by overlapping parts, which hold every run of five. */
const PART_OF_LINE = 6;
/** As columns and rows. The first that is small enough is laid all over the board. */
const BLOCKS = [
  [3, 3],
  [3, 2],
  [2, 2],
  [2, 1],
] as const;
const CORNER_BLOCK = [4, 2] as const;
const MOST = { pairs: 150, triples: 30 };

/** Each place is a list of codes' indexes. A tuple's places are images of each other, and share their weights. */
export type Tuple = number[][];

/** Where to lay something of this size along a side: from both ends, at every second cell. */
const startsOf = (size: number, side: number): number[] =>
  upTo(Math.max(0, side - size + 1)).filter(
    (start) => Math.min(start, side - size - start) % 2 === 0 || 2 * start === side - size,
  );

function linesOf({ columns, rows }: Board): number[][] {
  const isOn = (column: number, row: number): boolean => column >= 0 && column < columns && row >= 0 && row < rows;
  const from = (column: number, row: number, across: number, down: number): number[] =>
    isOn(column, row) ? [row * columns + column, ...from(column + across, row + down, across, down)] : [];
  return upTo(columns * rows).flatMap((cell) => {
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    return (
      [
        [1, 0],
        [0, 1],
        [1, 1],
        [-1, 1],
      ] as const
    )
      .filter(([across, down]) => !isOn(column - across, row - down))
      .map(([across, down]) => from(column, row, across, down))
      .filter((line) => line.length >= Math.min(SHORTEST_LINE, Math.max(columns, rows)));
  });
}

export function boardTuples(board: Board, mirrors: readonly CellMap[], mostPatterns: number): Tuple[] {
  const { columns, rows, signs } = board;
  const most = Math.floor(Math.log(mostPatterns) / Math.log(signs.length));
  const lines = linesOf(board).flatMap((line) => {
    const length = line.length <= Math.min(most, LONGEST_LINE) ? line.length : Math.min(most, PART_OF_LINE);
    return startsOf(length, line.length).map((start) => line.slice(start, start + length));
  });
  const blocks = (size: readonly [number, number], starts: typeof startsOf): number[][] =>
    [size, size.toReversed() as [number, number]].flatMap(([wide, high]) =>
      starts(high, rows).flatMap((top) =>
        starts(wide, columns).map((left) =>
          upTo(wide * high).map((at) => (top + Math.floor(at / wide)) * columns + left + (at % wide)),
        ),
      ),
    );
  const fits = ([wide, high]: readonly [number, number]): boolean => wide * high <= most;
  const corners = fits(CORNER_BLOCK) ? blocks(CORNER_BLOCK, (size, side) => (size > side ? [] : [0, side - size])) : [];

  const covered = new Set<string>();
  const tuples: Tuple[] = [];
  for (const cells of [...lines, ...blocks(BLOCKS.find(fits)!, startsOf), ...corners]) {
    if (covered.has(cellsKey(cells))) continue;
    const images = new Map(
      mirrors.map((map) => cells.map((cell) => map[cell]!)).map((image) => [String(image), image]),
    );
    for (const image of images.values()) covered.add(cellsKey(image));
    tuples.push([...images.values()]);
  }
  return tuples;
}

/** The same for the same cells in any order. */
export const cellsKey = (cells: readonly number[]): string => String(cells.toSorted((one, other) => one - other));

/** Each slot alone, and some twos and threes. `sizes` has how many codes each has, and `first` the index of the first. */
export function slotTuples(sizes: readonly number[], first: number, mostPatterns: number, random: Random): Tuple[] {
  const slots = upTo(sizes.length);
  const pairs = slots.flatMap((one) => slots.slice(one + 1).map((other) => [one, other]));
  const triples = upTo(slots.length < 3 ? 0 : MOST.triples).map(() => random.shuffled(slots).slice(0, 3));
  const groups = [...slots.map((slot) => [slot]), ...random.shuffled(pairs).slice(0, MOST.pairs), ...triples];
  return [...new Map(groups.map((group) => [cellsKey(group), group])).values()]
    .filter((group) => group.reduce((patterns, slot) => patterns * sizes[slot]!, 1) <= mostPatterns)
    .map((group) => [group.map((slot) => first + slot)]);
}
