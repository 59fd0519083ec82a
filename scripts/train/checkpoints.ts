import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { TrainingGame } from './self-play.js';

/** What a run has done so far: each round's games, and the weights that were fitted after it. */
export class Checkpoints {
  constructor(private readonly folder: string) {
    mkdirSync(folder, { recursive: true });
  }

  /** Plays those of the round's games that are not on record yet. */
  games(round: number, count: number, play: (index: number) => TrainingGame): TrainingGame[] {
    const file = join(this.folder, `games-${round}.jsonl`);
    // Only a line that has its line break was written whole.
    const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n').slice(0, -1) : [];
    this.replace(file, lines.map((line) => `${line}\n`).join(''));
    while (lines.length < count) {
      lines.push(JSON.stringify(play(lines.length)));
      appendFileSync(file, `${lines.at(-1)}\n`);
    }
    return lines.map((line) => JSON.parse(line) as TrainingGame);
  }

  /** Fits the round's weights unless they are on record. */
  weights(round: number, fit: () => Float32Array): Float32Array {
    const file = join(this.folder, `weights-${round}.bin`);
    if (!existsSync(file)) this.replace(file, fit());
    return new Float32Array(new Uint8Array(readFileSync(file)).buffer);
  }

  private replace(file: string, content: string | Float32Array): void {
    writeFileSync(`${file}.part`, content);
    renameSync(`${file}.part`, file);
  }
}
