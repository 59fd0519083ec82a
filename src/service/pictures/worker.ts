import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import type { Schema } from '../../contract/index.js';
import { packageFile } from '../../package-files.js';
import type { Glyphs } from '../../render/picture/canvas.js';
import { boardSvg } from '../../render/picture/index.js';
import { indexedPng } from './indexed-png.js';

export interface PictureTask {
  game: Schema<'Game'>;
  locale?: string;
}

const glyphs = JSON.parse(readFileSync(packageFile('dist/glyphs/outlines.json'), 'utf8')) as Glyphs;

export default function drawPicture({ game, locale }: PictureTask): Uint8Array {
  const image = new Resvg(boardSvg(game, glyphs, locale), { font: { loadSystemFonts: false } }).render();
  return indexedPng(image.pixels, image.width, image.height);
}
