import type { Seat } from '../../../games/module.js';
import type { Scene } from '../../../games/scene.js';
import { plain, type RichText } from '../rich-text.js';
import type { SceneWording } from '../scene-wording.js';
import type { Canvas, TextStyle } from './canvas.js';
import { COLOURS } from './palette.js';
import { safePiece } from './safe-piece.js';

export const WIDTH = 720;
export const MARGIN = 28;
const MOST_PIECES = 24;

/** Where a part goes. Whatever draws there returns the y below it. */
export interface Area {
  left: number;
  width: number;
  top: number;
}

/** A canvas, with the words and pieces of one picture. */
export class Sheet {
  private readonly safePieces = new Map<string, string | null>();

  /** `wordings` are the reader's, and then the English one. */
  constructor(
    readonly canvas: Canvas,
    private readonly wordings: readonly SceneWording[],
    private readonly pieces: Scene['pieces'] = {},
  ) {}

  /** In the reader's language if its letters can be drawn, and else in English. */
  words(say: (wording: SceneWording) => RichText | string): string {
    for (const wording of this.wordings) {
      const said = say(wording);
      const text = this.canvas.font.drawable(typeof said === 'string' ? said : plain(said));
      if (text !== null) return text;
    }
    return '';
  }

  /** `number` stands in for a name that cannot be drawn. */
  name(say: (wording: SceneWording) => RichText | string, number: number): string {
    return this.words(say) || this.words(({ speaker }) => speaker.say('seat.guest', { number }));
  }

  seatName(seat: Seat): string {
    return this.name((wording) => wording.nameOf(seat), seat + 1);
  }

  pieceNamed(name: string | undefined): string | null {
    if (name === undefined) return null;
    if (!this.safePieces.has(name) && this.safePieces.size < MOST_PIECES) {
      this.safePieces.set(name, safePiece(this.pieces?.[name]));
    }
    return this.safePieces.get(name) ?? null;
  }

  paragraph(text: string, { left, width, top }: Area, style: Partial<TextStyle> = {}, mostLines = 3): number {
    if (text === '') return top;
    const { size = 26, fill = COLOURS.muted, align = 'middle' } = style;
    const lines = this.canvas.wrap(text, size, width, mostLines);
    const [x, step] = [align === 'middle' ? left + width / 2 : left, Math.round(size * 1.35)];
    lines.forEach((line, row) =>
      this.canvas.text(line, x, top + step * (row + 0.5), { size, fill, align, maxWidth: width }),
    );
    return top + step * lines.length;
  }
}
