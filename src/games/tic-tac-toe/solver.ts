import { EMPTY, emptyCells, MARKS, withMark } from '../board/cells.js';
import { otherSeat, type Seat } from '../module.js';

export const SIZE = 3;

export const LINES = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
] as const;

export function hasLine(cells: string, seat: Seat): boolean {
  return LINES.some((line) => line.every((cell) => cells[cell] === MARKS[seat]!));
}

export interface ScoredCell {
  cell: number;
  /** With perfect play: 0 is a draw, above is a win and below a loss. A quicker end is further from 0. */
  score: number;
}

const solved = new Map<string, readonly ScoredCell[]>();

function scoreOfMove(cells: string, seat: Seat, cell: number): number {
  const next = withMark(cells, cell, MARKS[seat]!);
  if (hasLine(next, seat)) return 1 + emptyCells(next).length;
  return next.includes(EMPTY) ? 0 - scoredCells(next, otherSeat(seat))[0]!.score : 0;
}

/** Every move of the seat on turn, best first. */
export function scoredCells(cells: string, seat: Seat): readonly ScoredCell[] {
  let scored = solved.get(cells);
  if (!scored) {
    scored = emptyCells(cells)
      .map((cell) => ({ cell, score: scoreOfMove(cells, seat, cell) }))
      .sort((first, second) => second.score - first.score);
    solved.set(cells, scored);
  }
  return scored;
}

/** `cell`, then perfect play by both to the end. */
export function perfectLine(cells: string, seat: Seat, cell: number): number[] {
  const next = withMark(cells, cell, MARKS[seat]!);
  if (hasLine(next, seat) || !next.includes(EMPTY)) return [cell];
  const opponent = otherSeat(seat);
  return [cell, ...perfectLine(next, opponent, scoredCells(next, opponent)[0]!.cell)];
}
