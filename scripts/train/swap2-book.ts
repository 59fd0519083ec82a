// Makes the book of Swap2 openings. The one who chooses gains from any lead that a search can see, so an opening is kept
// only if searches of every length call it even.
import { writeFileSync } from 'node:fs';
import { cellName } from '../../src/games/board/cells.js';
import { Engine } from '../../src/games/gomoku/engine/engine.js';
import { eveningStone, openingStone } from '../../src/games/gomoku/openings.js';
import type { Variant } from '../../src/games/gomoku/options.js';
import { BOOK_SIZE as size, imagesOf } from '../../src/games/gomoku/swap2-book.js';
import { createRandom } from '../../src/games/random.js';
import { packageFile } from '../../src/package-files.js';

const OPENINGS = 40;
const POSITIONS_TO_PLACE = 60_000;
const POSITIONS_TO_JUDGE = [30_000, 100_000, 300_000, 1_500_000];
/** As a score: three points in a hundred. */
const MARGIN = 24;
const TABLE_BITS = 24;

const engine = new Engine();

function evenOpenings(variant: Variant): string[] {
  const random = createRandom(`swap2 book ${variant}`);
  const openings: string[] = [];
  const tried = new Set<string>();
  while (openings.length < OPENINGS) {
    const stones: number[] = [];
    while (stones.length < 2) stones.push(openingStone(size, stones, random));
    engine.forget(TABLE_BITS);
    engine.setUp({ size, variant }, stones);
    stones.push(eveningStone(engine, size, stones, POSITIONS_TO_PLACE, random));
    if (tried.has(String(stones))) continue;
    for (const image of imagesOf(stones)) tried.add(String(image));

    engine.play(stones[2]!);
    const isEven = (positions: number): boolean =>
      Math.abs(engine.search({ positions }, { thorough: true })[0]!.score) <= MARGIN;
    if (POSITIONS_TO_JUDGE.every(isEven)) openings.push(stones.map((cell) => cellName(cell, size)).join(' '));
  }
  return openings.sort();
}

const book = { freestyle: evenOpenings('freestyle'), standard: evenOpenings('standard') };
writeFileSync(
  packageFile('src/games/gomoku/swap2-book.generated.ts'),
  `// Made by scripts/train/swap2-book.ts. Each opening is black, white, black.
export const BOOK: Partial<Record<string, string[]>> = ${JSON.stringify(book, null, 2)};\n`,
);
console.log(`Made in ${Math.round(process.cpuUsage().user / 1e6)} s of CPU.`);
