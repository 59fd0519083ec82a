// The file in which `parlor train-game` saves what the general computer has learnt of a game.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import { generalComputerOf } from '../../game-kit/computer/general-computer.js';
import type { Lesson } from '../../game-kit/computer/learning/lesson.js';
import type { GameModule } from '../../games/module.js';
import { packageFile } from '../../package-files.js';

const FORMAT = 1;
/** The highest takes seconds, and saves little more. */
const QUALITY = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

export const lessonsBeside = (gameFile: string): string => `${gameFile.replace(/\.[cm]?[jt]s$/, '')}.learnt`;

export const builtInLessons = (type: string): string => packageFile(`dist/games/${type}/index.learnt`);

export function readLessons(file: string): Lesson[] {
  if (!existsSync(file)) return [];
  try {
    const { format, lessons } = JSON.parse(brotliDecompressSync(readFileSync(file)).toString());
    if (format === FORMAT && Array.isArray(lessons)) return lessons as Lesson[];
    throw new Error(`it has format ${format}`);
  } catch (cause) {
    throw new Error(`${file} is damaged, or of another release. Delete it, and run parlor train-game again`, { cause });
  }
}

/** A service that starts meanwhile finds the old file or the new, never half of one. */
export function writeLessons(file: string, lessons: readonly Lesson[]): void {
  writeFileSync(`${file}.new`, brotliCompressSync(JSON.stringify({ format: FORMAT, lessons }), QUALITY));
  renameSync(`${file}.new`, file);
}

/** Read at once, so that a bad file stops the start and not a game. */
export function teachFrom(file: string, game: GameModule): void {
  const computer = generalComputerOf(game);
  const lessons = computer ? readLessons(file) : [];
  computer?.teach(() => lessons);
}

/** Read on first use, since most instances and workers never need them. */
export function teachBuiltIn(game: GameModule): GameModule {
  generalComputerOf(game)?.teach(() => readLessons(builtInLessons(game.type)));
  return game;
}
