import type { Tile, Tiles } from '../../../games/scene.js';
import { colourOfSeat, COLOURS } from './palette.js';
import type { Area, Sheet } from './sheet.js';

const HEIGHT = 76;
const GAP = 8;
const WIDEST = 200;

const LOOKS = {
  blue: { face: colourOfSeat(0), letter: COLOURS.white },
  red: { face: COLOURS.mark, letter: COLOURS.white },
  grey: { face: COLOURS.rule, letter: COLOURS.muted },
  black: { face: COLOURS.ink, letter: COLOURS.white },
};

function drawCard(sheet: Sheet, { text = '', colour, faint }: Tile, x: number, y: number, width: number): void {
  const { canvas } = sheet;
  const look = colour && LOOKS[colour];
  const isFilled = look && !faint;
  const edge = look ? 6 : 2;
  canvas.rect(x, y, width, HEIGHT, look?.face ?? COLOURS.tileEdge, 10);
  if (!isFilled)
    canvas.rect(x + edge, y + edge, width - 2 * edge, HEIGHT - 2 * edge, look ? COLOURS.white : COLOURS.tile, 7);
  const fill = isFilled ? look.letter : colour === 'grey' || !look ? COLOURS.ink : look.face;
  const word = sheet.words((wording) => wording.capitals(text));
  canvas.text(word, x + width / 2, y + HEIGHT / 2, { size: 22, fill, align: 'middle', maxWidth: width - 16 });
  // Each colour has a sign too, for eyes that cannot tell them apart.
  if (colour === 'blue') canvas.disc(x + 17, y + 17, 5, fill);
  if (colour === 'red') canvas.rect(x + 12, y + 12, 10, 10, fill);
  if (colour === 'black') canvas.cross(x + 17, y + 17, 4, fill, 3);
}

export function drawCards(sheet: Sheet, { rows }: Tiles, { left, width, top }: Area): number {
  const columns = Math.max(1, ...rows.map((row) => row.length));
  const step = Math.min(WIDEST, Math.floor((width + GAP) / columns));
  const start = left + Math.round((width + GAP - columns * step) / 2);
  rows.forEach((row, down) => {
    const y = top + down * (HEIGHT + GAP);
    sheet.canvas.seam(y);
    row.forEach((tile, across) => drawCard(sheet, tile, start + across * step, y, step - GAP));
  });
  return top + rows.length * (HEIGHT + GAP) - GAP;
}
