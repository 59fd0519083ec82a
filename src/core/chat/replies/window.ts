import { coordinatesOf, EMPTY } from '../../../games/board/cells.js';
import { DIRECTIONS } from '../../../games/board/lines.js';
import type { Grid } from '../../../games/scene.js';

export interface Size {
  width: number;
  height: number;
}

/** The part of a grid that has buttons, when all of it cannot. */
export interface GridWindow extends Size {
  column: number;
  row: number;
}

/** A line of five cells that only one side has marks in, by how many it has. */
const LINE_WEIGHTS = [0, 1, 4, 16, 400];
const LINE_LENGTH = LINE_WEIGHTS.length;
/** People mostly answer the last move. */
const LAST_MOVE_FACTOR = 1.5;

export function windowAt({ rows }: Grid, size: Size, column: number, row: number): GridWindow {
  const within = (value: number, most: number): number => Math.max(0, Math.min(value, most));
  return { ...size, column: within(column, rows[0]!.length - size.width), row: within(row, rows.length - size.height) };
}

/** How likely each cell is to be played next, by the open lines that cross it. */
function likelihoods({ rows }: Grid, last: { column: number; row: number }): number[][] {
  const weights = rows.map((marks) => Array<number>(marks.length).fill(0));
  const addLine = (column: number, row: number, across: number, down: number): void => {
    let owner = EMPTY;
    let count = 0;
    let factor = 1;
    for (let step = 0; step < LINE_LENGTH; step++) {
      const mark = rows[row + step * down]?.[column + step * across];
      if (mark === EMPTY) continue;
      if (mark === undefined || (owner !== EMPTY && mark !== owner)) return;
      owner = mark;
      count++;
      if (column + step * across === last.column && row + step * down === last.row) factor = LAST_MOVE_FACTOR;
    }
    for (let step = 0; step < LINE_LENGTH && count > 0; step++) {
      weights[row + step * down]![column + step * across]! += (LINE_WEIGHTS[count] ?? 0) * factor;
    }
  };
  for (let row = 0; row < rows.length; row++) {
    for (let column = 0; column < rows[row]!.length; column++) {
      for (const [across, down] of DIRECTIONS) addLine(column, row, across, down);
    }
  }
  // Squared, so that one pressing cell outweighs many idle ones.
  return weights.map((each, row) => each.map((weight, column) => (rows[row]![column] === EMPTY ? weight ** 2 : 0)));
}

/** In a sea, the cells beside a hit come first. */
function openCells({ rows }: Grid): number[][] {
  const isBesideHit = (column: number, row: number): boolean =>
    [rows[row]![column - 1], rows[row]![column + 1], rows[row - 1]?.[column], rows[row + 1]?.[column]].includes('x');
  return rows.map((marks, row) =>
    [...marks].map((mark, column) => (mark !== EMPTY ? 0 : isBesideHit(column, row) ? 100 : 1)),
  );
}

/** The window that holds most of the likely next moves. It knows no game's rules, only that lines of marks matter. */
export function windowOnAction(grid: Grid, size: Size): GridWindow {
  const { rows, lastMove } = grid;
  const last = lastMove ? coordinatesOf(lastMove) : { column: rows[0]!.length >> 1, row: rows.length >> 1 };
  const weights = grid.style === 'sea' ? openCells(grid) : likelihoods(grid, last);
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
