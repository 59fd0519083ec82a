import type { Tile, Tiles } from '../../../games/scene.js';
import { colourOfSeat, COLOURS, type Colour } from './palette.js';
import type { Area, Sheet } from './sheet.js';

const LONGEST_ROW = 14;
const TALLEST = 560;
const SMALLEST_STEP = 24;
/** A tile that is cut says nothing, as `1…` for `10♠`, so its text shrinks as far as can be read. */
const SMALLEST_TEXT = 9;
const PURPLE = colourOfSeat(3);

interface Look {
  face: Colour;
  letter: Colour;
  edge?: Colour;
}

const LOOKS: Record<NonNullable<Tile['mark']> | 'plain' | 'key' | 'blank', Look> = {
  plain: { face: COLOURS.tile, letter: COLOURS.ink, edge: COLOURS.tileEdge },
  key: { face: COLOURS.white, letter: COLOURS.ink, edge: COLOURS.rule },
  blank: { face: COLOURS.white, letter: COLOURS.ink, edge: COLOURS.rule },
  hidden: { face: COLOURS.rule, letter: COLOURS.muted },
  exact: { face: COLOURS.exact, letter: COLOURS.white },
  near: { face: COLOURS.yellow, letter: COLOURS.ink },
  absent: { face: COLOURS.rule, letter: COLOURS.muted },
  locked: { face: COLOURS.rule, letter: COLOURS.muted, edge: COLOURS.muted },
  spoiled: { face: COLOURS.spoiled, letter: COLOURS.ink, edge: PURPLE },
  threatened: { face: COLOURS.tile, letter: COLOURS.ink, edge: COLOURS.ink },
};

/** Each mark has a shape of its own, for eyes that cannot tell the colours apart. */
function drawSign({ canvas }: Sheet, mark: Tile['mark'], x: number, y: number, side: number): void {
  const unit = side / 20;
  if (mark === 'locked') {
    canvas.ring(x + 16.5 * unit, y + 2.4 * unit, 1.5 * unit, COLOURS.ink, 0.8 * unit);
    canvas.rect(x + 14 * unit, y + 2.6 * unit, 5 * unit, 4 * unit, COLOURS.ink, 2);
  }
  if (mark === 'threatened') {
    canvas.rect(x + 16 * unit, y + 2 * unit, 1.6 * unit, 3.6 * unit, COLOURS.ink, 1);
    canvas.disc(x + 16.8 * unit, y + 7.2 * unit, 0.9 * unit, COLOURS.ink);
  }
  if (mark === 'spoiled') {
    canvas.disc(x + 16.5 * unit, y + 3.5 * unit, 1.7 * unit, PURPLE);
    canvas.disc(x + 17.5 * unit, y + 7.2 * unit, unit, PURPLE);
    canvas.disc(x + 3 * unit, y + 15.5 * unit, 1.2 * unit, PURPLE);
  }
}

function drawTile(sheet: Sheet, tile: Tile, use: Tiles['use'], x: number, y: number, side: number): void {
  const { canvas } = sheet;
  const { mark, text = '' } = tile;
  const svg = mark === 'hidden' ? null : sheet.pieceNamed(tile.piece);
  const isBlank = text === '' && tile.piece === undefined;
  const kind = mark && Object.hasOwn(LOOKS, mark) ? mark : isBlank ? 'blank' : use === 'keyboard' ? 'key' : 'plain';
  const { face, letter, edge } = LOOKS[kind];
  const radius = mark === 'near' ? side / 2 : Math.round(side / 8);
  const inset = mark === 'absent' ? Math.round(side / 12) : 0;
  canvas.rect(x + inset, y + inset, side - 2 * inset, side - 2 * inset, edge ?? face, radius);
  const lip = kind === 'blank' ? 0 : Math.round(side / 20);
  if (edge !== undefined) canvas.rect(x + 2, y + 2, side - 4, side - 4 - lip, face, radius - 1);
  const [middleX, middleY] = [x + side / 2, y + side * (edge === undefined ? 0.5 : 0.48)];
  const shown = mark === 'hidden' ? '?' : sheet.words((wording) => wording.capitals(text));
  const inner = Math.round(side * 0.8);
  if (svg) canvas.piece({ svg, side: inner, backdrop: face }, middleX - inner / 2, middleY - inner / 2);
  else if (shown)
    canvas.text(shown, middleX, middleY, {
      size: side * 0.6,
      fill: letter,
      align: 'middle',
      maxWidth: side * 0.86,
      smallest: SMALLEST_TEXT,
    });
  else if (!isBlank) canvas.disc(middleX, middleY, side / 5, letter);
  drawSign(sheet, mark, x, y, side);
}

/** A lone long row is folded into even ones. */
function foldedRows({ rows }: Tiles): Tiles['rows'] {
  const [row = []] = rows;
  if (rows.length > 1 || row.length <= LONGEST_ROW) return rows;
  const length = Math.ceil(row.length / Math.ceil(row.length / LONGEST_ROW));
  return Array.from({ length: Math.ceil(row.length / length) }, (_, at) => row.slice(at * length, (at + 1) * length));
}

/** Rows of letters to spell with are each centred. Other rows keep their columns. */
export function drawTiles(sheet: Sheet, tiles: Tiles, { left, width, top }: Area): number {
  const rows = foldedRows(tiles);
  const columns = Math.max(1, ...rows.map((row) => row.length));
  const isBlock = tiles.use === 'rack' && tiles.seat === undefined && tiles.rows.length > 2;
  const largest = tiles.use === 'keyboard' ? 64 : isBlock ? 116 : 84;
  const step = Math.floor(
    Math.min(largest, width / (columns - 1 / 12), Math.max(SMALLEST_STEP, TALLEST / rows.length)),
  );
  const gap = Math.round(step / 12);
  rows.forEach((row, index) => {
    const length = tiles.use ? row.length : columns;
    const start = left + Math.round((width - length * step + gap) / 2);
    // The letters change, and the rims of the tiles do not.
    for (const share of [0.24, 0.73]) sheet.canvas.seam(top + index * step + share * (step - gap));
    row.forEach((tile, at) => drawTile(sheet, tile, tiles.use, start + at * step, top + index * step, step - gap));
  });
  return top + Math.max(0, rows.length * step - gap);
}
