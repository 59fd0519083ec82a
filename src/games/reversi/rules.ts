import { cellName, EMPTY, MARKS, withMark, type Seat } from '../../game-kit/index.js';

export const SIZE = 8;
export const CELLS = Array.from({ length: SIZE * SIZE }, (_, cell) => cellName(cell, SIZE));

function rayFrom(cell: number, across: number, down: number): number[] {
  const [column, row] = [(cell % SIZE) + across, Math.floor(cell / SIZE) + down];
  const isOnBoard = Math.min(column, row) >= 0 && Math.max(column, row) < SIZE;
  return isOnBoard ? [row * SIZE + column, ...rayFrom(row * SIZE + column, across, down)] : [];
}

/** From each cell, the lines to the edge that are long enough to trap a disc. */
const RAYS = CELLS.map((_, cell) =>
  [-1, 0, 1]
    .flatMap((across) => [-1, 0, 1].map((down) => (across || down ? rayFrom(cell, across, down) : [])))
    .filter((ray) => ray.length > 1),
);

/** How many of the other's discs lie along the ray before one of the seat's own. */
function trapped(cells: string, ray: readonly number[], seat: Seat): number {
  let count = 0;
  while (count < ray.length - 1 && cells[ray[count]!] === MARKS[1 - seat]) count++;
  return count > 0 && cells[ray[count]!] === MARKS[seat] ? count : 0;
}

const canPlay = (cells: string, cell: number, seat: Seat): boolean =>
  cells[cell] === EMPTY && RAYS[cell]!.some((ray) => trapped(cells, ray, seat) > 0);

export const movesOf = (cells: string, seat: Seat): string[] => CELLS.filter((_, cell) => canPlay(cells, cell, seat));

export const canMove = (cells: string, seat: Seat): boolean => CELLS.some((_, cell) => canPlay(cells, cell, seat));

export function withDisc(cells: string, cell: number, seat: Seat): string {
  let next = withMark(cells, cell, MARKS[seat]!);
  for (const ray of RAYS[cell]!)
    for (let at = trapped(cells, ray, seat) - 1; at >= 0; at--) next = withMark(next, ray[at]!, MARKS[seat]!);
  return next;
}

export const discsOf = (cells: string): number[] => MARKS.map((mark) => cells.split(mark).length - 1);
