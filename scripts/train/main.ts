// Makes the Gomoku network from nothing: rounds of self-play, each followed by a fit to the later games.
// Each game and each fit has a seed of its own, so a run that is stopped and started again ends with the same weights.
import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Engine } from '../../src/games/gomoku/engine/engine.js';
import { KERNEL } from '../../src/games/gomoku/engine/kernel.generated.js';
import { createRandom } from '../../src/games/random.js';
import { packageFile } from '../../src/package-files.js';
import { compile } from '../engine/compile.js';
import { Checkpoints } from './checkpoints.js';
import { pickOpening, pickOptions, playGame, type TrainingGame } from './self-play.js';
import { type Losses, Trainer } from './trainer.js';

/** Early rounds are short, since their games are soon outgrown. Each fit takes the games of the last `rounds` rounds. */
const ROUNDS = [
  { games: 500, positions: 500, rounds: 1, epochs: 3 },
  { games: 1000, positions: 500, rounds: 2, epochs: 3 },
  { games: 1500, positions: 1000, rounds: 2, epochs: 3 },
  { games: 1500, positions: 1000, rounds: 3, epochs: 3 },
  { games: 2000, positions: 1500, rounds: 3, epochs: 3 },
  { games: 2000, positions: 2000, rounds: 4, epochs: 3 },
  { games: 3000, positions: 2000, rounds: 4, epochs: 3 },
  { games: 4000, positions: 4000, rounds: 2, epochs: 4 },
  { games: 2500, positions: 2500, rounds: 4, epochs: 10 },
  { games: 2500, positions: 3000, rounds: 4, epochs: 7 },
];
const LEARNING = { rate: 0.003, decay: 0.08 };

const MEASURED_GAMES = 500;

const { values } = parseArgs({
  options: {
    seed: { type: 'string', default: 'train' },
    scale: { type: 'string', default: '1' },
    out: { type: 'string', default: packageFile('src/games/gomoku/engine/weights.generated.ts') },
  },
});
const { seed, out } = values;
const scale = Number(values.scale);
if (!(scale > 0)) throw new RangeError('--scale multiplies the number of games, and must be above zero.');
if (!/^[\w-]+$/.test(seed)) throw new RangeError('--seed names a folder, and must be letters, digits and hyphens.');

const describe = ({ value, policy }: Losses): string => `value ${value.toFixed(4)}, policy ${policy.toFixed(3)}`;

const code = await compile('scripts/train/kernel/index.ts');
// A run of other code or another plan must not go on from this one's games.
const planId = createHash('sha256')
  .update(code)
  .update(KERNEL)
  .update(JSON.stringify([ROUNDS, LEARNING]))
  .digest('hex');
const checkpoints = new Checkpoints(`.cache/train/${seed}-${scale}-${planId.slice(0, 8)}`);
const played: TrainingGame[][] = [];
let trainer = new Trainer(code, createRandom(`${seed} fit 1`));

for (const { games, positions, rounds, epochs } of ROUNDS) {
  const round = played.length + 1;
  const engine = new Engine(trainer.storedWeights());
  const fresh = checkpoints.games(round, Math.ceil(games * scale), (index) => {
    const random = createRandom(`${seed} game ${round} ${index}`);
    const options = pickOptions(random);
    return playGame([engine, engine], {
      options,
      opening: pickOpening(engine, options, random),
      positions,
      slips: random,
    });
  });
  played.push(fresh);
  const weights = checkpoints.weights(round, () => {
    const unseen = describe(trainer.measure(fresh.slice(0, MEASURED_GAMES)));
    const fitted = describe(trainer.fit(played.slice(-rounds).flat(), { epochs, ...LEARNING }));
    console.log(`Round ${round} of ${ROUNDS.length}. Loss on new games: ${unseen}. Fitted: ${fitted}.`);
    return trainer.weights;
  });
  trainer = new Trainer(code, createRandom(`${seed} fit ${round + 1}`));
  trainer.weights.set(weights);
}

const base64 = Buffer.from(trainer.storedWeights()).toString('base64');
const command = `npm run train -- --seed ${seed} --scale ${scale}`;
const heading = `// 16-bit weights in the order of kernel/layout.ts, as base64. Made by \`${command}\`.`;
writeFileSync(out, `${heading}\nexport const WEIGHTS: string = '${base64}';\n`);
console.log(`Wrote ${out}.`);
