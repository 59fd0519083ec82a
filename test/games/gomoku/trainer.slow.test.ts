import { execFileSync } from 'node:child_process';
import { pack } from '../../../scripts/train/packing.js';
import { pickOpening, playGame } from '../../../scripts/train/self-play.js';
import { Trainer } from '../../../scripts/train/trainer.js';
import { Engine } from '../../../src/games/gomoku/engine/engine.js';
import { networkFor } from '../../../src/games/gomoku/engine/networks.js';
import { VARIANTS } from '../../../src/games/gomoku/options.js';
import { createRandom } from '../../../src/games/random.js';
import { parsePos, RENJU } from './helpers.js';

const random = createRandom('trainer');
const player = new Engine();
const games = Array.from({ length: 96 }, (_, index) => {
  const options = { size: [15, 7, 20, 26][index % 4], variant: VARIANTS[index % 3] };
  return playGame([player, player], { options, opening: pickOpening(player, options, random), positions: 60 });
});
const rows = games.map((game) => Int16Array.from(pack(game)));
let code;
let trainer;
let untrained;

// In a process of its own, since jest cannot load the compiler.
const COMPILE = `import { compile } from './scripts/engine/compile.ts';
process.stdout.write(await compile('scripts/train/kernel/index.ts'));`;

beforeAll(() => {
  code = execFileSync(process.execPath, ['--import=tsx', '--input-type=module', '--eval', COMPILE]);
  trainer = new Trainer(code, 'renju');
  trainer.randomise(random);
  untrained = trainer.measure(rows);
  trainer.fit(rows, { epochs: 20, rate: 0.01 }, random);
}, 120_000);

function replayed({ size, variant, moves }, visit) {
  const { kernel } = trainer;
  const toGrid = (cell) => kernel.cellAt(cell % size, Math.floor(cell / size));
  kernel.startGame(size, VARIANTS.indexOf(variant));
  for (const cell of moves) {
    visit(cell, toGrid(cell));
    kernel.advance(toGrid(cell));
  }
  kernel.endGame();
}

test('a fit lowers both losses', () => {
  const { value, policy } = trainer.measure(rows);
  expect(value).toBeLessThan(0.9 * untrained.value);
  expect(policy).toBeLessThan(0.6 * untrained.policy);
});

test('the engine’s whole numbers give what the trainer’s fractions give, under every rule and size', () => {
  const weights = trainer.storedWeights();
  const engine = new Engine(() => weights);
  const pairs = [];
  for (const game of games.slice(0, 12)) {
    engine.setUp(game);
    replayed(game, (cell) => {
      pairs.push([engine.logOdds(engine.evaluate()), trainer.kernel.value()]);
      engine.play(cell);
    });
  }
  const sum = (numbers) => numbers.reduce((total, each) => total + Math.abs(each), 0);
  expect(sum(pairs.map(([whole, exact]) => whole - exact))).toBeLessThan(0.03 * sum(pairs.map(([, exact]) => exact)));
});

test('the committed weights stay in the engine’s range while random stones fill the largest board', () => {
  const { kernel } = trainer;
  const chanceOf = (logOdds) => 1 / (1 + Math.exp(-logOdds));
  const gaps = VARIANTS.flatMap((variant) => {
    new Float32Array(kernel.memory.buffer, kernel.weightAt(0)).set(
      Float32Array.from(new Int16Array(networkFor(variant).buffer), (weight) => weight / 2 ** kernel.WEIGHT_BITS.value),
    );
    const game = { size: 26, variant, moves: createRandom(variant).shuffled([...Array(26 * 26).keys()]) };
    const found = [];
    player.setUp(game);
    replayed(game, (cell) => {
      found.push(Math.abs(chanceOf(player.logOdds(player.evaluate())) - chanceOf(kernel.value())));
      player.play(cell);
    });
    return found;
  });
  kernel.combineParts();
  expect(Math.max(...gaps)).toBeLessThan(0.05);
});

test('training that goes on from a network starts as that network, for both colours in renju', () => {
  const origin = networkFor('freestyle');
  const follower = new Trainer(code, 'standard', origin);
  expect(Buffer.from(follower.finalWeights()).equals(origin)).toBe(true);
  const { DISTANCE_BIASES, WHITE_EMBEDDINGS } = follower.kernel;
  const forWhite = Buffer.from(follower.storedWeights().subarray(2 * WHITE_EMBEDDINGS.value));
  expect(forWhite.equals(origin.subarray(0, 2 * DISTANCE_BIASES.value))).toBe(true);
  expect(() => new Trainer(code, 'renju', networkFor('renju'))).toThrow('cannot go on');
});

test.each([
  ['freestyle', false],
  ['renju', true],
])('in a fit of the %s network, white comes to see lines in its own way: %s', (network, differs) => {
  const follower = new Trainer(code, network, networkFor('freestyle'));
  follower.fit(rows, { epochs: 1, rate: 0.01 }, createRandom('fit'));
  const { DISTANCE_BIASES, WHITE_EMBEDDINGS } = follower.kernel;
  const weights = Buffer.from(follower.storedWeights());
  const forBlack = weights.subarray(0, 2 * DISTANCE_BIASES.value);
  expect(!forBlack.equals(weights.subarray(2 * WHITE_EMBEDDINGS.value))).toBe(differs);
});

test('where six is no five, the network sees that a line has less room', () => {
  const alike = new Trainer(code, 'standard');
  alike.randomise(createRandom('heads that are alike'));
  const weights = new Uint8Array(new Int16Array(alike.storedWeights().buffer).map((weight) => 4 * weight).buffer);
  const engine = new Engine(() => weights);
  const opinionsOf = (pos) =>
    ['freestyle', 'standard'].map((variant) => {
      engine.setUp({ size: 15, variant }, parsePos(pos, 15));
      return engine.evaluate();
    });
  expect(new Set(opinionsOf('f8a2k5')).size).toBe(1);
  expect(new Set(opinionsOf('f8a2j8')).size).toBe(2);
});

test.each([
  [-30, false],
  [30, true],
])('a bias of %d decides whether white looks at moves in line with a foul', (bias, isInLine) => {
  const { RENJU_PARTS, WEIGHT_BITS, WHITE_EMBEDDINGS } = trainer.kernel;
  const weights = networkFor('renju').slice();
  new Int16Array(weights.buffer).fill(bias * 2 ** WEIGHT_BITS.value, RENJU_PARTS.value, WHITE_EMBEDDINGS.value);
  const engine = new Engine(() => weights);
  // Black would make two threes at h8, the middle.
  engine.setUp(RENJU, parsePos('e8a1f8o1h5a15h6', 15));
  const [{ cell }] = engine.search({ positions: 1 });
  const [across, down] = [cell % 15, Math.floor(cell / 15)].map((place) => Math.abs(place - 7));
  expect(across + down > 0 && (across === down || across * down === 0)).toBe(isInLine);
});

// The foul biases are few, so a small nudge of them is lost in rounding.
test.each([
  ['embeddings', undefined, 'DISTANCE_BIASES', 0.0001],
  ['heads', 'DISTANCE_BIASES', 'RENJU_PARTS', 0.0001],
  ['biases near a foul', 'RENJU_PARTS', 'WHITE_EMBEDDINGS', 0.02],
  ['embeddings of white in renju', 'WHITE_EMBEDDINGS', 'WEIGHT_COUNT', 0.0001],
])('the gradient of the %s is the slope of the loss', (_, first, end, step) => {
  const { kernel } = trainer;
  const [from, to] = [kernel[first]?.value ?? 0, kernel[end].value];
  const count = kernel.WEIGHT_COUNT.value;
  const weights = new Float32Array(kernel.memory.buffer, kernel.weightAt(0), count);
  const lossOfGames = () => {
    kernel.discardGradients();
    kernel.valueLoss.value = kernel.policyLoss.value = 0;
    for (const game of games.slice(0, 36)) replayed(game, (_cell, played) => kernel.learn(0.8, played, 1));
    return kernel.valueLoss.value + kernel.policyLoss.value;
  };
  lossOfGames();
  const gradients = new Float32Array(kernel.memory.buffer, kernel.gradientAt(0), count).slice();
  // The blank shape's embedding is not learned, and it alone is all zeros.
  const nudges = gradients.map((gradient, index) =>
    index >= from && index < to && weights[index] !== 0 ? step * Math.sign(gradient) : 0,
  );
  const original = weights.slice();
  const lossAt = (direction) => {
    weights.set(original.map((weight, index) => weight + direction * nudges[index]));
    return lossOfGames();
  };
  const slope = (lossAt(1) - lossAt(-1)) / 2;
  weights.set(original);
  expect(slope / nudges.reduce((sum, nudge, index) => sum + nudge * gradients[index], 0)).toBeCloseTo(1, 1);
});
