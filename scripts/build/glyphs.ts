import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { brotliCompressSync, constants, inflateSync } from 'node:zlib';
import type { Glyph as FontGlyph } from 'opentype.js';
import { type Glyph, type GlyphPage, pageOf } from '../../src/core/render/picture/font.js';
import { type BuildStep, writeIfChanged } from '../build-step.js';

type Ranges = readonly (readonly [first: number, last: number])[];

interface Point {
  x: number;
  y: number;
  onCurve: boolean;
  lastPointOfContour: boolean;
}

/** Latin, Greek, Cyrillic, Armenian, Hebrew and Georgian; then punctuation, arrows and signs. */
const ALPHABETS: Ranges = [
  [0x20, 0x7e],
  [0xa0, 0x2bc],
  [0x370, 0x58f],
  [0x5d0, 0x5ea],
  [0x10a0, 0x10ff],
  [0x1e00, 0x1eff],
  [0x2010, 0x2026],
  [0x2190, 0x2195],
  [0x2212, 0x2212],
  [0x25a0, 0x25cf],
  [0x2605, 0x2606],
  [0x2654, 0x2667],
  [0x2680, 0x2685],
  [0x2713, 0x2717],
];
/** Chinese punctuation, kana and characters. */
const CHINESE: Ranges = [
  [0x3001, 0x3011],
  [0x3041, 0x30fc],
  [0x4e00, 0x9fff],
];

/** A WOFF file with its tables stored plain, since opentype.js fails to inflate some of them. */
function inflated(file: Buffer): Buffer {
  if (file.toString('latin1', 0, 4) !== 'wOFF') return file;
  const pieces = [file];
  for (let table = 0, end = file.length; table < file.readUInt16BE(12); table++) {
    const entry = 44 + 20 * table;
    const [offset, stored, length] = [4, 8, 12].map((field) => file.readUInt32BE(entry + field));
    if (stored === length) continue;
    pieces.push(inflateSync(file.subarray(offset, offset! + stored!)));
    file.writeUInt32BE(end, entry + 4);
    file.writeUInt32BE(length!, entry + 8);
    end += length!;
  }
  return Buffer.concat(pieces);
}

/** Rounding to `em` units is what keeps the package small. */
function packed(glyph: FontGlyph, fontEm: number, em: number): Glyph {
  const scaled = (value: number): number => Math.round((value * em) / fontEm);
  // Reading the path is what parses the points.
  const points = glyph.path.commands.length > 0 ? (glyph as unknown as { points: Point[] }).points : [];
  let [x, y, outline] = [0, 0, ''];
  for (const point of points) {
    const [dx, dy] = [scaled(point.x) - x, scaled(-point.y) - y];
    [x, y] = [x + dx, y + dy];
    outline += `${dx}${point.onCurve ? ',' : '~'}${dy}${point.lastPointOfContour ? ';' : ' '}`;
  }
  const heights = points.map((point) => scaled(-point.y));
  return [em, scaled(glyph.advanceWidth ?? 0), Math.min(0, ...heights), Math.max(0, ...heights), outline];
}

// Pictures draw letters from outlines, so that they need no font at run time and look the same everywhere.
export default {
  inputs: ['src/core/render/picture/font.ts'],
  run() {
    const require = createRequire(import.meta.url);
    const opentype = require('opentype.js') as typeof import('opentype.js');
    const pages = new Map<string, GlyphPage>();
    const take = (path: string, ranges: Ranges, em: number): void => {
      const font = opentype.parse(new Uint8Array(inflated(readFileSync(path))).buffer, { lowMemory: true });
      for (const code of Object.keys(font.tables.cmap!.glyphIndexMap as object).map(Number)) {
        if (!ranges.some(([first, last]) => code >= first && code <= last)) continue;
        const character = String.fromCodePoint(code);
        const page = pages.get(pageOf(character)) ?? {};
        page[character] ??= packed(font.charToGlyph(character), font.unitsPerEm, em);
        pages.set(pageOf(character), page);
      }
    };
    take(require.resolve('dejavu-fonts-ttf/ttf/DejaVuSans-Bold.ttf'), ALPHABETS, 512);
    const noto = dirname(require.resolve('@fontsource/noto-sans-sc/package.json'));
    const slices = readdirSync(join(noto, 'files')).filter((name) => /-\d+-700-normal\.woff$/.test(name));
    for (const name of slices.sort()) take(join(noto, 'files', name), CHINESE, 64);

    const params = { [constants.BROTLI_PARAM_QUALITY]: 5 };
    for (const [name, page] of pages) {
      writeIfChanged(`dist/glyphs/${name}.json.br`, brotliCompressSync(JSON.stringify(page), { params }));
    }
    writeIfChanged('dist/glyphs/LICENSE', readFileSync(require.resolve('dejavu-fonts-ttf/LICENSE')));
    writeIfChanged('dist/glyphs/LICENSE-noto', readFileSync(join(noto, 'LICENSE')));
  },
} satisfies BuildStep;
