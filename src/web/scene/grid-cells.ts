import { columnLetter, coordinatesOf, EMPTY } from '../../games/board/cells.js';
import type { Grid, Scene } from '../../games/scene.js';
import type { Seat } from '../types.js';

const SEAT_MARKS = 'xo23456789';

export interface Cell {
  column: number;
  row: number;
}

export const nameOfCell = ({ column, row }: Cell): string => `${columnLetter(column)}${row + 1}`;

export function seatAt({ rows }: Grid, { column, row }: Cell): Seat | undefined {
  const seat = SEAT_MARKS.indexOf(rows[row]?.[column] ?? EMPTY);
  return seat < 0 ? undefined : seat;
}

/** The empty cell that a move would fill, if there is one. */
export function landingOf({ style, rows, legal }: Grid, move: string): Cell | undefined {
  if (legal && !legal.includes(move)) return undefined;
  const column = Number(move) - 1;
  const cell =
    style === 'discs' ? { column, row: rows.findLastIndex((row) => row[column] === EMPTY) } : coordinatesOf(move);
  return rows[cell.row]?.[cell.column] === EMPTY ? cell : undefined;
}

export function withMove(grid: Grid, move: string, seat: Seat): Grid {
  const cell = landingOf(grid, move);
  if (!cell) return grid;
  const row = [...grid.rows[cell.row]!].with(cell.column, SEAT_MARKS[seat]!).join('');
  return {
    ...grid,
    rows: grid.rows.with(cell.row, row),
    lastMove: nameOfCell(cell),
    winningLine: [],
    forbidden: [],
    legal: grid.legal && [],
  };
}

/** The same board with only these moves on it. */
export function replayed(grid: Grid, moves: readonly { move?: string; seat: Seat }[]): Grid {
  const rows = grid.rows.map((row) => EMPTY.repeat(row.length));
  const empty: Grid = { ...grid, rows, lastMove: null, winningLine: [], forbidden: [] };
  return moves.reduce((board, { move, seat }) => (move ? withMove(board, move, seat) : board), empty);
}

/** The board of a game of marks in a row, whose every position follows from its moves alone. */
export const marksInARow = ({ parts }: Scene): Grid | undefined =>
  parts.filter((part) => part.kind === 'grid').find(({ winningLine }) => winningLine !== undefined);
