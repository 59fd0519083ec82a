import { LRUCache } from 'lru-cache';
import { CAP_HEIGHT, type Font } from './font.js';
import { circle, glyphOutline, roundedRect, stroke, type Outline, type Point } from './outlines.js';
import { COLOURS, type Colour } from './palette.js';

export interface TextStyle {
  size: number;
  fill: Colour;
  align?: 'start' | 'middle' | 'end';
  /** Longer text is set smaller, and then cut. */
  maxWidth?: number;
  /** The size at which it is cut. By default a little under `size`. */
  smallest?: number;
}

/** Shapes of one name are the same, so each is rasterised once. */
export interface Shape {
  name: string;
  outline(): Outline;
}

export interface Piece {
  /** Safe SVG, from `safePiece`. */
  svg: string;
  side: number;
  /** What it stands on, which its edges blend into. */
  backdrop: Colour;
}

/** One thing to paint, between the rows `top` and `bottom`. All places are whole pixels. A `key` says all but how far down it is. */
export type Mark = { x: number; top: number; bottom: number } & (
  | { kind: 'block'; key: string; colour: Colour; width: number }
  | { kind: 'shapes'; key: string; colour: Colour; y: number; shapes(): [dx: number, shape: Shape][] }
  | { kind: 'layer'; key: string; marks: readonly Mark[] }
  | { kind: 'piece'; piece: Piece }
);

/** A picture that is laid out and not yet painted. */
export interface Drawing {
  width: number;
  height: number;
  background: Colour;
  marks: readonly Mark[];
  /** Rows above and below which things change apart from each other. */
  seams: readonly number[];
}

const SMALLEST_SHRINK = 0.7;
const RED_SUITS = '♥♦♡♢';
const ALIGN_SHARE = { start: 0, middle: 0.5, end: 1 };
/** A line may break after a space, but not before a word's `(3)`; and between Chinese characters. */
const BREAKS = /(?<= )(?!\(\d)|(?<=[\u3001-\u9fff])(?![\s\p{P}])/u;

const layers = new LRUCache<string, Mark>({ max: 200 });

/** Collects what a picture is made of. Text becomes outlines, so no user's text is ever markup. */
export class Canvas {
  private readonly marks: Mark[] = [];
  private readonly seams: number[] = [];

  constructor(readonly font: Font) {}

  seam(y: number): void {
    this.seams.push(Math.round(y));
  }

  /** For what many pictures share, so that it is laid out once. `name` says all that `draw` depends on. It draws no piece. */
  layer(name: string, draw: () => void): void {
    const known = layers.get(name);
    if (known) return void this.marks.push(known);
    const first = this.marks.length;
    draw();
    const marks = this.marks.splice(first);
    const [top, bottom] = [Math.min(...marks.map(({ top }) => top)), Math.max(...marks.map(({ bottom }) => bottom))];
    const layer: Mark = { kind: 'layer', key: `Y${name}`, x: 0, top, bottom, marks };
    if (!this.font.isLacking) layers.set(name, layer);
    this.marks.push(layer);
  }

  rect(left: number, top: number, width: number, height: number, colour: Colour, radius = 0): void {
    const [x, y, w, h] = [Math.round(left), Math.round(top), Math.round(width), Math.round(height)];
    if (!(w > 0 && h > 0)) return;
    if (radius > 0) return this.shape(x, y, 0, h, colour, `R${w},${h},${radius}`, () => [roundedRect(w, h, radius)]);
    this.marks.push({
      kind: 'block',
      key: `B${x},${w},${h},${colour}`,
      x,
      top: y,
      bottom: y + h,
      colour,
      width: w,
    });
  }

  frame(x: number, y: number, width: number, height: number, colour: Colour, radius: number, thickness: number): void {
    this.shape(x, y, 0, height, colour, `F${width},${height},${radius},${thickness}`, () => [
      roundedRect(width, height, radius),
      roundedRect(width, height, radius, thickness).reverse(),
    ]);
  }

  disc(x: number, y: number, radius: number, colour: Colour): void {
    this.shape(x, y, -radius, radius, colour, `D${Math.round(radius * 8)}`, () => [circle(Math.round(radius * 8) / 8)]);
  }

  ring(x: number, y: number, radius: number, colour: Colour, width: number): void {
    const outer = radius + width / 2;
    this.shape(x, y, -outer, outer, colour, `O${radius},${width}`, () => [
      circle(outer),
      circle(outer - width).reverse(),
    ]);
  }

  line([x1, y1]: Point, [x2, y2]: Point, colour: Colour, width: number): void {
    const [dx, dy] = [x2 - x1, y2 - y1];
    const [above, below] = [Math.min(0, dy) - width / 2, Math.max(0, dy) + width / 2];
    this.shape(x1, y1, above, below, colour, `L${dx},${dy},${width}`, () => [stroke([0, 0], [dx, dy], width)]);
  }

  cross(x: number, y: number, reach: number, colour: Colour, width: number): void {
    this.shape(x, y, -reach - width / 2, reach + width / 2, colour, `X${reach},${width}`, () => [
      stroke([-reach, -reach], [reach, reach], width),
      stroke([-reach, reach], [reach, -reach], width),
    ]);
  }

  piece(piece: Piece, x: number, y: number): void {
    this.marks.push({ kind: 'piece', piece, x: Math.round(x), top: Math.round(y), bottom: Math.round(y) + piece.side });
  }

  /** `y` is the middle of a capital letter. */
  text(given: string, x: number, y: number, style: TextStyle): void {
    const { font } = this;
    const { fill: colour, align = 'start', maxWidth = Infinity, smallest = style.size * SMALLEST_SHRINK } = style;
    const size = Math.floor(Math.max(Math.min(style.size, maxWidth / font.widthOf(given)), smallest));
    const text = this.cut(given, maxWidth / size);
    const left = Math.round(x - font.widthOf(text) * size * ALIGN_SHARE[align]);
    const baseline = Math.round(y + (CAP_HEIGHT * size) / 2);
    // On whole pixels, so that a repeated letter is the same pixels again and compresses to almost nothing.
    const isRed = (character: string): boolean => colour === COLOURS.ink && RED_SUITS.includes(character);
    const shapesIn = (red: boolean) => (): [number, Shape][] => {
      let advance = 0;
      return [...text].flatMap((character): [number, Shape][] => {
        const glyph = font.glyphOf(character);
        const dx = Math.round(advance * size);
        advance += font.widthOf(character);
        return glyph && isRed(character) === red
          ? [[dx, { name: `G${size},${character}`, outline: () => glyphOutline(glyph, size) }]]
          : [];
      });
    };
    const reach = font.reachOf(text);
    const [top, bottom] = [baseline + Math.floor(reach.top * size), baseline + Math.ceil(reach.bottom * size)];
    const key = `T${left},${size},${colour},${text.length},${text}`;
    const place = { kind: 'shapes', x: left, y: baseline, top, bottom } as const;
    this.marks.push({ ...place, key, colour, shapes: shapesIn(false) });
    if ([...text].some(isRed))
      this.marks.push({ ...place, key: `R${key}`, colour: COLOURS.mark, shapes: shapesIn(true) });
  }

  /** The text in at most `most` lines. What does not fit stays on the last, where `text` cuts it. */
  wrap(text: string, size: number, maxWidth: number, most: number): string[] {
    const lines = [''];
    for (const word of text.split(BREAKS)) {
      const line = lines.at(-1)!;
      const fits = this.font.widthOf(line + word.trimEnd()) * size <= maxWidth;
      if (fits || line === '' || lines.length === most) lines[lines.length - 1] = line + word;
      else lines.push(word);
    }
    return lines.map((line, index) => (index === most - 1 ? this.cut(line.trim(), maxWidth / size) : line.trim()));
  }

  toDrawing(width: number, height: number, background: Colour): Drawing {
    return { width, height: Math.round(height), background, marks: this.marks, seams: this.seams };
  }

  private cut(text: string, ems: number): string {
    if (this.font.widthOf(text) <= ems + 0.05) return text;
    let room = ems - this.font.widthOf('…');
    const kept = [...text].filter((character, index) => (room -= this.font.widthOf(character)) >= 0 || index === 0);
    return `${kept.join('').trimEnd()}…`;
  }

  private shape(
    atX: number,
    atY: number,
    above: number,
    below: number,
    colour: Colour,
    name: string,
    outline: () => Outline,
  ): void {
    const [x, y] = [Math.round(atX), Math.round(atY)];
    const [top, bottom] = [y + Math.floor(above), y + Math.ceil(below)];
    const key = `${name}@${x},${colour}`;
    this.marks.push({ kind: 'shapes', key, x, y, top, bottom, colour, shapes: () => [[0, { name, outline }]] });
  }
}
