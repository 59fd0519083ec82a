import { columnLetter, coordinatesOf } from '../../../games/board/cells.js';
import type { Seat } from '../../../games/module.js';
import type { Grid } from '../../../games/scene.js';
import { seatOfMark } from '../sections.js';
import type { Canvas } from './canvas.js';
import { drawCounters, drawSea } from './grid-in-cells.js';
import type { Point } from './outlines.js';
import { colourOfSeat, COLOURS, type Colour } from './palette.js';

/** A rectangle of cells, counted from 0. */
export interface GridWindow {
  column: number;
  row: number;
  width: number;
  height: number;
}

/** In pixels. The cells start `left` and `top` in from the edges. */
interface Measures {
  cell: number;
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A grid in its place. */
export interface Board {
  canvas: Canvas;
  grid: Grid;
  cell: number;
  columns: number;
  rows: number;
  /** The middle of a cell. */
  at(column: number, row: number): Point;
}

const stoneLabelSize = (cell: number): number => Math.min(30, Math.round(cell * 0.58));

/** Cells are of an even size, so that every stone falls on the pixels in the same way. */
export function measuresOf({ style, seat, rows: { length: rows, 0: first } }: Grid): Measures {
  const columns = first!.length;
  const fitted = (side: number, least: number, most: number): number =>
    Math.min(most, Math.max(least, 2 * Math.floor(side / 2 / Math.max(columns, rows))));
  const framed = (cell: number, left: number, top: number, right: number, bottom: number): Measures => ({
    cell,
    left,
    top,
    width: left + cell * columns + right,
    height: top + cell * rows + bottom,
  });
  if (style === 'discs') return framed(fitted(616, 32, 88), 32, 76, 32, 32);
  // Two seats' seas lie side by side.
  if (style === 'sea' && seat !== undefined) return framed(fitted(300, 20, 48), 26, 26, 0, 2);
  if (style === 'sea' || style === 'counters') return framed(fitted(600, 24, 88), 52, 52, 20, 20);
  if (style === 'marks') return framed(fitted(480, 32, 160), 64, 64, 32, 32);
  const cell = fitted(680, 32, 72);
  const margin = 2 * stoneLabelSize(cell);
  return framed(cell, margin, margin, margin, margin);
}

function pointOf({ at }: Board, name: string): Point {
  const { column, row } = coordinatesOf(name);
  return at(column, row);
}

/** The same for every grid of this shape and place. */
const nameOf = ({ grid, cell, columns, rows, at }: Board): string =>
  `${grid.style},${cell},${columns},${rows},${at(0, 0).join()}`;

function eachCell({ grid, at }: Board, draw: (point: Point, seat: Seat | null) => void): void {
  grid.rows.forEach((marks, row) => [...marks].forEach((mark, column) => draw(at(column, row), seatOfMark(mark))));
}

/** Each gap is from the edge of the cells: before them if it is negative, and else after. */
function drawAxes(board: Board, gaps: number[], size: number): void {
  const { canvas, cell, columns, rows, at } = board;
  const style = { size, fill: COLOURS.ink, align: 'middle' } as const;
  canvas.layer(`axes ${nameOf(board)},${gaps.join()},${size}`, () => {
    for (const gap of gaps) {
      const [x, y] =
        gap < 0 ? at(-0.5 + gap / cell, -0.5 + gap / cell) : at(columns - 0.5 + gap / cell, rows - 0.5 + gap / cell);
      for (let column = 0; column < columns; column++)
        canvas.text(columnLetter(column), at(column, 0)[0], y - 1, style);
      for (let row = 0; row < rows; row++) canvas.text(String(row + 1), x, at(0, row)[1], style);
    }
  });
}

/** Cells that are not in one line, as a user's game may give them, get a spot each. */
function drawWinningLine(board: Board, colour: Colour, width: number): void {
  const points = (board.grid.winningLine ?? []).map((name) => pointOf(board, name));
  const sorted = points.sort((one, other) => one[0] - other[0] || one[1] - other[1]);
  const [from, to] = [sorted[0], sorted.at(-1)];
  if (!from || !to) return;
  const isOnLine = ([x, y]: Point): boolean => (x - from[0]) * (to[1] - from[1]) === (y - from[1]) * (to[0] - from[0]);
  if (sorted.every(isOnLine)) board.canvas.line(from, to, colour, width);
  else for (const point of sorted) board.canvas.disc(...point, width, colour);
}

function drawForbidden(board: Board): void {
  const { canvas, grid, cell } = board;
  for (const name of grid.forbidden ?? []) canvas.cross(...pointOf(board, name), cell * 0.2, COLOURS.mark, cell / 9);
}

/** A third seat and those after it have their number. */
function drawNumbered({ canvas, cell }: Board, point: Point, seat: Seat, radius: number): void {
  canvas.disc(...point, radius, colourOfSeat(seat));
  canvas.text(String((seat + 1) % 10), ...point, { size: cell * 0.5, fill: COLOURS.white, align: 'middle' });
}

function drawMarks(board: Board): void {
  const { canvas, grid, cell, columns, rows, at } = board;
  const [[left, top], [right, bottom]] = [at(-0.5, -0.5), at(columns - 0.5, rows - 0.5)];
  const [inset, thickness] = [Math.round(cell / 18), cell > 80 ? 6 : 2];
  if (grid.lastMove) {
    const [x, y] = pointOf(board, grid.lastMove);
    const side = cell - 2 * inset;
    canvas.rect(x - side / 2, y - side / 2, side, side, COLOURS.highlight, Math.round(cell / 11.5));
  }
  for (let x = left + cell; x < right; x += cell) canvas.line([x, top], [x, bottom], COLOURS.muted, thickness);
  for (let y = top + cell; y < bottom; y += cell) canvas.line([left, y], [right, y], COLOURS.muted, thickness);
  // Under the marks, since a diagonal stroke over a cross would hide half of it.
  drawWinningLine(board, COLOURS.winning, cell * 0.4);
  drawForbidden(board);
  eachCell(board, (point, seat) => {
    if (seat === 0) canvas.cross(...point, cell * 0.24, colourOfSeat(0), cell * 0.11);
    else if (seat === 1) canvas.ring(...point, cell * 0.26, colourOfSeat(1), cell * 0.11);
    else if (seat !== null) drawNumbered(board, point, seat, cell * 0.36);
  });
  drawAxes(board, [-32], Math.min(34, cell * 0.58));
}

function starPoints(size: number): [number, number][] {
  const middle = (size - 1) / 2;
  const corners = size < 9 ? [] : size < 13 ? [2, size - 3] : [3, size - 4];
  const points = corners.flatMap((column) => corners.map((row): [number, number] => [column, row]));
  return Number.isInteger(middle) ? [...points, [middle, middle]] : points;
}

function drawLines({ canvas, cell, columns, rows, at }: Board): void {
  const [left, top] = at(0, 0);
  for (let column = 0; column < columns; column++) {
    canvas.rect(left + column * cell - 1, top - 1, 2, cell * (rows - 1) + 2, COLOURS.woodLine);
  }
  for (let row = 0; row < rows; row++) {
    canvas.rect(left - 1, top + row * cell - 1, cell * (columns - 1) + 2, 2, COLOURS.woodLine);
  }
  for (const star of columns === rows ? starPoints(rows) : []) canvas.disc(...at(...star), cell / 8, COLOURS.woodLine);
}

function drawStones(board: Board): void {
  const { canvas, grid, cell } = board;
  canvas.layer(`lines ${nameOf(board)}`, () => drawLines(board));
  drawForbidden(board);
  eachCell(board, (point, seat) => {
    if (seat !== null) canvas.disc(...point, cell * 0.46, COLOURS.ink);
    if (seat === 1) canvas.disc(...point, cell * 0.46 - 2, COLOURS.white);
    else if (seat) drawNumbered(board, point, seat, cell * 0.46 - 2);
  });
  drawWinningLine(board, COLOURS.mark, cell / 7);
  if (grid.lastMove) {
    canvas.ring(...pointOf(board, grid.lastMove), cell * 0.45, COLOURS.mark, cell / 10);
    canvas.disc(...pointOf(board, grid.lastMove), cell * 0.17, COLOURS.mark);
  }
  const size = stoneLabelSize(cell);
  drawAxes(board, [-0.9 * size, 0.9 * size], size);
}

function drawDiscs(board: Board): void {
  const { canvas, grid, cell, columns, rows, at } = board;
  const [left, top] = at(-0.5, -0.5);
  canvas.rect(left - 10, top - 10, cell * columns + 20, cell * rows + 20, colourOfSeat(0), 24);
  eachCell(board, (point, seat) => {
    if (seat !== null && seat > 1) return drawNumbered(board, point, seat, cell * 0.41);
    canvas.disc(...point, cell * 0.41, seat === null ? COLOURS.paper : seat === 0 ? COLOURS.mark : COLOURS.yellow);
    // The ring tells the two apart without colour.
    if (seat === 1) canvas.ring(...point, cell * 0.28, COLOURS.tileEdge, cell / 22);
  });
  drawWinningLine(board, COLOURS.ink, cell / 5);
  drawWinningLine(board, COLOURS.white, cell / 5 - 6);
  if (grid.lastMove) {
    canvas.disc(...pointOf(board, grid.lastMove), cell * 0.17, COLOURS.ink);
    canvas.disc(...pointOf(board, grid.lastMove), cell * 0.17 - 3, COLOURS.white);
  }
  const style = { size: Math.min(38, cell * 0.58), fill: COLOURS.ink, align: 'middle' } as const;
  for (let column = 0; column < columns; column++) canvas.text(String(column + 1), at(column, 0)[0], top - 40, style);
}

function drawWindow({ canvas, cell, columns, rows, at }: Board, window: GridWindow): void {
  const [column, row] = [Math.max(0, window.column), Math.max(0, window.row)];
  const width = Math.min(columns, window.column + window.width) - column;
  const height = Math.min(rows, window.row + window.height) - row;
  if (width <= 0 || height <= 0) return;
  const [x, y] = at(column - 0.5, row - 0.5);
  canvas.frame(x - 2, y - 2, width * cell + 4, height * cell + 4, colourOfSeat(0), 12, 4);
}

/** `x` and `y` are the top left of all that `measuresOf` measures. */
export function drawGrid(canvas: Canvas, grid: Grid, x: number, y: number, window?: GridWindow): void {
  const { cell, left, top } = measuresOf(grid);
  const at: Board['at'] = (column, row) => [x + left + cell * (column + 0.5), y + top + cell * (row + 0.5)];
  const board = { canvas, grid, cell, columns: grid.rows[0]!.length, rows: grid.rows.length, at };
  for (let row = 0; row <= board.rows; row++) canvas.seam(y + top + cell * row);
  if (grid.style === 'marks') drawMarks(board);
  else if (grid.style === 'discs') drawDiscs(board);
  else if (grid.style === 'sea' || grid.style === 'counters') {
    (grid.style === 'sea' ? drawSea : drawCounters)(board);
    drawForbidden(board);
    drawAxes(board, [-top / 2], Math.min(28, cell * 0.58));
  } else drawStones(board);
  if (window) drawWindow(board, window);
}

export const backgroundOf = ({ style }: Grid): Colour =>
  ['marks', 'discs', 'counters', 'sea'].includes(style) ? COLOURS.paper : COLOURS.wood;
