/** Letter outlines in font units, with the baseline at 0 and y growing downwards. */
export interface Glyphs {
  em: number;
  capHeight: number;
  outlines: Record<string, { advance: number; path: string }>;
}

export interface TextStyle {
  size: number;
  fill: string;
  align?: 'start' | 'middle' | 'end';
  /** Longer text is set smaller, and then cut. */
  maxWidth?: number;
}

export const COLOURS = {
  paper: '#f7f3ea',
  ink: '#23262d',
  muted: '#6b6659',
  rule: '#ddd5c3',
  white: '#ffffff',
  wood: '#e9c483',
  woodLine: '#6f5527',
  tile: '#f6dfa9',
  tileEdge: '#c9a45c',
  highlight: '#ffe98f',
  winning: '#9fdfa4',
  mark: '#d81e2c',
  // Blue and orange stay apart for colour-blind eyes, and match the emoji in chat messages.
  seats: ['#1f66d0', '#d9640a'],
} as const;

const SMALLEST_SHRINK = 0.7;
const ALIGN_SHARE = { start: 0, middle: 0.5, end: 1 };

/** Builds an SVG. Text becomes outlines, so no user's text is ever part of the markup. */
export class Canvas {
  private readonly elements: string[] = [];

  constructor(private readonly glyphs: Glyphs) {}

  rect(x: number, y: number, width: number, height: number, fill: string, radius = 0): void {
    if (width <= 0) return;
    this.elements.push(`<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`);
  }

  disc(x: number, y: number, radius: number, fill: string): void {
    this.elements.push(`<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`);
  }

  ring(x: number, y: number, radius: number, colour: string, width: number): void {
    this.elements.push(
      `<circle cx="${x}" cy="${y}" r="${radius}" fill="none" stroke="${colour}" stroke-width="${width}"/>`,
    );
  }

  line(x1: number, y1: number, x2: number, y2: number, colour: string, width: number): void {
    this.elements.push(
      `<path d="M${x1} ${y1}L${x2} ${y2}" stroke="${colour}" stroke-width="${width}" stroke-linecap="round"/>`,
    );
  }

  cross(x: number, y: number, reach: number, colour: string, width: number): void {
    this.line(x - reach, y - reach, x + reach, y + reach, colour, width);
    this.line(x - reach, y + reach, x + reach, y - reach, colour, width);
  }

  /** The text without its emoji and ornaments, or `null` if that would lose a letter. */
  drawable(text: string): string | null {
    const characters = [...text.normalize('NFKC')];
    const known = (character: string): boolean => Object.hasOwn(this.glyphs.outlines, character);
    if (characters.some((character) => !known(character) && /[\p{L}\p{N}]/u.test(character))) return null;
    return characters.filter(known).join('').trim() || null;
  }

  /** `y` is the middle of a capital letter. */
  text(text: string, x: number, y: number, { size, fill, align = 'start', maxWidth = Infinity }: TextStyle): void {
    const { em, capHeight, outlines } = this.glyphs;
    const shapes = [...text].flatMap((character) => outlines[character] ?? []);
    const width = (): number => shapes.reduce((sum, { advance }) => sum + advance, 0);
    const scale = Math.max(Math.min(size / em, maxWidth / width()), (size / em) * SMALLEST_SHRINK);
    while (width() * scale > maxWidth + 1 && shapes.length > 1) shapes.splice(-2, 2, outlines['…']!);

    // On whole pixels, so that a repeated letter is the same pixels again and compresses to almost nothing.
    const baseline = Math.round(y + (capHeight * scale) / 2);
    let left = x - width() * scale * ALIGN_SHARE[align];
    for (const { advance, path } of shapes) {
      const transform = `translate(${Math.round(left)} ${baseline}) scale(${scale})`;
      if (path) this.elements.push(`<path transform="${transform}" fill="${fill}" d="${path}"/>`);
      left += advance * scale;
    }
  }

  toSvg(width: number, height: number, background: string): string {
    const backdrop = `<rect width="${width}" height="${height}" fill="${background}"/>`;
    return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${backdrop}${this.elements.join('')}</svg>`;
  }
}
