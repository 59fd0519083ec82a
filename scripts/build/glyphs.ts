import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Glyphs } from '../../src/render/picture/canvas.js';
import { type BuildStep, writeIfChanged } from '../build-step.js';

/** Latin with its extensions, Greek, Cyrillic, and the punctuation that names and messages use. */
const RANGES = [
  [0x20, 0x7e],
  [0xa0, 0x24f],
  [0x386, 0x3ce],
  [0x400, 0x4ff],
  [0x1ea0, 0x1ef9],
  [0x2010, 0x2026],
  [0x2212, 0x2212],
] as const;

// Pictures draw letters as outlines, so that they need no font at run time and look the same everywhere.
export default {
  inputs: [],
  run() {
    const require = createRequire(import.meta.url);
    const opentype = require('opentype.js') as typeof import('opentype.js');
    const file = readFileSync(require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf'));
    const font = opentype.parse(new Uint8Array(file).buffer);
    const em = font.unitsPerEm;
    const glyphs: Glyphs = { em, capHeight: font.charToGlyph('H').getBoundingBox().y2, outlines: {} };
    for (const [first, last] of RANGES) {
      for (let code = first; code <= last; code++) {
        const character = String.fromCodePoint(code);
        const glyph = font.charToGlyph(character);
        if (glyph.index === 0) continue;
        const path = glyph.getPath(0, 0, em).commands.map((command) => {
          const { x1, y1, x2, y2, x, y } = command as Partial<Extract<typeof command, { type: 'C' }>>;
          const points = [x1, y1, x2, y2, x, y].filter((value) => value !== undefined);
          return command.type + points.map(Math.round).join(' ');
        });
        glyphs.outlines[character] = { advance: glyph.advanceWidth ?? 0, path: path.join('') };
      }
    }
    writeIfChanged('dist/glyphs/outlines.json', JSON.stringify(glyphs));
    writeIfChanged('dist/glyphs/LICENSE', readFileSync(require.resolve('dejavu-fonts-ttf/LICENSE')));
  },
} satisfies BuildStep;
