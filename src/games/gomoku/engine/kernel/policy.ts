// How promising each move is. The position as a whole decides what to look for in a move's cell and in its block.
import { AREA_BITS, BLOCK_BYTES, BLOCK_VIEW_BYTES, blockNumbers, blocksAfter } from './areas';
import { recentMove, shareLine, side, size, stoneCount } from './board';
import { units } from './evaluation';
import { cellView, rectified } from './features';
import { likelyFouls, listLikelyFouls } from './fouls';
import { addressOf, GRID_CELLS, Ints, Shorts } from './grid';
import { addProducts, applyLayer, storedWeights, sumOfLanes, UNIT_BITS } from './layers';
import * as layout from './layout';

const PROMISE_BITS = 8;
/** A move's promise is the logarithm of its odds of being best, times this. */
export const PROMISE_UNIT: f32 = <f32>(1 << PROMISE_BITS);
const BIAS_SHIFT = layout.WEIGHT_BITS - PROMISE_BITS;
const CELL_SHIFT = layout.WEIGHT_BITS + UNIT_BITS - PROMISE_BITS;
const BLOCK_SHIFT = AREA_BITS + UNIT_BITS + layout.BLOCK_TASTE_BITS - PROMISE_BITS;

/** For the last move and the one before, by the difference of two cells. */
const distanceBiases = changetype<Ints>(memory.data(4 * GRID_CELLS * 4, 4));
const tastes = changetype<Shorts>(memory.data(layout.TASTES * 2, 16));
const blockPromises = changetype<Ints>(memory.data(layout.BLOCKS_A_ROW * layout.BLOCKS_A_ROW * 4, 4));

export function loadDistanceBiases(): void {
  for (let back = 0; back < 2; back++) {
    for (let difference = -GRID_CELLS; difference < GRID_CELLS; difference++) {
      const bias: i32 =
        storedWeights[layout.DISTANCE_BIASES + back * layout.DISTANCES + layout.distanceClass(difference)];
      distanceBiases[(2 * back + 1) * GRID_CELLS + difference] = bias >> BIAS_SHIFT;
    }
  }
}

function rateBlocks(): void {
  const across = layout.blocksAcross(size);
  const own = blocksAfter(stoneCount) + <usize>side * BLOCK_VIEW_BYTES;
  const rival = blocksAfter(stoneCount) + <usize>(side ^ 1) * BLOCK_VIEW_BYTES;
  const taste = addressOf(tastes, layout.FIRST_AREA_TASTE);
  for (let first = 0; first < across * layout.BLOCKS_A_ROW; first += layout.BLOCKS_A_ROW) {
    for (let block = first; block < first + across; block++) {
      const offset = <usize>block * BLOCK_BYTES;
      let sums = i32x4.dot_i16x8_s(v128.load(own + offset), v128.load(taste));
      sums = addProducts(sums, v128.load(own + offset, 16), taste + 16);
      sums = addProducts(sums, v128.load(rival + offset), taste + 32);
      sums = addProducts(sums, v128.load(rival + offset, 16), taste + 48);
      blockPromises[block] = sumOfLanes(sums) >> BLOCK_SHIFT;
    }
  }
}

function addFoulBiases(cells: Ints, promises: Ints, start: i32, end: i32): void {
  for (let left = listLikelyFouls(); left > 0; left--) {
    const foul = likelyFouls[left - 1];
    for (let index = start; index < end; index++) {
      if (!shareLine(cells[index], foul)) continue;
      promises[index] += (<i32>storedWeights[layout.foulBiasOf(cells[index], foul)]) >> BIAS_SHIFT;
    }
  }
}

function weighed(at: usize, taste: v128): v128 {
  return i32x4.dot_i16x8_s(rectified(v128.load(at)), taste);
}

/**
 * Writes the promise of each of `cells` from `start` to `end` at the same place in `promises`. Call straight after
 * `evaluate`.
 */
export function ratePromise(cells: Ints, promises: Ints, start: i32, end: i32): void {
  const taste = addressOf(tastes, 0);
  const layer = layout.head() + layout.TASTE_LAYER;
  applyLayer(layer, addressOf(units, 0), layout.HIDDEN, taste, layout.TASTES, i16.MIN_VALUE);
  rateBlocks();
  const own0 = v128.load(taste, 0);
  const own1 = v128.load(taste, 16);
  const own2 = v128.load(taste, 32);
  const own3 = v128.load(taste, 48);
  const rival0 = v128.load(taste, 64);
  const rival1 = v128.load(taste, 80);
  const rival2 = v128.load(taste, 96);
  const rival3 = v128.load(taste, 112);
  const mover = side;
  const fromLast = GRID_CELLS - recentMove(1);
  const fromOwnLast = 3 * GRID_CELLS - recentMove(2);
  for (let index = start; index < end; index++) {
    const cell = cells[index];
    const own = cellView(cell, mover);
    const rival = cellView(cell, mover ^ 1);
    let sums = i32x4.add(weighed(own, own0), weighed(own + 16, own1));
    sums = i32x4.add(sums, i32x4.add(weighed(own + 32, own2), weighed(own + 48, own3)));
    sums = i32x4.add(sums, i32x4.add(weighed(rival, rival0), weighed(rival + 16, rival1)));
    sums = i32x4.add(sums, i32x4.add(weighed(rival + 32, rival2), weighed(rival + 48, rival3)));
    const nearness = distanceBiases[fromLast + cell] + distanceBiases[fromOwnLast + cell];
    promises[index] = (sumOfLanes(sums) >> CELL_SHIFT) + blockPromises[blockNumbers[cell]] + nearness;
  }
  addFoulBiases(cells, promises, start, end);
}
