import type { Mark } from '../../render/picture/canvas.js';
import { type Mask, OPAQUE } from '../../render/picture/mask.js';
import { blended, type Colour } from '../../render/picture/palette.js';

/** Below this, a loop is quicker than a call of `fill`. */
const SHORT_RUN = 24;

let scratch = new Uint8Array(0);

/** The rows of a picture from `top` to `bottom`, as PNG stores them. All bands share one buffer, so use one at a time. */
export class Band {
  readonly rows: Uint8Array;
  private readonly stride: number;

  constructor(
    private readonly width: number,
    private readonly top: number,
    private readonly bottom: number,
    background: Colour,
  ) {
    this.stride = width + 1;
    const length = this.stride * (bottom - top);
    if (scratch.length < length) scratch = new Uint8Array(length);
    this.rows = scratch.subarray(0, length).fill(background);
    for (let at = 0; at < length; at += this.stride) this.rows[at] = 0;
  }

  crosses({ top, bottom }: Pick<Mark, 'top' | 'bottom'>): boolean {
    return top < this.bottom && bottom > this.top;
  }

  block(x: number, width: number, top: number, bottom: number, colour: Colour): void {
    for (let y = Math.max(top, this.top); y < Math.min(bottom, this.bottom); y++)
      this.run(y, x, x + width, colour, OPAQUE);
  }

  stamp({ top, rowStarts, runs }: Mask, x: number, y: number, colour: Colour): void {
    const end = Math.min(rowStarts.length - 1, this.bottom - y - top);
    for (let row = Math.max(0, this.top - y - top); row < end; row++) {
      for (let at = rowStarts[row]!; at < rowStarts[row + 1]!; at += 3) {
        this.run(y + top + row, x + runs[at]!, x + runs[at + 1]!, colour, runs[at + 2]!);
      }
    }
  }

  /** `pixels` are a `Sprite`'s, and `colours` its colours' places in the picture's palette. */
  paste(pixels: Uint8Array, colours: readonly Colour[], x: number, top: number, side: number): void {
    for (let y = Math.max(top, this.top); y < Math.min(top + side, this.bottom); y++) {
      for (let column = Math.max(0, -x); column < Math.min(side, this.width - x); column++) {
        const pixel = pixels[(y - top) * side + column]!;
        if (pixel > 0) this.rows[(y - this.top) * this.stride + 1 + x + column] = colours[pixel - 1]!;
      }
    }
  }

  private run(y: number, from: number, to: number, colour: Colour, coverage: number): void {
    const { rows } = this;
    const row = (y - this.top) * this.stride + 1;
    const start = row + Math.max(0, from);
    const end = row + Math.min(this.width, Math.max(0, to));
    if (coverage < OPAQUE) for (let at = start; at < end; at++) rows[at] = blended(rows[at]!, colour, coverage);
    else if (end - start < SHORT_RUN) for (let at = start; at < end; at++) rows[at] = colour;
    else rows.fill(colour, start, end);
  }
}
