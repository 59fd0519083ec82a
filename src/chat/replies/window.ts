import { coordinatesOf, EMPTY } from '../../games/board/cells.js';
import type { Grid } from '../../games/scene.js';

export interface Size {
  width: number;
  height: number;
}

/** The part of a grid that has buttons, when all of it cannot. */
export interface GridWindow extends Size {
  column: number;
  row: number;
}

const DIRECTIONS = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;
/** By the length of the row that a stone there would extend or block. */
const ROW_WEIGHTS = [0, 1, 8, 60, 1000];
/** People mostly answer the last move. */
const NEAR_LAST_MOVE = { reach: 2, weight: 4, factor: 2 };

export function windowAt({ rows }: Grid, size: Size, column: number, row: number): GridWindow {
  const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
  return { ...size, column: within(column, rows[0]!.length - size.width), row: within(row, rows.length - size.height) };
}

function rowsMeetingAt(rows: readonly string[], column: number, row: number): number {
  const run = (mark: string, across: number, down: number): number => {
    let length = 0;
    while (rows[row + down * (length + 1)]?.[column + across * (length + 1)] === mark) length++;
    return length;
  };
  let weight = 0;
  for (const [across, down] of DIRECTIONS) {
    for (const mark of new Set([rows[row + down]?.[column + across], rows[row - down]?.[column - across]])) {
      if (mark === undefined || mark === EMPTY) continue;
      weight += ROW_WEIGHTS[Math.min(run(mark, across, down) + run(mark, -across, -down), ROW_WEIGHTS.length - 1)]!;
    }
  }
  return weight;
}

/** The window that holds most of the likely next moves. It knows no game's rules, only that rows of marks matter. */
export function windowOnAction(grid: Grid, size: Size): GridWindow {
  const { rows, lastMove } = grid;
  const last = lastMove ? coordinatesOf(lastMove) : { column: rows[0]!.length >> 1, row: rows.length >> 1 };
  const weights = rows.map((marks, row) =>
    [...marks].map((mark, column) => {
      if (mark !== EMPTY) return 0;
      const weight = rowsMeetingAt(rows, column, row);
      const isNear = Math.max(Math.abs(column - last.column), Math.abs(row - last.row)) <= NEAR_LAST_MOVE.reach;
      return isNear ? weight * NEAR_LAST_MOVE.factor + NEAR_LAST_MOVE.weight : weight;
    }),
  );

  let best = { score: -Infinity, column: 0, row: 0 };
  for (let row = 0; row + size.height <= rows.length; row++) {
    const band = weights.slice(row, row + size.height);
    const columnSums = band[0]!.map((_, column) => band.reduce((sum, each) => sum + each[column]!, 0));
    for (let column = 0; column + size.width <= columnSums.length; column++) {
      const offCentre = Math.hypot(column + (size.width - 1) / 2 - last.column, row + (size.height - 1) / 2 - last.row);
      const score = columnSums.slice(column, column + size.width).reduce((sum, each) => sum + each) - offCentre;
      if (score > best.score) best = { score, column, row };
    }
  }
  return windowAt(grid, size, best.column, best.row);
}
