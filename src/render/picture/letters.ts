import { type Seat, SEATS } from '../../games/module.js';
import type { ListsScene, TilesScene } from '../../games/old-scene.js';
import { type Canvas, COLOURS } from './canvas.js';

/** The words of a picture, in letters that can be drawn. */
export interface Labels {
  names: readonly string[];
  /** Each seat's latest move. */
  moves: readonly (string | null)[];
  lastMover: Seat | null;
  /** The seat on turn, or the winner. */
  leading: Seat | null;
  footer: string;
}

const WIDTH = 720;
const MARGIN = 28;
const COLUMN = (WIDTH - 3 * MARGIN) / 2;
const LISTED_WORDS = 10;
const TILES_A_ROW = 14;

const columnLeft = (seat: Seat): number => MARGIN + seat * (COLUMN + MARGIN);

/** Without a letter the tile lies face down. */
function drawTile(canvas: Canvas, letter: string | null, x: number, y: number, side: number): void {
  const radius = Math.round(side / 8);
  canvas.rect(x, y, side, side, letter ? COLOURS.tileEdge : COLOURS.rule, radius);
  if (letter) canvas.rect(x + 2, y + 2, side - 4, side - 4 - Math.round(side / 20), COLOURS.tile, radius - 1);
  const style = { size: side * 0.6, fill: letter ? COLOURS.ink : COLOURS.muted, align: 'middle' } as const;
  canvas.text(letter?.toUpperCase() ?? '?', x + side / 2, y + side * 0.48, style);
}

/** Centred rows of tiles. Returns the y below them. */
function drawTileRows(canvas: Canvas, letters: readonly string[], perRow: number, top: number, step: number): number {
  const gap = Math.round(step / 12);
  const left = Math.round((WIDTH - perRow * step + gap) / 2);
  letters.forEach((letter, index) =>
    drawTile(canvas, letter, left + (index % perRow) * step, top + Math.floor(index / perRow) * step, step - gap),
  );
  return top + Math.ceil(letters.length / perRow) * step - gap;
}

/** A name and a score on one plate, which is filled for the leading seat. */
function drawPlate(canvas: Canvas, labels: Labels, seat: Seat, score: string, top: number): void {
  const [left, colour, filled] = [columnLeft(seat), COLOURS.seats[seat], labels.leading === seat];
  canvas.rect(left, top, COLUMN, 56, colour, 12);
  if (!filled) canvas.rect(left + 3, top + 3, COLUMN - 6, 50, COLOURS.white, 9);
  const fill = filled ? COLOURS.white : colour;
  canvas.text(labels.names[seat]!, left + 14, top + 28, { size: 26, fill, maxWidth: COLUMN - 38 - score.length * 19 });
  canvas.text(score, left + COLUMN - 14, top + 28, { size: 28, fill, align: 'end' });
}

function drawWord(canvas: Canvas, word: string, seat: Seat, y: number, isLast: boolean): void {
  if (isLast) canvas.rect(columnLeft(seat), y - 20, COLUMN, 42, COLOURS.highlight, 10);
  canvas.text(word, columnLeft(seat) + 14, y, { size: 28, fill: COLOURS.ink, maxWidth: COLUMN - 28 });
}

export function drawTiles(canvas: Canvas, scene: TilesScene, labels: Labels): string {
  const handStep = Math.floor((COLUMN + 10) / Math.max(4, scene.handSize));
  for (const seat of SEATS) {
    const left = columnLeft(seat);
    const health = scene.health[seat]!;
    drawPlate(canvas, labels, seat, String(health).replace('-', '−'), MARGIN);
    canvas.rect(left, 94, COLUMN, 16, COLOURS.rule, 8);
    canvas.rect(left, 94, Math.round((COLUMN * health) / scene.fullHealth), 16, COLOURS.seats[seat], 8);
    for (let index = 0; index < scene.handSize; index++) {
      drawTile(canvas, scene.hands[seat]?.[index] ?? null, left + index * handStep, 124, handStep - 10);
    }
    const move = labels.moves[seat];
    if (move) drawWord(canvas, move, seat, 228, labels.lastMover === seat);
  }
  const perRow = Math.ceil(Math.sqrt(scene.shared.length));
  const top = labels.lastMover === null ? 228 : 272;
  const bottom = drawTileRows(canvas, scene.shared, perRow, top, Math.floor(464 / perRow));
  return canvas.toSvg(WIDTH, bottom + MARGIN, COLOURS.paper);
}

export function drawLists(canvas: Canvas, scene: ListsScene, labels: Labels): string {
  const letters = [...scene.heading];
  const perRow = Math.ceil(letters.length / Math.ceil(letters.length / TILES_A_ROW));
  const step = Math.min(84, Math.floor((WIDTH - 2 * MARGIN + 4) / perRow));
  const top = drawTileRows(canvas, letters, perRow, MARGIN, step) + MARGIN;
  const rowCount = Math.max(3, ...scene.lists.map((words) => Math.min(words.length, LISTED_WORDS)));
  const rowY = (row: number): number => top + 88 + row * 42;
  for (const seat of SEATS) {
    const words = scene.lists[seat]!;
    drawPlate(canvas, labels, seat, String(words.length), top);
    const shown = words.length > LISTED_WORDS ? ['…', ...words.slice(1 - LISTED_WORDS)] : words;
    shown.forEach((word, row) =>
      drawWord(canvas, word, seat, rowY(row), labels.lastMover === seat && row === shown.length - 1),
    );
  }
  const footer = rowY(rowCount) + 16;
  canvas.rect(MARGIN, footer - 30, WIDTH - 2 * MARGIN, 2, COLOURS.rule);
  const style = { size: 26, fill: COLOURS.muted, align: 'middle', maxWidth: WIDTH - 2 * MARGIN } as const;
  canvas.text(labels.footer, WIDTH / 2, footer, style);
  return canvas.toSvg(WIDTH, footer + 34, COLOURS.paper);
}
