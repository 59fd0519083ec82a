import type { Schema } from '../../contract/index.js';
import { iso } from '../../core/play/game.js';
import type { Speaker } from '../../core/render/messages/speaker.js';
import type { Canvas, Drawing } from '../../core/render/picture/canvas.js';
import { drawTitle, sheetFor } from '../../core/render/picture/index.js';
import type { Point } from '../../core/render/picture/outlines.js';
import { colourOfSeat, COLOURS } from '../../core/render/picture/palette.js';
import { MARGIN, WIDTH } from '../../core/render/picture/sheet.js';

export interface Curve {
  type: string;
  points: Schema<'RatingHistory'>['points'];
}

const PLOT = { left: MARGIN + 64, right: WIDTH - MARGIN - 8, height: 260 };
const GRID_LINES = 4;
const LABEL = { size: 20, fill: COLOURS.muted };

/** Ratings over time, a line for each game. */
export function layOutRatings(canvas: Canvas, curves: readonly Curve[], speakers: readonly Speaker[]): Drawing {
  const sheet = sheetFor(canvas, speakers);
  const title = sheet.words(({ speaker }) => speaker.say('me.graph'));
  const top = drawTitle(sheet, title, { left: MARGIN, width: WIDTH - 2 * MARGIN, top: MARGIN }) + 12;
  const all = curves.flatMap(({ points }) => points);
  const [ratings, times] = [all.map(({ rating }) => rating), all.map(({ at }) => Date.parse(at))];
  const lowest = Math.floor(Math.min(...ratings) / 50) * 50;
  const step = Math.max(1, Math.ceil((Math.max(...ratings) - lowest) / GRID_LINES / 50)) * 50;
  const [first, last] = [Math.min(...times), Math.max(...times)];
  const yOf = (rating: number): number => top + PLOT.height * (1 - (rating - lowest) / step / GRID_LINES);
  const xOf = (at: string): number =>
    PLOT.left + ((PLOT.right - PLOT.left) * (Date.parse(at) - first)) / (last - first);

  for (let rating = lowest; rating <= lowest + step * GRID_LINES; rating += step) {
    canvas.rect(PLOT.left, yOf(rating) - 1, PLOT.right - PLOT.left, 2, COLOURS.rule);
    canvas.text(String(rating), PLOT.left - 10, yOf(rating), { ...LABEL, align: 'end' });
  }
  let y = top + PLOT.height + 26;
  canvas.text(iso(first).slice(0, 10), PLOT.left, y, LABEL);
  canvas.text(iso(last).slice(0, 10), PLOT.right, y, { ...LABEL, align: 'end' });
  curves.forEach(({ type, points }, index) => {
    const colour = colourOfSeat(index);
    const line = points.map(({ at, rating }): Point => [xOf(at), yOf(rating)]);
    line.slice(1).forEach((point, before) => canvas.line(line[before]!, point, colour, 4));
    canvas.disc(...line.at(-1)!, 7, colour);
    canvas.disc(PLOT.left + 8, (y += 36), 8, colour);
    const name = sheet.words(({ speaker }) => speaker.gameName(type));
    canvas.text(`${name} · ${points.at(-1)!.rating}`, PLOT.left + 28, y, { size: 24, fill: COLOURS.ink });
  });
  return canvas.toDrawing(WIDTH, y + MARGIN + 12, COLOURS.paper);
}
