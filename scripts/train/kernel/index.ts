// Gradient descent on the engine's network, in floating point. The host sets up a position and calls `learn`.
import { lineIndexes, recentMove, side, size, stones } from '../../../src/games/gomoku/engine/kernel/board';
import {
  addressOf,
  cellAt,
  EMPTY,
  Floats,
  GRID_CELLS,
  Ints,
  MAX_STONES,
} from '../../../src/games/gomoku/engine/kernel/grid';
import * as layout from '../../../src/games/gomoku/engine/kernel/layout';
import { listMoves, moves } from '../../../src/games/gomoku/engine/kernel/moves';
import { lineFacts, MAKES_FIVE } from '../../../src/games/gomoku/engine/kernel/patterns';
import { BLANK_SHAPE, shapeIn } from '../../../src/games/gomoku/engine/kernel/shapes';
import { threatsOf } from '../../../src/games/gomoku/engine/kernel/threats';
import { decisiveThreat } from '../../../src/games/gomoku/engine/kernel/fours';
import { gradientAt, gradients, weightAt, weights } from './optimiser';
import { addScaled, clear, dot } from './vectors';

export { clearBoard, play } from '../../../src/games/gomoku/engine/kernel/board';
export { CHANNELS, HIDDEN_WEIGHTS, WEIGHT_COUNT, WEIGHT_UNIT } from '../../../src/games/gomoku/engine/kernel/layout';
export { cellAt } from '../../../src/games/gomoku/engine/kernel/grid';
export { discardGradients, step, weightsAddress } from './optimiser';

const CHANNELS = layout.CHANNELS;
const FEATURES = layout.FEATURES;
const HIDDEN = layout.HIDDEN;

/** Sums since the host last set them to zero. */
export let valueLoss: f64 = 0;
export let policyLoss: f64 = 0;
export let valueSamples: f64 = 0;
export let policySamples: f64 = 0;

const cellFeatures = changetype<Floats>(memory.data(GRID_CELLS * FEATURES * 4, 64));
/** By cell: the loss's slope by the move's promise. */
const promiseSlopes = changetype<Floats>(memory.data(GRID_CELLS * 4, 16));
const liveCells = changetype<Ints>(memory.data(MAX_STONES * 4, 16));
const odds = changetype<Floats>(memory.data(MAX_STONES * 4, 16));
const pooled = changetype<Floats>(memory.data(FEATURES * 4, 16));
const pooledSlopes = changetype<Floats>(memory.data(FEATURES * 4, 16));
const hidden = changetype<Floats>(memory.data(HIDDEN * 4, 16));
const hiddenSlopes = changetype<Floats>(memory.data(HIDDEN * 4, 16));
const cellWeights = memory.data(FEATURES * 4, 16);
const cellWeightSlopes = memory.data(FEATURES * 4, 16);
let liveCount = 0;

function featuresOf(cell: i32): usize {
  return addressOf(cellFeatures, cell * FEATURES);
}

/** Where the embedding of one of the cell's lines starts; view 0 is that of the side to move. */
function embeddingOf(cell: i32, direction: i32, view: i32): i32 {
  return layout.EMBEDDINGS + shapeIn(lineFacts[lineIndexes[4 * cell + direction]], side ^ view) * CHANNELS;
}

function embedView(cell: i32, view: i32): void {
  const across = weightAt(embeddingOf(cell, 0, view));
  const down = weightAt(embeddingOf(cell, 1, view));
  const falling = weightAt(embeddingOf(cell, 2, view));
  const rising = weightAt(embeddingOf(cell, 3, view));
  const features = featuresOf(cell) + view * CHANNELS * 4;
  const total = addressOf(pooled, view * CHANNELS);
  for (let at: usize = 0; at < <usize>CHANNELS * 4; at += 16) {
    const straight = f32x4.add(v128.load(across + at), v128.load(down + at));
    const sum = f32x4.add(straight, f32x4.add(v128.load(falling + at), v128.load(rising + at)));
    const active = f32x4.pmax(sum, f32x4.splat(0));
    v128.store(features + at, active);
    v128.store(total + at, f32x4.add(v128.load(total + at), f32x4.mul(active, active)));
  }
}

function isBlank(cell: i32): bool {
  let shapes = 0;
  for (let direction = 0; direction < 4; direction++)
    shapes |= shapeIn(lineFacts[lineIndexes[4 * cell + direction]], 0);
  return shapes === BLANK_SHAPE;
}

function forward(): void {
  clear(addressOf(pooled, 0), FEATURES);
  liveCount = 0;
  for (let cell = cellAt(0, 0); cell < cellAt(0, size); cell++) {
    if (stones[cell] !== EMPTY) continue;
    promiseSlopes[cell] = 0;
    if (isBlank(cell)) {
      clear(featuresOf(cell), FEATURES);
      continue;
    }
    liveCells[liveCount++] = cell;
    embedView(cell, 0);
    embedView(cell, 1);
  }
  memory.copy(addressOf(hidden, 0), weightAt(layout.HIDDEN_BIASES + layout.role() * HIDDEN), HIDDEN * 4);
  for (let feature = 0; feature < FEATURES; feature++) {
    addScaled(
      addressOf(hidden, 0),
      weightAt(layout.HIDDEN_WEIGHTS + feature * HIDDEN),
      pooled[feature] * layout.POOLING,
      HIDDEN,
    );
  }
  memory.copy(cellWeights, weightAt(layout.POLICY_BIASES), FEATURES * 4);
  for (let unit = 0; unit < HIDDEN; unit++) {
    hidden[unit] = max<f32>(0, hidden[unit]);
    addScaled(cellWeights, weightAt(layout.POLICY_WEIGHTS + unit * FEATURES), hidden[unit], FEATURES);
  }
}

/** The network's log-odds of a win for the side to move. */
export function value(): f32 {
  forward();
  return dot(addressOf(hidden, 0), weightAt(layout.VALUE_WEIGHTS), HIDDEN);
}

function learnValue(target: f32): void {
  const chance: f32 = 1 / (1 + Mathf.exp(-value()));
  valueLoss -= Math.log(chance + 1e-7) * target + Math.log(1 - chance + 1e-7) * (1 - target);
  valueSamples++;
  clear(addressOf(hiddenSlopes, 0), HIDDEN);
  addScaled(addressOf(hiddenSlopes, 0), weightAt(layout.VALUE_WEIGHTS), chance - target, HIDDEN);
  addScaled(gradientAt(layout.VALUE_WEIGHTS), addressOf(hidden, 0), chance - target, HIDDEN);
}

function distanceBiasOf(cell: i32, back: i32): i32 {
  return layout.DISTANCE_BIASES + (back - 1) * layout.DISTANCES + layout.distanceClass(cell - recentMove(back));
}

function learnPolicy(best: i32, importance: f32): void {
  const count = listMoves(threatsOf(side ^ 1), 0);
  let highest = -f32.MAX_VALUE;
  let isListed = false;
  for (let index = 0; index < count; index++) {
    const cell = moves[index];
    odds[index] =
      dot(featuresOf(cell), cellWeights, FEATURES) +
      weights[distanceBiasOf(cell, 1)] +
      weights[distanceBiasOf(cell, 2)];
    highest = max(highest, odds[index]);
    if (cell === best) isListed = true;
  }
  if (!isListed) return;
  let total: f32 = 0;
  for (let index = 0; index < count; index++) {
    odds[index] = Mathf.exp(max<f32>(-20, odds[index] - highest));
    total += odds[index];
  }

  clear(cellWeightSlopes, FEATURES);
  for (let index = 0; index < count; index++) {
    const cell = moves[index];
    if (cell === best) policyLoss -= Mathf.log(odds[index] / total);
    const slope = importance * (odds[index] / total - f32(cell === best));
    promiseSlopes[cell] = slope;
    gradients[distanceBiasOf(cell, 1)] += slope;
    gradients[distanceBiasOf(cell, 2)] += slope;
    addScaled(cellWeightSlopes, featuresOf(cell), slope, FEATURES);
  }
  policySamples++;
  addScaled(gradientAt(layout.POLICY_BIASES), cellWeightSlopes, 1, FEATURES);
  for (let unit = 0; unit < HIDDEN; unit++) {
    if (hidden[unit] === 0) continue;
    hiddenSlopes[unit] += dot(cellWeightSlopes, weightAt(layout.POLICY_WEIGHTS + unit * FEATURES), FEATURES);
    addScaled(gradientAt(layout.POLICY_WEIGHTS + unit * FEATURES), cellWeightSlopes, hidden[unit], FEATURES);
  }
}

function addTo(at: usize, amounts: v128): void {
  v128.store(at, f32x4.add(v128.load(at), amounts));
}

function learnView(cell: i32, view: i32): void {
  const across = gradientAt(embeddingOf(cell, 0, view));
  const down = gradientAt(embeddingOf(cell, 1, view));
  const falling = gradientAt(embeddingOf(cell, 2, view));
  const rising = gradientAt(embeddingOf(cell, 3, view));
  const promiseSlope = f32x4.splat(promiseSlopes[cell]);
  for (let at: usize = 0; at < <usize>CHANNELS * 4; at += 16) {
    const feature = at + view * CHANNELS * 4;
    const fromPolicy = f32x4.mul(promiseSlope, v128.load(cellWeights + feature));
    const active = v128.load(featuresOf(cell) + feature);
    const fromPool = f32x4.mul(f32x4.add(active, active), v128.load(addressOf(pooledSlopes, 0) + feature));
    const slopes = v128.and(f32x4.add(fromPolicy, fromPool), f32x4.gt(active, f32x4.splat(0)));
    addTo(across + at, slopes);
    addTo(down + at, slopes);
    addTo(falling + at, slopes);
    addTo(rising + at, slopes);
  }
}

function backward(): void {
  const slopes = addressOf(hiddenSlopes, 0);
  for (let unit = 0; unit < HIDDEN; unit++) {
    if (hidden[unit] === 0) hiddenSlopes[unit] = 0;
  }
  addScaled(gradientAt(layout.HIDDEN_BIASES + layout.role() * HIDDEN), slopes, 1, HIDDEN);
  for (let feature = 0; feature < FEATURES; feature++) {
    const row = layout.HIDDEN_WEIGHTS + feature * HIDDEN;
    pooledSlopes[feature] = dot(slopes, weightAt(row), HIDDEN) * layout.POOLING;
    addScaled(gradientAt(row), slopes, pooled[feature] * layout.POOLING, HIDDEN);
  }
  for (let index = 0; index < liveCount; index++) {
    learnView(liveCells[index], 0);
    learnView(liveCells[index], 1);
  }
}

/** Adds this position's gradients, unless the search would never evaluate it. */
export function learn(winChance: f32, best: i32, policyImportance: f32): void {
  const own = threatsOf(side);
  const rival = threatsOf(side ^ 1);
  if ((own | rival) & MAKES_FIVE || decisiveThreat(own, rival)) return;
  learnValue(winChance);
  if (policyImportance > 0) learnPolicy(best, policyImportance);
  backward();
}
