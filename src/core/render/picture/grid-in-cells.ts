// The boards whose every cell is drawn: counters on green, and seas.
import { coordinatesOf } from '../../../games/board/cells.js';
import type { Board } from './grid.js';
import type { Point } from './outlines.js';
import { colourOfSeat, COLOURS, type Colour } from './palette.js';

function pointOf({ at }: Board, name: string): Point {
  const { column, row } = coordinatesOf(name);
  return at(column, row);
}

function drawCells({ canvas, cell, columns, rows, at }: Board, ground: Colour, line: Colour): void {
  const [left, top] = at(-0.5, -0.5);
  const thickness = cell > 40 ? 2 : 1;
  canvas.rect(left, top, cell * columns, cell * rows, ground);
  for (let column = 0; column <= columns; column++)
    canvas.rect(left + column * cell - 1, top, thickness, cell * rows, line);
  for (let row = 0; row <= rows; row++)
    canvas.rect(left - 1, top + row * cell - 1, cell * columns + thickness, thickness, line);
}

function eachMark({ grid, at }: Board, draw: (point: Point, mark: string) => void): void {
  grid.rows.forEach((marks, row) => [...marks].forEach((mark, column) => mark !== '.' && draw(at(column, row), mark)));
}

export function drawCounters(board: Board): void {
  const { canvas, grid, cell } = board;
  drawCells(board, COLOURS.exact, COLOURS.ink);
  eachMark(board, (point, mark) => {
    canvas.disc(
      ...point,
      cell * 0.42,
      mark === 'x' ? COLOURS.ink : mark === 'o' ? COLOURS.white : colourOfSeat(Number(mark)),
    );
  });
  for (const name of grid.legal ?? []) canvas.disc(...pointOf(board, name), cell * 0.09, COLOURS.winning);
  if (grid.lastMove) canvas.disc(...pointOf(board, grid.lastMove), cell * 0.12, COLOURS.mark);
}

export function drawSea(board: Board): void {
  const { canvas, grid, cell } = board;
  drawCells(board, COLOURS.sea, COLOURS.white);
  for (const ship of grid.ships ?? []) {
    canvas.line(pointOf(board, ship[0]!), pointOf(board, ship.at(-1)!), COLOURS.hull, Math.round(cell * 0.8));
  }
  eachMark(board, (point, mark) => {
    if (mark === 'o') return canvas.disc(...point, cell * 0.14, colourOfSeat(0));
    canvas.disc(...point, cell * 0.34, mark === 'x' ? COLOURS.mark : COLOURS.ink);
    canvas.cross(...point, cell * 0.13, COLOURS.white, cell / 10);
  });
  if (grid.lastMove) canvas.ring(...pointOf(board, grid.lastMove), cell * 0.44, COLOURS.yellow, Math.round(cell / 9));
}
