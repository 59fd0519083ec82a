import { readFile } from 'node:fs/promises';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { promisify } from 'node:util';
import { brotliDecompress } from 'node:zlib';
import type { Schema } from '../../../contract/index.js';
import { packageFile } from '../../../package-files.js';
import type { Messages, Speaker } from '../../render/messages/index.js';
import { Canvas, type Drawing } from '../../render/picture/canvas.js';
import { Font, type GlyphPage } from '../../render/picture/font.js';
import type { GridWindow } from '../../render/picture/grid.js';
import { layOutGame } from '../../render/picture/index.js';
import type { Call } from '../call.js';
import { FairQueue } from '../fair-queue.js';
import { Painter } from './painter.js';

type Locale = string | null | undefined;

/** Draws PNG pictures. */
export interface Pictures {
  /** The game needs its `scene`, and is drawn as it is given, so pass the view that the reader may see. */
  draw(call: Call, game: Schema<'Game'>, options?: { locale?: Locale; window?: GridWindow }): Promise<Buffer>;
  paint(call: Call, locale: Locale, layOut: (canvas: Canvas, speakers: Speaker[]) => Drawing): Promise<Buffer>;
}

/** An app may have about a second of work waiting, since a chat platform waits only three. */
const LIMITS = { places: 1, perApp: 512, perToken: 16, name: 'pictures' };

async function readGlyphs(name: string): Promise<GlyphPage> {
  try {
    const json = await promisify(brotliDecompress)(await readFile(packageFile(`dist/glyphs/${name}.json.br`)));
    return JSON.parse(json.toString()) as GlyphPage;
  } catch (error) {
    // Most scripts have no page.
    if ((error as NodeJS.ErrnoException).code === 'ENOENT' && name !== '0') return {};
    throw error;
  }
}

export function createPictures(messages: Messages): Pictures {
  const queue = new FairQueue(LIMITS);
  const painter = new Painter();
  const font = new Font();

  const paint: Pictures['paint'] = (call, locale, layOut) =>
    queue.run(call, async () => {
      const speakers = [...new Set([messages.speakerFor(locale), messages.speakerFor('en')])];
      for (;;) {
        const drawing = layOut(new Canvas(font), speakers);
        const lacking = font.takeLacking();
        // Other requests get a turn within every picture, however many are waiting.
        await nextTurn();
        if (lacking.length === 0) return painter.paint(drawing);
        for (const name of lacking) font.add(name, await readGlyphs(name));
      }
    });

  return {
    draw: (call, game, { locale, window } = {}) =>
      paint(call, locale, (canvas, speakers) => layOutGame(canvas, game, speakers, window)),
    paint,
  };
}
