import { setImmediate as nextTurn } from 'node:timers/promises';
import { LRUCache } from 'lru-cache';
import type { Drawing, Mark, Piece } from '../../render/picture/canvas.js';
import { maskOf, type Mask } from '../../render/picture/mask.js';
import { nearestIn, PALETTE, type Colour, type Rgb } from '../../render/picture/palette.js';
import { Band } from './band.js';
import { paletteChunk, pngOf, stripOf, type Strip } from './png.js';
import { spriteOf, type Sprite } from './sprites.js';

const MIB = 2 ** 20;
/** About what a cache spends on an entry. */
const ENTRY_BYTES = 300;
const BAND_ROWS = { fewest: 20, most: 160 };
const PALETTE_SIZE = 256;
const LARGEST_PNG = 40_000;
/** The second is for the few pictures that the first leaves too large. */
const DEFLATE_LEVELS = [2, 9];
const LONGEST_STRETCH_MS = 3;
const PLAIN_PALETTE = paletteChunk(PALETTE);

/** A sprite with its colours' places in one picture's palette. */
interface Placed {
  key: string;
  sprite: Sprite;
  colours: Colour[];
}

/** Gives the value that is kept under a key, or else makes and keeps it. */
function cacheOf<Value extends object>(
  maxSize: number,
  bytesOf: (value: Value) => number,
): (key: string, make: () => Value) => Value {
  const cache = new LRUCache<string, Value, () => Value>({
    maxSize,
    sizeCalculation: (value, key) => ENTRY_BYTES + 2 * key.length + bytesOf(value),
    memoMethod: (_key, _stale, { context: make }) => make(),
  });
  return (key, make) => cache.memo(key, { context: make });
}

/** The rows where bands begin, and then the height. */
function cutsOf({ seams, height }: Drawing): number[] {
  const cuts = [0];
  for (const seam of [...seams.filter((y) => y < height).sort((one, other) => one - other), height]) {
    while (seam - cuts.at(-1)! > BAND_ROWS.most) cuts.push(cuts.at(-1)! + BAND_ROWS.most);
    if (seam - cuts.at(-1)! >= BAND_ROWS.fewest || seam === height) cuts.push(seam);
  }
  return cuts;
}

/**
 * Turns drawings into PNGs. A picture is cut into bands, and each is kept compressed under a key of all that is drawn in
 * it. A move changes few of them, and the rest are copied.
 */
export class Painter {
  private readonly strips = cacheOf<Strip>(16 * MIB, ({ chunk }) => chunk.length);
  private readonly masks = cacheOf<Mask>(8 * MIB, (mask) => mask.runs.byteLength + mask.rowStarts.byteLength);
  private readonly sprites = cacheOf<Promise<Sprite>>(8 * MIB, () => 32_768);

  async paint(drawing: Drawing): Promise<Buffer> {
    const palette = [...PALETTE];
    const pieces = await this.placePieces(drawing, palette);
    const colours = palette.length > PALETTE.length ? paletteChunk(palette) : PLAIN_PALETTE;
    let png!: Buffer;
    for (const level of DEFLATE_LEVELS) {
      png = pngOf(drawing.width, drawing.height, colours, await this.stripsOf(drawing, pieces, level));
      if (png.length < LARGEST_PNG) break;
    }
    return png;
  }

  /** Adds the pieces' colours to `palette` while it has room. */
  private async placePieces({ marks }: Drawing, palette: Rgb[]): Promise<Map<Piece, Placed>> {
    const byPiece = new Map<Piece, Placed>();
    const bySource = new Map<string, Placed>();
    for (const mark of marks) {
      if (mark.kind !== 'piece') continue;
      const { piece } = mark;
      const source = `${piece.side},${piece.backdrop},${piece.svg}`;
      if (!bySource.has(source)) {
        const sprite = await this.sprites(source, () => spriteOf(piece));
        const colours = sprite.colours.map((colour) =>
          palette.length < PALETTE_SIZE ? palette.push(colour) - 1 : nearestIn(palette, colour),
        );
        bySource.set(source, { key: `P${sprite.id}:${String.fromCharCode(...colours)}`, sprite, colours });
      }
      byPiece.set(piece, bySource.get(source)!);
    }
    return byPiece;
  }

  private async stripsOf(drawing: Drawing, pieces: Map<Piece, Placed>, level: number): Promise<Strip[]> {
    const { width, background } = drawing;
    const keyOf = (mark: Mark): string =>
      mark.kind === 'piece' ? `${pieces.get(mark.piece)!.key}@${mark.x}` : mark.key;
    const cuts = cutsOf(drawing);
    const strips: Strip[] = [];
    let started = performance.now();
    for (let index = 1; index < cuts.length; index++) {
      const [top, bottom] = [cuts[index - 1]!, cuts[index]!];
      const marks = drawing.marks.filter((mark) => mark.top < bottom && mark.bottom > top);
      // Heights count from the band's own top, so that a list that has scrolled is still found.
      const key = [
        level,
        width,
        bottom - top,
        background,
        ...marks.map((mark) => `${mark.top - top}${keyOf(mark)}`),
      ].join(' ');
      strips.push(
        this.strips(key, () => {
          const band = new Band(width, top, bottom, background);
          for (const mark of marks) this.paintMark(band, mark, pieces);
          return stripOf(band.rows, level);
        }),
      );
      if (performance.now() - started < LONGEST_STRETCH_MS) continue;
      await nextTurn();
      started = performance.now();
    }
    return strips;
  }

  private paintMark(band: Band, mark: Mark, pieces: Map<Piece, Placed>): void {
    if (!band.crosses(mark)) return;
    if (mark.kind === 'layer') return mark.marks.forEach((each) => this.paintMark(band, each, pieces));
    if (mark.kind === 'block') return band.block(mark.x, mark.width, mark.top, mark.bottom, mark.colour);
    if (mark.kind === 'piece') {
      const { sprite, colours } = pieces.get(mark.piece)!;
      return band.paste(sprite.pixels, colours, mark.x, mark.top, mark.piece.side);
    }
    for (const [dx, { name, outline }] of mark.shapes()) {
      band.stamp(
        this.masks(name, () => maskOf(outline())),
        mark.x + dx,
        mark.y,
        mark.colour,
      );
    }
  }
}
