import type { Piece } from '../../render/picture/canvas.js';
import { distance, nearestIn, PALETTE, type Rgb } from '../../render/picture/palette.js';

/** A game's own drawing, in colours of its own. */
export interface Sprite {
  /** No two sprites of a process share one. */
  id: number;
  colours: readonly Rgb[];
  /** 0 where nothing is drawn, and else one more than the place in `colours`. */
  pixels: Uint8Array;
}

const MOST_COLOURS = 60;
/** Colours that are closer than this are one. */
const SAME_SHADE = 1200;
const FILL_PIXELS = 30;

let made = 0;

/** Nothing, if the rasteriser cannot read it. */
async function rasterised({ svg, side }: Piece): Promise<Uint8Array> {
  const { renderAsync } = await import('@resvg/resvg-js');
  const document = `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="0 0 100 100">${svg}</svg>`;
  return renderAsync(document, { font: { loadSystemFonts: false }, logLevel: 'off' }).then(
    (image) => image.pixels,
    () => new Uint8Array(4 * side * side),
  );
}

export async function spriteOf(piece: Piece): Promise<Sprite> {
  const words = new Uint32Array(new Uint8Array(await rasterised(piece)).buffer);
  const counts = new Map<number, number>();
  for (const word of words) if (word !== 0) counts.set(word, (counts.get(word) ?? 0) + 1);

  // The commonest first; each later one joins the nearest unless it is clearly another.
  const colours: Rgb[] = [];
  const placeOf = new Map([[0, 0]]);
  for (const [word, count] of [...counts].sort((one, other) => other[1] - one[1])) {
    // The rasteriser's channels are already multiplied by their alpha.
    const through = 1 - (word >>> 24) / 255;
    const channel = (at: 0 | 1 | 2): number =>
      Math.round(((word >>> (8 * at)) & 0xff) + PALETTE[piece.backdrop]![at] * through);
    const colour: Rgb = [channel(0), channel(1), channel(2)];
    const nearest = nearestIn(colours, colour);
    const isNew = colours.length === 0 || count >= FILL_PIXELS || distance(colours[nearest]!, colour) > SAME_SHADE;
    placeOf.set(word, isNew && colours.length < MOST_COLOURS ? colours.push(colour) : nearest + 1);
  }
  const pixels = new Uint8Array(words.length);
  for (let at = 0; at < words.length; at++) pixels[at] = placeOf.get(words[at]!)!;
  return { id: made++, colours, pixels };
}
