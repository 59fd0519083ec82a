// The network's two heads: how good the position is, and how promising each move.
import { recentMove, side } from './board';
import { boardView, cellView, FEATURE_UNIT, loadEmbeddings, rectified, SQUARE_UNIT, updateFeatures } from './features';
import { addressOf, Floats, GRID_CELLS, Ints, Shorts } from './grid';
import {
  CHANNELS,
  DISTANCE_BIASES,
  distanceClass,
  DISTANCES,
  FEATURES,
  HIDDEN,
  HIDDEN_BIASES,
  HIDDEN_WEIGHTS,
  POLICY_BIASES,
  POLICY_WEIGHTS,
  POOLING,
  role,
  VALUE_WEIGHTS,
  WEIGHT_COUNT,
  WEIGHT_UNIT,
} from './layout';
import { MAX_EVALUATION, SCORE_UNIT } from './scores';

/** A move's promise is the logarithm of its odds of being best, times this. */
export const PROMISE_UNIT: f32 = 256;
const PROMISE_SHIFT = 14;
/** The board's features lose this many bits, so that they fit in 16. */
const INPUT_SHIFT = 2;
const HIDDEN_SCALE: f32 = (POOLING * <f32>(1 << INPUT_SHIFT)) / (SQUARE_UNIT * WEIGHT_UNIT);

/** The host writes these and then calls `loadWeights`. */
export const storedWeights = changetype<Shorts>(memory.data(WEIGHT_COUNT * 2, 16));
const weights = changetype<Floats>(memory.data(WEIGHT_COUNT * 4, 16));
/** Two features side by side for each hidden unit, as the dot product instruction wants them. */
const pairedWeights = changetype<Shorts>(memory.data(FEATURES * HIDDEN * 2, 64));
const distanceBiases = changetype<Ints>(memory.data(4 * GRID_CELLS * 4, 4));

const inputs = changetype<Shorts>(memory.data(FEATURES * 2, 16));
const hidden = changetype<Floats>(memory.data(HIDDEN * 4, 16));
const activeUnits = changetype<Ints>(memory.data(HIDDEN * 4, 16));
const cellWeights = changetype<Shorts>(memory.data(FEATURES * 2, 16));

export function loadWeights(): void {
  loadEmbeddings(storedWeights);
  for (let index = HIDDEN_WEIGHTS; index < WEIGHT_COUNT; index++)
    weights[index] = <f32>storedWeights[index] / WEIGHT_UNIT;
  for (let feature = 0; feature < FEATURES; feature++) {
    for (let unit = 0; unit < HIDDEN; unit++) {
      const paired = (feature & ~1) * HIDDEN + 2 * unit + (feature & 1);
      pairedWeights[paired] = storedWeights[HIDDEN_WEIGHTS + feature * HIDDEN + unit];
    }
  }
  for (let back = 0; back < 2; back++) {
    for (let difference = -GRID_CELLS; difference < GRID_CELLS; difference++) {
      const bias = weights[DISTANCE_BIASES + back * DISTANCES + distanceClass(difference)];
      distanceBiases[(2 * back + 1) * GRID_CELLS + difference] = <i32>(bias * PROMISE_UNIT);
    }
  }
}

function readInputs(view: usize, first: i32): void {
  for (let channel = 0; channel < CHANNELS; channel += 8, view += 32) {
    const low = i32x4.shr_s(v128.load(view), INPUT_SHIFT);
    const high = i32x4.shr_s(v128.load(view, 16), INPUT_SHIFT);
    v128.store(addressOf(inputs, first + channel), i16x8.narrow_i32x4_s(low, high));
  }
}

function addProducts(sums: v128, factors: v128, at: usize): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(factors, v128.load(at)));
}

/** Stores four hidden units, and gives their parts of the value. */
function activate(unit: i32, sums: v128): v128 {
  const biases = v128.load(addressOf(weights, HIDDEN_BIASES + role() * HIDDEN + unit));
  const scaled = f32x4.mul(f32x4.convert_i32x4_s(sums), f32x4.splat(HIDDEN_SCALE));
  const active = f32x4.pmax(f32x4.add(scaled, biases), f32x4.splat(0));
  v128.store(addressOf(hidden, unit), active);
  return f32x4.mul(active, v128.load(addressOf(weights, VALUE_WEIGHTS + unit)));
}

/** The score for the side to move. */
export function evaluate(): i32 {
  updateFeatures();
  readInputs(boardView(side), 0);
  readInputs(boardView(side ^ 1), CHANNELS);
  let parts = f32x4.splat(0);
  for (let unit = 0; unit < HIDDEN; unit += 16) {
    let sums0 = i32x4.splat(0);
    let sums1 = sums0;
    let sums2 = sums0;
    let sums3 = sums0;
    for (let feature = 0; feature < FEATURES; feature += 2) {
      const pair = v128.load32_splat(addressOf(inputs, feature));
      const at = addressOf(pairedWeights, feature * HIDDEN + 2 * unit);
      sums0 = addProducts(sums0, pair, at);
      sums1 = addProducts(sums1, pair, at + 16);
      sums2 = addProducts(sums2, pair, at + 32);
      sums3 = addProducts(sums3, pair, at + 48);
    }
    parts = f32x4.add(parts, f32x4.add(activate(unit, sums0), activate(unit + 4, sums1)));
    parts = f32x4.add(parts, f32x4.add(activate(unit + 8, sums2), activate(unit + 12, sums3)));
  }
  const low = f32x4.extract_lane(parts, 0) + f32x4.extract_lane(parts, 1);
  const logOdds = low + f32x4.extract_lane(parts, 2) + f32x4.extract_lane(parts, 3);
  return max(-MAX_EVALUATION, min(MAX_EVALUATION, <i32>(logOdds * SCORE_UNIT)));
}

function addScaled(sums: v128, factor: v128, at: usize): v128 {
  return f32x4.add(sums, f32x4.mul(factor, v128.load(at)));
}

function toCellWeights(low: v128, high: v128): v128 {
  const unit = f32x4.splat((PROMISE_UNIT * <f32>(1 << PROMISE_SHIFT)) / FEATURE_UNIT);
  return i16x8.narrow_i32x4_s(
    i32x4.trunc_sat_f32x4_s(f32x4.mul(low, unit)),
    i32x4.trunc_sat_f32x4_s(f32x4.mul(high, unit)),
  );
}

/** Call straight after `evaluate`, and before `ratePromise`. */
export function preparePolicy(): void {
  let activeCount = 0;
  for (let unit = 0; unit < HIDDEN; unit++) {
    activeUnits[activeCount] = unit;
    activeCount += i32(hidden[unit] > 0);
  }
  for (let feature = 0; feature < FEATURES; feature += 16) {
    const biases = addressOf(weights, POLICY_BIASES + feature);
    let sums0 = v128.load(biases, 0);
    let sums1 = v128.load(biases, 16);
    let sums2 = v128.load(biases, 32);
    let sums3 = v128.load(biases, 48);
    for (let index = 0; index < activeCount; index++) {
      const unit = activeUnits[index];
      const factor = v128.load32_splat(addressOf(hidden, unit));
      const at = addressOf(weights, POLICY_WEIGHTS + unit * FEATURES + feature);
      sums0 = addScaled(sums0, factor, at);
      sums1 = addScaled(sums1, factor, at + 16);
      sums2 = addScaled(sums2, factor, at + 32);
      sums3 = addScaled(sums3, factor, at + 48);
    }
    v128.store(addressOf(cellWeights, feature), toCellWeights(sums0, sums1));
    v128.store(addressOf(cellWeights, feature + 8), toCellWeights(sums2, sums3));
  }
}

function weighView(view: usize, at: usize): v128 {
  let sums = i32x4.dot_i16x8_s(rectified(v128.load(view)), v128.load(at));
  sums = addProducts(sums, rectified(v128.load(view, 16)), at + 16);
  sums = addProducts(sums, rectified(v128.load(view, 32)), at + 32);
  return addProducts(sums, rectified(v128.load(view, 48)), at + 48);
}

/** Writes the promise of each of `cells` from `start` to `end` at the same place in `promises`. */
export function ratePromise(cells: Ints, promises: Ints, start: i32, end: i32): void {
  const mover = side;
  const fromLast = GRID_CELLS - recentMove(1);
  const fromOwnLast = 3 * GRID_CELLS - recentMove(2);
  for (let index = start; index < end; index++) {
    const cell = cells[index];
    const own = weighView(cellView(cell, mover), addressOf(cellWeights, 0));
    let sums = i32x4.add(own, weighView(cellView(cell, mover ^ 1), addressOf(cellWeights, CHANNELS)));
    sums = i32x4.add(sums, v128.shuffle<i32>(sums, sums, 2, 3, 0, 1));
    const sum = i32x4.extract_lane(sums, 0) + i32x4.extract_lane(sums, 1);
    promises[index] = (sum >> PROMISE_SHIFT) + distanceBiases[fromLast + cell] + distanceBiases[fromOwnLast + cell];
  }
}
