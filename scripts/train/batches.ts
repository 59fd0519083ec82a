// Games are played in batches, each with its own seed and file, so any number of processes gives the same games.
import { fork } from 'node:child_process';
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { Variant } from '../../src/games/gomoku/options.js';
import { readCheckpoint } from './checkpoints.js';
import { rowsOf } from './packing.js';

export interface Batch {
  file: string;
  seed: string;
  network: Variant;
  games: number;
  positions: number;
  /** In the engine's own form, as base64. */
  weights: string;
}

function checkExit(code: number | null): void {
  if (code !== 0) throw new Error('A playing process failed. Run the same command again to go on.');
}

/** Processes that play, and are kept from round to round. */
export class Players {
  private readonly children;

  constructor(count: number) {
    const script = fileURLToPath(new URL('player.ts', import.meta.url));
    this.children = Array.from({ length: count }, () => fork(script).on('exit', checkExit));
  }

  /** Plays those that are not on record yet, and gives the packed games of all. */
  async play(batches: readonly Batch[]): Promise<Int16Array[]> {
    const waiting = batches.filter(({ file }) => !existsSync(file));
    await Promise.all(
      this.children.map(async (child) => {
        for (let batch = waiting.shift(); batch; batch = waiting.shift()) {
          child.send(batch);
          await new Promise((resolve) => child.once('message', resolve));
        }
      }),
    );
    return batches.flatMap(({ file }) => rowsOf(new Int16Array(readCheckpoint(file))));
  }

  stop(): void {
    for (const child of this.children) child.disconnect();
  }
}
