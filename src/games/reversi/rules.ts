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

const [BLACK, WHITE, FREE] = [...MARKS, EMPTY].map((sign) => sign.charCodeAt(0)) as [number, number, number];

/** How many of the other's discs lie along the ray before one of the seat's own. */
function trapped(cells: string, ray: readonly number[], seat: Seat): number {
  for (let count = 0; count < ray.length; count++) {
    const disc = cells.charCodeAt(ray[count]!);
    if (disc !== (seat ? BLACK : WHITE)) return disc === FREE ? 0 : count;
  }
  return 0;
}

function canPlay(cells: string, cell: number, seat: Seat): boolean {
  if (cells.charCodeAt(cell) === FREE) for (const ray of RAYS[cell]!) if (trapped(cells, ray, seat) > 0) return true;
  return false;
}

export const movesOf = (cells: string, seat: Seat): string[] => CELLS.filter((_, cell) => canPlay(cells, cell, seat));

export const canMove = (cells: string, seat: Seat): boolean => CELLS.some((_, cell) => canPlay(cells, cell, seat));

export function withDisc(cells: string, cell: number, seat: Seat): string {
  let next = withMark(cells, cell, MARKS[seat]!);
  for (const ray of RAYS[cell]!)
    for (let at = trapped(cells, ray, seat) - 1; at >= 0; at--) next = withMark(next, ray[at]!, MARKS[seat]!);
  return next;
}

export const discsOf = (cells: string): number[] => MARKS.map((mark) => cells.split(mark).length - 1);
