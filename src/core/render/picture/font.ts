/**
 * The outline is TrueType's points, each as a step from the one before, with y growing downwards from the baseline:
 * `3,-4` is on the curve and `3~-4` a control point. A `;` ends a contour.
 */
export type Glyph = readonly [em: number, advance: number, top: number, bottom: number, outline: string];
export type GlyphPage = Record<string, Glyph>;

/** Of an em. */
export const CAP_HEIGHT = 0.729;

const HEBREW_RUN = /[\u05d0-\u05ea]+(?: [\u05d0-\u05ea]+)*/g;

/** Glyphs are loaded 256 code points at a time. */
export const pageOf = (character: string): string => (character.codePointAt(0)! >> 8).toString(16);

/** The glyphs that are loaded so far. It notes the pages that it was asked for and lacks. */
export class Font {
  private readonly pages = new Set<string>();
  private readonly glyphs = new Map<string, Glyph>();
  private readonly lacking = new Set<string>();

  add(name: string, page: GlyphPage): void {
    this.pages.add(name);
    for (const [character, glyph] of Object.entries(page)) this.glyphs.set(character, glyph);
  }

  get isLacking(): boolean {
    return this.lacking.size > 0;
  }

  takeLacking(): string[] {
    const names = [...this.lacking];
    this.lacking.clear();
    return names;
  }

  glyphOf(character: string): Glyph | undefined {
    const glyph = this.glyphs.get(character);
    if (!glyph && !this.pages.has(pageOf(character))) this.lacking.add(pageOf(character));
    return glyph;
  }

  /** In ems. */
  widthOf(text: string): number {
    let width = 0;
    for (const character of text) {
      const glyph = this.glyphOf(character);
      if (glyph) width += glyph[1] / glyph[0];
    }
    return width;
  }

  /** How far the text's ink reaches from the baseline, in ems. */
  reachOf(text: string): { top: number; bottom: number } {
    const reach = { top: 0, bottom: 0 };
    for (const character of text) {
      const glyph = this.glyphOf(character);
      if (!glyph) continue;
      reach.top = Math.min(reach.top, glyph[2] / glyph[0]);
      reach.bottom = Math.max(reach.bottom, glyph[3] / glyph[0]);
    }
    return reach;
  }

  /** The text without its emoji and ornaments, or `null` if that would lose a letter. */
  drawable(text: string): string | null {
    // Chinese punctuation loses its built-in space as it is normalised.
    const characters = [
      ...text
        .replace(/[，：；！？]/g, '$& ')
        .normalize('NFKC')
        .replace(/\s+/g, ' '),
    ];
    const unknown = characters.filter((character) => !this.glyphOf(character));
    if (unknown.some((character) => /[\p{L}\p{N}]/u.test(character))) return null;
    const known = characters.filter((character) => !unknown.includes(character)).join('');
    return known.replace(HEBREW_RUN, (run) => [...run].reverse().join('')).trim() || null;
  }
}
