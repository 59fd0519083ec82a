// Makes Connect Four's network from nothing. The same number of games gives the same weights.
// Usage: npx tsx scripts/connect-four/train.ts [--games 700000]
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { SCORE_UNIT } from '../../src/games/connect-four/estimates.js';
import { createRandom } from '../../src/games/random.js';
import { packageFile } from '../../src/package-files.js';
import { countFlag, cpuMs } from '../bench/playout.js';
import { compile } from '../engine/compile.js';

// The compiler has this type only in its DOM library.
declare const WebAssembly: {
  instantiate(code: Uint8Array, imports: object): Promise<{ instance: { exports: unknown } }>;
};

/** The exports of kernel/index.ts. */
interface Learner {
  memory: { buffer: ArrayBuffer };
  weights: { value: number };
  WEIGHT_COUNT: { value: number };
  learnFromGame(rate: number): void;
  round(scoreUnit: number): void;
}

/** The learning rate falls linearly from `first` to `last` over `games`. */
const RATE = { first: 0.2, last: 0.03, games: 2_000_000 };
const GAMES_A_REPORT = 100_000;

const { values } = parseArgs({ options: { games: { type: 'string', default: '700000' } } });
const games = countFlag('games', values.games);
const random = createRandom('connect-four');
const { instance } = await WebAssembly.instantiate(await compile('scripts/connect-four/kernel/index.ts'), {
  limits: { isLate: () => false },
  index: { random: () => random.next() },
});
const learner = instance.exports as Learner;

for (let game = 1; game <= games; game++) {
  learner.learnFromGame(RATE.first + ((RATE.last - RATE.first) * Math.min(game, RATE.games)) / RATE.games);
  if (game % GAMES_A_REPORT === 0) console.log(`${game} games, ${(cpuMs() / 1000).toFixed(0)} s of CPU`);
}

learner.round(SCORE_UNIT);
const weights = Buffer.from(learner.memory.buffer, learner.weights.value, learner.WEIGHT_COUNT.value);
writeFileSync(
  packageFile('src/games/connect-four/weights.generated.ts'),
  `// 8-bit weights for kernel/network.ts, as base64. Made by scripts/connect-four/train.ts from ${games} games.\n` +
    `export const WEIGHTS: string = '${weights.toString('base64')}';\n`,
);
