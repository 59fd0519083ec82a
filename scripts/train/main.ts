// Makes the Gomoku network from nothing: rounds of self-play, each followed by a fit to the later games.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { Engine } from '../../src/games/gomoku/engine/engine.js';
import { createRandom } from '../../src/games/random.js';
import { packageFile } from '../../src/package-files.js';
import { compile } from '../engine/compile.js';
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

const { values } = parseArgs({
  options: {
    scale: { type: 'string', default: '1' },
    out: { type: 'string', default: packageFile('src/games/gomoku/engine/weights.generated.ts') },
  },
});
const scale = Number(values.scale);
if (!(scale > 0)) throw new RangeError('--scale multiplies the number of games, and must be above zero.');

const describe = ({ value, policy }: Losses): string => `value ${value.toFixed(4)}, policy ${policy.toFixed(3)}`;

const random = createRandom('train');
const trainer = new Trainer(await compile('scripts/train/kernel/index.ts'), random);
const played: TrainingGame[][] = [];

for (const { games, positions, rounds, epochs } of ROUNDS) {
  const engine = new Engine(trainer.storedWeights());
  const fresh = Array.from({ length: Math.ceil(games * scale) }, () => {
    const options = pickOptions(random);
    return playGame([engine, engine], {
      options,
      opening: pickOpening(engine, options, random),
      positions,
      slips: random,
    });
  });
  played.push(fresh);
  const unseen = trainer.measure(fresh.slice(0, 500));
  const fitted = trainer.fit(played.slice(-rounds).flat(), { epochs, ...LEARNING });
  console.log(
    `Round ${played.length} of ${ROUNDS.length}. Loss on new games: ${describe(unseen)}. Fitted: ${describe(fitted)}.`,
  );
}

const base64 = Buffer.from(trainer.storedWeights()).toString('base64');
const heading = '// Made by `npm run train`: 16-bit weights in the order of kernel/layout.ts, as base64.';
writeFileSync(values.out, `${heading}\nexport const WEIGHTS: string = '${base64}';\n`);
console.log(`Wrote ${values.out}.`);
