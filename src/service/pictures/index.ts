import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Schema } from '../../contract/index.js';
import { Refusal } from '../../games/refusal.js';
import { packageFile } from '../../package-files.js';
import type { PictureTask } from './worker.js';

export interface Pictures {
  /** A PNG of the game as it is given, so pass the view that the reader may see. */
  draw(game: Schema<'Game'>, locale?: string): Promise<Buffer>;
  close(): Promise<void>;
}

const MOST_THREADS = 4;
/** About a second of work, since a chat platform waits only three. */
const WAITING_PER_THREAD = 48;
const IDLE_MS = 10 * 60_000;

export function createPictures(): Pictures {
  const maxThreads = Math.min(MOST_THREADS, Math.ceil(availableParallelism() / 2));
  const pool = new Piscina<PictureTask, Uint8Array>({
    filename: packageFile('dist/service/pictures/worker.js'),
    minThreads: 0,
    maxThreads,
    idleTimeout: IDLE_MS,
    // A thread that blocks between tasks never runs the finalisers that free the rasteriser's native memory.
    atomics: 'disabled',
  });
  let pending = 0;

  return {
    async draw(game, locale) {
      if (pending >= maxThreads * WAITING_PER_THREAD) {
        throw new Refusal('overloaded', 'Too many pictures are waiting to be drawn. Try again in a moment.');
      }
      pending++;
      try {
        return Buffer.from(await pool.run({ game, locale }));
      } finally {
        pending--;
      }
    },
    close: () => pool.destroy(),
  };
}
