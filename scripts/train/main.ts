// Makes one rule's Gomoku network: rounds of self-play, each followed by a fit to the latest games.
// Each batch and each fit has a seed of its own, so a run that is stopped and started again ends with the same weights.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { KERNEL } from '../../src/games/gomoku/engine/kernel.generated.js';
import { networkFor } from '../../src/games/gomoku/engine/networks.js';
import { VARIANTS } from '../../src/games/gomoku/options.js';
import { createRandom } from '../../src/games/random.js';
import { packageFile } from '../../src/package-files.js';
import { compile } from '../engine/compile.js';
import { Players } from './batches.js';
import { checkpoint, readCheckpoint } from './checkpoints.js';
import { PLANS } from './plan.js';
import { type Losses, Trainer } from './trainer.js';

const GAMES_A_BATCH = 100;
const MEASURED_GAMES = 1000;
/** Beside the two kernels, the code that decides the games and the fits. */
const SOURCES = [
  ...['main', 'player', 'self-play', 'packing', 'lessons', 'trainer'].map((name) => `scripts/train/${name}.ts`),
  ...['openings', 'engine/engine'].map((name) => `src/games/gomoku/${name}.ts`),
];

const { values } = parseArgs({
  options: {
    variant: { type: 'string', default: 'freestyle' },
    seed: { type: 'string', default: 'train' },
    scale: { type: 'string', default: '1' },
    jobs: { type: 'string', default: String(availableParallelism()) },
    cache: { type: 'string', default: packageFile('.cache/train') },
    out: { type: 'string' },
  },
});
const { seed, cache } = values;
const network = VARIANTS.find((variant) => variant === values.variant);
if (!network) throw new RangeError(`--variant is one of ${VARIANTS.join(', ')}.`);
const scale = Number(values.scale);
if (!(scale > 0)) throw new RangeError('--scale multiplies the number of games, and must be above zero.');
if (!/^[1-9]\d*$/.test(values.jobs)) throw new RangeError('--jobs is the number of playing processes, from 1.');

const origin = network === 'freestyle' ? undefined : networkFor('freestyle');
const out = values.out ?? packageFile(`src/games/gomoku/engine/weights${origin ? `-${network}` : ''}.generated.ts`);
mkdirSync(dirname(out), { recursive: true });

const describe = ({ value, policy }: Losses): string => `value ${value.toFixed(4)}, policy ${policy.toFixed(3)}`;
const base64Of = (weights: Uint8Array): string => Buffer.from(weights).toString('base64');

const code = await compile('scripts/train/kernel/index.ts');
// A round's folder is named by all that led to it, so other code or another plan never go on from these games.
const history = createHash('sha256')
  .update(code)
  .update(KERNEL)
  .update(origin ?? '')
  .update(`${network} ${seed} ${scale}`);
for (const source of SOURCES) history.update(readFileSync(packageFile(source)));
const players = new Players(Number(values.jobs));
let played: Int16Array[] = [];
let trainer = new Trainer(code, network, origin);
if (!origin) trainer.randomise(createRandom(`${seed} start`));

for (const [index, { games, positions, window, epochs, rate, anew }] of PLANS[network].entries()) {
  const round = index + 1;
  const folder = `${cache}/${round}-${history.update(`${games} ${positions}`).copy().digest('hex').slice(0, 8)}`;
  mkdirSync(folder, { recursive: true });
  const count = Math.ceil(games * scale);
  const weights = base64Of(trainer.storedWeights());
  const fresh = await players.play(
    Array.from({ length: Math.ceil(count / GAMES_A_BATCH) }, (_, batch) => ({
      file: `${folder}/games-${batch}`,
      seed: `${seed} games ${round} ${batch}`,
      network,
      games: Math.min(GAMES_A_BATCH, count - batch * GAMES_A_BATCH),
      positions,
      weights,
    })),
  );
  played = played.concat(fresh);

  const fit = `${window}-${epochs}-${rate}${anew ? '-anew' : ''}`;
  history.update(fit);
  const fitFile = `${folder}/fit-${fit}`;
  checkpoint(fitFile, () => {
    const unseen = describe(trainer.measure(fresh.slice(0, MEASURED_GAMES)));
    if (anew) trainer.randomise(createRandom(`${seed} start ${round}`));
    const latest = played.slice(-Math.ceil(window * scale));
    const fitted = describe(trainer.fit(latest, { epochs, rate }, createRandom(`${seed} fit ${round}`)));
    console.log(`Round ${round} of ${PLANS[network].length}. Loss on new games: ${unseen}. Fitted: ${fitted}.`);
    return trainer.parts;
  });
  trainer = new Trainer(code, network, origin);
  trainer.load(new Float32Array(readCheckpoint(fitFile)));
}
players.stop();

const command = `npm run train -- --variant ${network} --seed ${seed} --scale ${scale}`;
const heading = `// 16-bit weights in the order of kernel/layout.ts, as base64. Made by \`${command}\`.`;
const weights = base64Of(trainer.finalWeights());
writeFileSync(out, `${heading}\nexport const WEIGHTS: string = '${weights}';\n`);
console.log(`Wrote ${out}.`);
