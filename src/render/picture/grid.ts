import { columnLetter, coordinatesOf, EMPTY, MARKS } from '../../games/board/cells.js';
import type { GridScene } from '../../games/old-scene.js';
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

const sizeOf = ({ rows }: GridScene): [width: number, height: number] => [rows[0]!.length, rows.length];

/** `edgesOf` gives where the labels stand across an axis that has so many cells. */
function drawAxes(
  canvas: Canvas,
  scene: GridScene,
  centre: Centre,
  edgesOf: (cells: number) => number[],
  textSize: number,
): void {
  const [width, height] = sizeOf(scene);
  const style = { size: textSize, fill: COLOURS.ink, align: 'middle' } as const;
  for (const edge of edgesOf(height)) {
    for (let column = 0; column < width; column++) canvas.text(columnLetter(column), centre(column), edge - 1, style);
  }
  for (const edge of edgesOf(width)) {
    for (let row = 0; row < height; row++) canvas.text(String(row + 1), edge, centre(row), style);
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
  const [width, height] = sizeOf(scene);
  const [margin, cell] = [64, Math.floor(480 / Math.max(width, height))];
  const centre: Centre = (index) => margin + cell * (index + 0.5);
  const [right, bottom] = [margin + cell * width, margin + cell * height];
  if (scene.lastMove) {
    const [x, y] = pointOf(scene.lastMove, centre);
    canvas.rect(x - cell / 2 + 9, y - cell / 2 + 9, cell - 18, cell - 18, COLOURS.highlight, 14);
  }
  for (let x = margin + cell; x < right; x += cell) canvas.line(x, margin, x, bottom, COLOURS.muted, 6);
  for (let y = margin + cell; y < bottom; y += cell) canvas.line(margin, y, right, y, COLOURS.muted, 6);
  // Under the marks, since a diagonal stroke over a cross would hide half of it.
  drawLineThrough(canvas, scene.winningLine, centre, COLOURS.winning, cell * 0.4);
  eachMark(scene, centre, (x, y, first) => {
    if (first) canvas.cross(x, y, cell * 0.24, COLOURS.seats[0], cell * 0.11);
    else canvas.ring(x, y, cell * 0.26, COLOURS.seats[1], cell * 0.11);
  });
  drawAxes(canvas, scene, centre, () => [margin / 2], 34);
  return canvas.toSvg(right + margin / 2, bottom + margin / 2, COLOURS.paper);
}

function starPoints(size: number): [number, number][] {
  const middle = (size - 1) / 2;
  const corners = size < 9 ? [] : size < 13 ? [2, size - 3] : [3, size - 4];
  const points = corners.flatMap((column) => corners.map((row): [number, number] => [column, row]));
  return Number.isInteger(middle) ? [...points, [middle, middle]] : points;
}

function drawStones(canvas: Canvas, scene: GridScene): string {
  const [width, height] = sizeOf(scene);
  // Even, so that every stone falls on the pixels in the same way.
  const cell = Math.min(72, Math.max(32, 2 * Math.floor(340 / Math.max(width, height))));
  const textSize = Math.min(30, Math.round(cell * 0.58));
  const margin = textSize * 2;
  const centre: Centre = (index) => margin + cell * (index + 0.5);
  const side = (cells: number): number => 2 * margin + cell * cells;
  const near = centre(0) - 1;
  for (let column = 0; column < width; column++) {
    canvas.rect(centre(column) - 1, near, 2, cell * (height - 1) + 2, COLOURS.woodLine);
  }
  for (let row = 0; row < height; row++)
    canvas.rect(near, centre(row) - 1, cell * (width - 1) + 2, 2, COLOURS.woodLine);
  const stars = width === height ? starPoints(width) : [];
  for (const [column, row] of stars) canvas.disc(centre(column), centre(row), cell / 8, COLOURS.woodLine);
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
  drawAxes(canvas, scene, centre, (cells) => [margin * 0.55, side(cells) - margin * 0.55], textSize);
  return canvas.toSvg(side(width), side(height), COLOURS.wood);
}

export function drawGrid(canvas: Canvas, scene: GridScene): string {
  return scene.style === 'marks' ? drawMarks(canvas, scene) : drawStones(canvas, scene);
}
