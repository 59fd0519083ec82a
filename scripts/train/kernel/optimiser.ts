// Adam with decoupled weight decay.
import { addressOf, BLACK, Floats, FREESTYLE, Ints } from '../../../src/games/gomoku/engine/kernel/grid';
import { CHANNELS, WEIGHT_COUNT } from '../../../src/games/gomoku/engine/kernel/layout';
import { buildPatterns, halfCount, lineFacts } from '../../../src/games/gomoku/engine/kernel/patterns';
import { SHAPE_COUNT, shapeIn } from '../../../src/games/gomoku/engine/kernel/shapes';
import { addScaled, clear } from './vectors';

const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.005;
/** Also keeps the running means of unused weights from becoming denormal, which is slow. */
const TINY: f32 = 1e-12;
/** Damps the steps of weights that the data seldom touches. */
const EPSILON: f32 = 0.01;

const FAMILY_RATE_SHARE: f32 = 0.5;
/** After the weights come the families' steps, by one colour's pattern and the other's. */
const LENGTH = WEIGHT_COUNT + 64 * CHANNELS;

const families = changetype<Ints>(memory.data(SHAPE_COUNT * 4, 4));
buildPatterns(FREESTYLE);
for (let line = 0; line < halfCount * halfCount; line++) {
  const facts = lineFacts[line];
  families[shapeIn(facts, BLACK)] = (facts & 7) * 8 + ((facts >> 16) & 7);
}

export const weights = changetype<Floats>(memory.data(LENGTH * 4, 64));
export const gradients = changetype<Floats>(memory.data(LENGTH * 4, 64));
const means = changetype<Floats>(memory.data(LENGTH * 4, 64));
const squares = changetype<Floats>(memory.data(LENGTH * 4, 64));

export function weightsAddress(): usize {
  return weightAt(0);
}

export function weightAt(index: i32): usize {
  return addressOf(weights, index);
}

export function gradientAt(index: i32): usize {
  return addressOf(gradients, index);
}

export function discardGradients(): void {
  clear(gradientAt(0), LENGTH);
}

function blend(at: usize, latest: v128, rate: f32): v128 {
  const old = v128.load(at);
  const blended = f32x4.add(old, f32x4.mul(f32x4.sub(latest, old), f32x4.splat(rate)));
  v128.store(at, blended);
  return blended;
}

/** Adam's step for four weights, before the rate. */
function directionFor(index: i32): v128 {
  const gradient = f32x4.add(v128.load(gradientAt(index)), f32x4.splat(TINY));
  const mean = blend(addressOf(means, index), gradient, MEAN_RATE);
  const square = blend(addressOf(squares, index), f32x4.mul(gradient, gradient), SQUARE_RATE);
  return f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(EPSILON)));
}

function familyOf(shape: i32): i32 {
  return WEIGHT_COUNT + families[shape] * CHANNELS;
}

/** Shapes that make the same patterns also take a step together, so that rare ones learn from common ones. */
function stepFamilies(rate: f32): void {
  for (let shape = 1; shape < SHAPE_COUNT; shape++) {
    addScaled(gradientAt(familyOf(shape)), gradientAt(shape * CHANNELS), 1, CHANNELS);
  }
  for (let index = WEIGHT_COUNT; index < LENGTH; index += 4) v128.store(weightAt(index), directionFor(index));
  for (let shape = 1; shape < SHAPE_COUNT; shape++) {
    addScaled(weightAt(shape * CHANNELS), weightAt(familyOf(shape)), -rate, CHANNELS);
  }
}

export function step(rate: f32, decay: f32): void {
  stepFamilies(rate * FAMILY_RATE_SHARE);
  // The blank shape comes first, and its embedding stays zero.
  for (let index = CHANNELS; index < WEIGHT_COUNT; index += 4) {
    const kept = f32x4.mul(v128.load(weightAt(index)), f32x4.splat(1 - rate * decay));
    v128.store(weightAt(index), f32x4.sub(kept, f32x4.mul(directionFor(index), f32x4.splat(rate))));
  }
  discardGradients();
}
