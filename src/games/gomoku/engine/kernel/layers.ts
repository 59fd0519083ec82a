// The dense layers of the network's heads, in 16-bit arithmetic.
import { addressOf, Shorts } from './grid';
import * as layout from './layout';

/** A layer's inputs and outputs are multiples of one over two to this power. Crowded boards need the range. */
export const UNIT_BITS = 8;

/** The host writes these and then calls `loadWeights`. */
export const storedWeights = changetype<Shorts>(memory.data(layout.WEIGHT_COUNT * 2, 16));
/** In the same places, but scaled or arranged for the vector loops. */
export const readyWeights = changetype<Shorts>(memory.data(layout.WEIGHT_COUNT * 2, 64));

/** Two inputs go side by side for each output, as the dot product wants them. */
function pairUp(layer: i32, inputs: i32, outputs: i32): void {
  const first = layer + outputs;
  for (let input = 0; input < inputs; input++) {
    for (let output = 0; output < outputs; output++) {
      const paired = (input & ~1) * outputs + 2 * output + (input & 1);
      readyWeights[first + paired] = storedWeights[first + input * outputs + output];
    }
  }
}

export function loadLayers(): void {
  for (let head = layout.HEADS; head < layout.RENJU_PARTS; head += layout.HEAD_SIZE) {
    pairUp(head + layout.HIDDEN_LAYER, layout.INPUTS, layout.HIDDEN);
    pairUp(head + layout.DEEP_LAYER, layout.HIDDEN, layout.DEEP);
    pairUp(head + layout.TASTE_LAYER, layout.HIDDEN, layout.TASTES);
  }
}

export function addProducts(sums: v128, factors: v128, at: usize): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(factors, v128.load(at)));
}

export function sumOfLanes(sums: v128): i32 {
  const halves = i32x4.add(sums, v128.shuffle<i32>(sums, sums, 2, 3, 0, 1));
  return i32x4.extract_lane(halves, 0) + i32x4.extract_lane(halves, 1);
}

function biasesAt(at: usize): v128 {
  return i32x4.shl(v128.load16x4_s(at), UNIT_BITS);
}

function narrowed(low: v128, high: v128, floor: i16): v128 {
  const outputs = i16x8.narrow_i32x4_s(i32x4.shr_s(low, layout.WEIGHT_BITS), i32x4.shr_s(high, layout.WEIGHT_BITS));
  return i16x8.max_s(outputs, i16x8.splat(floor));
}

/** Reads from the address `from` and writes to `to`, nothing below `floor`. Outputs come in sixteens. */
export function applyLayer(layer: i32, from: usize, inputs: i32, to: usize, outputs: i32, floor: i16): void {
  const end = from + 2 * inputs;
  const rowBytes = <usize>(4 * outputs);
  for (let output = 0; output < outputs; output += 16, to += 32) {
    const biases = addressOf(storedWeights, layer + output);
    let sums0 = biasesAt(biases);
    let sums1 = biasesAt(biases + 8);
    let sums2 = biasesAt(biases + 16);
    let sums3 = biasesAt(biases + 24);
    let row = addressOf(readyWeights, layer + outputs + 2 * output);
    for (let input = from; input < end; input += 8, row += 2 * rowBytes) {
      const pair = v128.load32_splat(input);
      sums0 = addProducts(sums0, pair, row);
      sums1 = addProducts(sums1, pair, row + 16);
      sums2 = addProducts(sums2, pair, row + 32);
      sums3 = addProducts(sums3, pair, row + 48);
      const nextPair = v128.load32_splat(input, 4);
      const nextRow = row + rowBytes;
      sums0 = addProducts(sums0, nextPair, nextRow);
      sums1 = addProducts(sums1, nextPair, nextRow + 16);
      sums2 = addProducts(sums2, nextPair, nextRow + 32);
      sums3 = addProducts(sums3, nextPair, nextRow + 48);
    }
    v128.store(to, narrowed(sums0, sums1, floor));
    v128.store(to, narrowed(sums2, sums3, floor), 16);
  }
}
