// Adam with decoupled weight decay.
import { addressOf, Floats } from '../../../src/games/gomoku/engine/kernel/grid';
import { CHANNELS, WEIGHT_COUNT } from '../../../src/games/gomoku/engine/kernel/layout';
import { clear } from './vectors';

const MEAN_RATE: f32 = 0.1;
const SQUARE_RATE: f32 = 0.005;
/** Also keeps the running means of unused weights from becoming denormal, which is slow. */
const TINY: f32 = 1e-12;
/** Damps the steps of weights that the data seldom touches. */
const EPSILON: f32 = 0.01;

export const weights = changetype<Floats>(memory.data(WEIGHT_COUNT * 4, 64));
export const gradients = changetype<Floats>(memory.data(WEIGHT_COUNT * 4, 64));
const means = changetype<Floats>(memory.data(WEIGHT_COUNT * 4, 64));
const squares = changetype<Floats>(memory.data(WEIGHT_COUNT * 4, 64));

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
  clear(gradientAt(0), WEIGHT_COUNT);
}

function blend(at: usize, latest: v128, rate: f32): v128 {
  const old = v128.load(at);
  const blended = f32x4.add(old, f32x4.mul(f32x4.sub(latest, old), f32x4.splat(rate)));
  v128.store(at, blended);
  return blended;
}

export function step(rate: f32, decay: f32): void {
  // The blank shape comes first, and its embedding stays zero.
  for (let index = CHANNELS; index < WEIGHT_COUNT; index += 4) {
    const gradient = f32x4.add(v128.load(gradientAt(index)), f32x4.splat(TINY));
    const mean = blend(addressOf(means, index), gradient, MEAN_RATE);
    const square = blend(addressOf(squares, index), f32x4.mul(gradient, gradient), SQUARE_RATE);
    const direction = f32x4.div(mean, f32x4.add(f32x4.sqrt(square), f32x4.splat(EPSILON)));
    const kept = f32x4.mul(v128.load(weightAt(index)), f32x4.splat(1 - rate * decay));
    v128.store(weightAt(index), f32x4.sub(kept, f32x4.mul(direction, f32x4.splat(rate))));
  }
  discardGradients();
}
