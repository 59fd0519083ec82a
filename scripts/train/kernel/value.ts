// From the board's sums to the hidden units and the win chance, and back.
import { side } from '../../../src/games/gomoku/engine/kernel/board';
import { addressOf, Floats } from '../../../src/games/gomoku/engine/kernel/grid';
import * as layout from '../../../src/games/gomoku/engine/kernel/layout';
import { learnAreas, poolAreas } from './areas';
import { boardFactors, boardSquares } from './cells';
import { applyLayer, learnLayer } from './layers';
import { gradientAt, weightAt } from './optimiser';
import { addScaled, clear, dot, rectified, wherePositive } from './vectors';

const HIDDEN = layout.HIDDEN;
const UNITS = HIDDEN + layout.DEEP;
const CELL_POOLING: f32 = 1 / <f32>(1 << layout.CELL_POOLING_BITS);
const AREA_POOLING: f32 = 1 / <f32>(1 << layout.AREA_POOLING_BITS);
const CELL_PAIRS = layout.CELL_CHANNELS / 2;
const AREA_PAIRS = layout.AREA_CHANNELS / 2;

const byAreaChannel = memory.data(layout.AREA_CHANNELS * 4, 16);
const inputs = changetype<Floats>(memory.data(layout.INPUTS * 4, 16));
const inputSlopes = changetype<Floats>(memory.data(layout.INPUTS * 4, 16));
export const units = memory.data(UNITS * 4, 16);
export const unitSlopes = memory.data(UNITS * 4, 16);

function readPairs(squares: usize, scale: f32, first: i32, count: i32): void {
  for (let pair = 0; pair < count; pair++) {
    inputs[first + pair] = scale * (load<f32>(squares + 8 * pair) + load<f32>(squares + 8 * pair, 4));
  }
}

function addFactors(factors: usize, scale: f32, first: i32, count: i32): void {
  for (let channel = 0; channel < 2 * count; channel++) {
    const at = factors + 4 * channel;
    store<f32>(at, load<f32>(at) + 2 * scale * inputSlopes[first + (channel >> 1)]);
  }
}

function applyAndCut(layer: i32, from: usize, inputCount: i32, to: usize, outputs: i32): void {
  applyLayer(layout.head() + layer, from, inputCount, to, outputs);
  for (let at = to; at < to + 4 * outputs; at += 16) v128.store(at, rectified(v128.load(at)));
}

/** The network's log-odds of a win for the side to move. */
export function value(): f32 {
  for (let view = 0; view < 2; view++) {
    readPairs(boardSquares(side ^ view), CELL_POOLING, view * CELL_PAIRS, CELL_PAIRS);
    poolAreas(side ^ view, byAreaChannel);
    readPairs(byAreaChannel, AREA_POOLING, layout.FIRST_AREA_INPUT + view * AREA_PAIRS, AREA_PAIRS);
  }
  applyAndCut(layout.HIDDEN_LAYER, addressOf(inputs, 0), layout.INPUTS, units, HIDDEN);
  applyAndCut(layout.DEEP_LAYER, units, HIDDEN, units + 4 * HIDDEN, layout.DEEP);
  clear(unitSlopes, UNITS);
  return dot(units, weightAt(layout.head() + layout.VALUE_WEIGHTS), UNITS);
}

/** Passes on the loss's slope by `value`, with what the policy has added to `unitSlopes` since. */
export function learnValue(slope: f32): void {
  const head = layout.head();
  addScaled(gradientAt(head + layout.VALUE_WEIGHTS), units, slope, UNITS);
  addScaled(unitSlopes, weightAt(head + layout.VALUE_WEIGHTS), slope, UNITS);
  for (let at: usize = 0; at < <usize>UNITS * 4; at += 16) {
    v128.store(unitSlopes + at, wherePositive(v128.load(unitSlopes + at), v128.load(units + at)));
  }
  learnLayer(head + layout.DEEP_LAYER, units, unitSlopes, HIDDEN, unitSlopes + 4 * HIDDEN, layout.DEEP);
  const slopes = addressOf(inputSlopes, 0);
  clear(slopes, layout.INPUTS);
  learnLayer(head + layout.HIDDEN_LAYER, addressOf(inputs, 0), slopes, layout.INPUTS, unitSlopes, HIDDEN);
  for (let view = 0; view < 2; view++) {
    addFactors(boardFactors(side ^ view), CELL_POOLING, view * CELL_PAIRS, CELL_PAIRS);
    clear(byAreaChannel, layout.AREA_CHANNELS);
    addFactors(byAreaChannel, AREA_POOLING, layout.FIRST_AREA_INPUT + view * AREA_PAIRS, AREA_PAIRS);
    learnAreas(side ^ view, byAreaChannel);
  }
}
