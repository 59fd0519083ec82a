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

/** How likely each cell is to be played next, by the open lines that cross it. In reading order. */
function likelihoods({ rows }: Grid, last: { column: number; row: number }): number[] {
  const [width, cells] = [rows[0]!.length, rows.join('')];
  const weights = Array<number>(cells.length).fill(0);
  /** Only from its first mark, so that a line counts once. */
  const addLine = (start: number, step: number, first: number): void => {
    const end = start + LINE_LENGTH * step;
    let count = 0;
    let factor = 1;
    for (let cell = start; cell !== end; cell += step) {
      if (cells[cell] === EMPTY) continue;
      if (cells[cell] !== cells[first] || (count === 0 && cell !== first)) return;
      count++;
      if (cell === last.row * width + last.column) factor = LAST_MOVE_FACTOR;
    }
    for (let cell = start; cell !== end; cell += step) weights[cell]! += (LINE_WEIGHTS[count] ?? 0) * factor;
  };
  const isInside = (column: number, row: number): boolean =>
    column >= 0 && column < width && row >= 0 && row < rows.length;
  for (let cell = 0; cell < cells.length; cell++) {
    if (cells[cell] === EMPTY) continue;
    for (const [across, down] of DIRECTIONS) {
      for (let back = 0; back < LINE_LENGTH; back++) {
        const column = (cell % width) - back * across;
        const row = Math.floor(cell / width) - back * down;
        if (isInside(column, row) && isInside(column + (LINE_LENGTH - 1) * across, row + (LINE_LENGTH - 1) * down))
          addLine(row * width + column, down * width + across, cell);
      }
    }
  }
  // Squared, so that one pressing cell outweighs many idle ones.
  return weights.map((weight, cell) => (cells[cell] === EMPTY ? weight * weight : 0));
}

/** In a sea, the cells beside a hit come first. */
function openCells({ rows }: Grid): number[] {
  const isBesideHit = (column: number, row: number): boolean =>
    [rows[row]![column - 1], rows[row]![column + 1], rows[row - 1]?.[column], rows[row + 1]?.[column]].includes('x');
  return rows.flatMap((marks, row) =>
    [...marks].map((mark, column) => (mark !== EMPTY ? 0 : isBesideHit(column, row) ? 100 : 1)),
  );
}

/** The window that holds most of the likely next moves. It knows no game's rules, only that lines of marks matter. */
export function windowOnAction(grid: Grid, size: Size): GridWindow {
  const { rows, lastMove } = grid;
  const last = lastMove ? coordinatesOf(lastMove) : { column: rows[0]!.length >> 1, row: rows.length >> 1 };
  const weights = grid.style === 'sea' ? openCells(grid) : likelihoods(grid, last);
  const width = rows[0]!.length;
  let best = { score: -Infinity, column: 0, row: 0 };
  for (let row = 0; row + size.height <= rows.length; row++) {
    const sumOf = (column: number): number => {
      let sum = 0;
      for (let down = row; down < row + size.height; down++) sum += weights[down * width + column]!;
      return sum;
    };
    let inside = 0;
    for (let right = 0; right < width; right++) {
      inside += sumOf(right);
      const column = right + 1 - size.width;
      if (column < 0) continue;
      const offCentre = Math.hypot(column + (size.width - 1) / 2 - last.column, row + (size.height - 1) / 2 - last.row);
      if (inside - offCentre > best.score) best = { score: inside - offCentre, column, row };
      inside -= sumOf(column);
    }
  }
  return windowAt(grid, size, best.column, best.row);
}
