import { columnLetter, coordinatesOf, EMPTY, MARKS } from '../../games/board/cells.js';
import type { GridScene } from '../../games/scene.js';
import { type Canvas, COLOURS } from './canvas.js';

/** Where the middle of a row or column is, in pixels. */
type Centre = (index: number) => number;

function pointOf(name: string, centre: Centre): [x: number, y: number] {
  const { column, row } = coordinatesOf(name);
  return [centre(column), centre(row)];
}

function eachMark({ rows }: GridScene, centre: Centre, draw: (x: number, y: number, first: boolean) => void): void {
  rows.forEach((marks, row) =>
    [...marks].forEach((mark, column) => mark !== EMPTY && draw(centre(column), centre(row), mark === MARKS[0])),
  );
}

function drawAxes(canvas: Canvas, size: number, centre: Centre, edges: number[], textSize: number): void {
  const style = { size: textSize, fill: COLOURS.ink, align: 'middle' } as const;
  for (let index = 0; index < size; index++) {
    for (const edge of edges) {
      canvas.text(columnLetter(index), centre(index), edge - 1, style);
      canvas.text(String(index + 1), edge, centre(index), style);
    }
  }
}

function drawLineThrough(
  canvas: Canvas,
  cells: readonly string[],
  centre: Centre,
  colour: string,
  width: number,
): void {
  if (cells.length === 0) return;
  canvas.line(...pointOf(cells[0]!, centre), ...pointOf(cells.at(-1)!, centre), colour, width);
}

function drawMarks(canvas: Canvas, scene: GridScene): string {
  const size = scene.rows.length;
  const [margin, cell] = [64, Math.floor(480 / size)];
  const centre: Centre = (index) => margin + cell * (index + 0.5);
  const far = margin + cell * size;
  if (scene.lastMove) {
    const [x, y] = pointOf(scene.lastMove, centre);
    canvas.rect(x - cell / 2 + 9, y - cell / 2 + 9, cell - 18, cell - 18, COLOURS.highlight, 14);
  }
  for (let at = margin + cell; at < far; at += cell) {
    canvas.line(at, margin, at, far, COLOURS.muted, 6);
    canvas.line(margin, at, far, at, COLOURS.muted, 6);
  }
  // Under the marks, since a diagonal stroke over a cross would hide half of it.
  drawLineThrough(canvas, scene.winningLine, centre, COLOURS.winning, cell * 0.4);
  eachMark(scene, centre, (x, y, first) => {
    if (first) canvas.cross(x, y, cell * 0.24, COLOURS.seats[0], cell * 0.11);
    else canvas.ring(x, y, cell * 0.26, COLOURS.seats[1], cell * 0.11);
  });
  drawAxes(canvas, size, centre, [margin / 2], 34);
  return canvas.toSvg(far + margin / 2, far + margin / 2, COLOURS.paper);
}

function starPoints(size: number): [number, number][] {
  const middle = (size - 1) / 2;
  const corners = size < 9 ? [] : size < 13 ? [2, size - 3] : [3, size - 4];
  const points = corners.flatMap((column) => corners.map((row): [number, number] => [column, row]));
  return Number.isInteger(middle) ? [...points, [middle, middle]] : points;
}

function drawStones(canvas: Canvas, scene: GridScene): string {
  const size = scene.rows.length;
  // Even, so that every stone falls on the pixels in the same way.
  const cell = Math.min(72, Math.max(32, 2 * Math.floor(340 / size)));
  const textSize = Math.min(30, Math.round(cell * 0.58));
  const margin = textSize * 2;
  const centre: Centre = (index) => margin + cell * (index + 0.5);
  const side = 2 * margin + cell * size;
  const [near, far] = [centre(0), centre(size - 1)];
  for (let index = 0; index < size; index++) {
    canvas.rect(centre(index) - 1, near - 1, 2, far - near + 2, COLOURS.woodLine);
    canvas.rect(near - 1, centre(index) - 1, far - near + 2, 2, COLOURS.woodLine);
  }
  for (const [column, row] of starPoints(size)) canvas.disc(centre(column), centre(row), cell / 8, COLOURS.woodLine);
  for (const name of scene.forbidden) canvas.cross(...pointOf(name, centre), cell * 0.2, COLOURS.mark, cell / 9);
  eachMark(scene, centre, (x, y, first) => {
    canvas.disc(x, y, cell * 0.46, COLOURS.ink);
    if (!first) canvas.disc(x, y, cell * 0.46 - 2, COLOURS.white);
  });
  drawLineThrough(canvas, scene.winningLine, centre, COLOURS.mark, cell / 7);
  if (scene.lastMove) {
    canvas.ring(...pointOf(scene.lastMove, centre), cell * 0.46, COLOURS.mark, cell / 10);
    canvas.disc(...pointOf(scene.lastMove, centre), cell * 0.17, COLOURS.mark);
  }
  drawAxes(canvas, size, centre, [margin * 0.55, side - margin * 0.55], textSize);
  return canvas.toSvg(side, side, COLOURS.wood);
}

export function drawGrid(canvas: Canvas, scene: GridScene): string {
  return scene.style === 'marks' ? drawMarks(canvas, scene) : drawStones(canvas, scene);
}
