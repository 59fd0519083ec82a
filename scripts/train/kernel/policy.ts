// From the hidden units to each move's odds of being best, and back.
import { blockNumbers } from '../../../src/games/gomoku/engine/kernel/areas';
import { recentMove, shareLine, side } from '../../../src/games/gomoku/engine/kernel/board';
import { likelyFouls, listLikelyFouls } from '../../../src/games/gomoku/engine/kernel/fouls';
import { Floats, MAX_STONES } from '../../../src/games/gomoku/engine/kernel/grid';
import * as layout from '../../../src/games/gomoku/engine/kernel/layout';
import { listMoves, moves } from '../../../src/games/gomoku/engine/kernel/moves';
import { threatsOf } from '../../../src/games/gomoku/engine/kernel/threats';
import { blockSlopes, blockSums } from './areas';
import { cellSlopes, cellSums } from './cells';
import { applyLayer, learnLayer } from './layers';
import { gradients, weights } from './optimiser';
import { units, unitSlopes } from './value';
import { addScaled, addTo, clear, dot, rectified, sumOfLanes, wherePositive } from './vectors';

const CELL_BYTES: usize = layout.CELL_CHANNELS * 4;
const BLOCKS = layout.BLOCKS_A_ROW * layout.BLOCKS_A_ROW;
const BLOCK_TASTE: f32 = 1 / <f32>(1 << layout.BLOCK_TASTE_BITS);
/** Most moves are too unlikely for their slopes to matter. */
const LEAST_ODDS: f32 = 0.0005;

const tastes = memory.data(layout.TASTES * 4, 16);
const tasteSlopes = memory.data(layout.TASTES * 4, 16);
const odds = changetype<Floats>(memory.data(MAX_STONES * 4, 16));
const blockPromises = changetype<Floats>(memory.data(BLOCKS * 4, 16));
const blockPromiseSlopes = changetype<Floats>(memory.data(BLOCKS * 4, 16));
let foulCount = 0;

function distanceBiasOf(cell: i32, back: i32): i32 {
  return layout.DISTANCE_BIASES + (back - 1) * layout.DISTANCES + layout.distanceClass(cell - recentMove(back));
}

function blockTaste(view: i32): usize {
  return <usize>(layout.FIRST_AREA_TASTE + view * layout.AREA_CHANNELS) * 4;
}

/** Worked out on first use; until then it is not a number. */
function promiseOfBlock(block: i32): f32 {
  if (isNaN(blockPromises[block])) {
    const own = dot(blockSums(block, side), tastes + blockTaste(0), layout.AREA_CHANNELS);
    const rival = dot(blockSums(block, side ^ 1), tastes + blockTaste(1), layout.AREA_CHANNELS);
    blockPromises[block] = BLOCK_TASTE * (own + rival);
  }
  return blockPromises[block];
}

function promiseOf(cell: i32): f32 {
  const own = cellSums(cell, side);
  const rival = cellSums(cell, side ^ 1);
  let sums = f32x4.splat(0);
  for (let at: usize = 0; at < CELL_BYTES; at += 16) {
    const ownPart = f32x4.mul(rectified(v128.load(own + at)), v128.load(tastes + at));
    const rivalPart = f32x4.mul(rectified(v128.load(rival + at)), v128.load(tastes + CELL_BYTES + at));
    sums = f32x4.add(sums, f32x4.add(ownPart, rivalPart));
  }
  let biases = weights[distanceBiasOf(cell, 1)] + weights[distanceBiasOf(cell, 2)];
  for (let index = 0; index < foulCount; index++) {
    if (shareLine(cell, likelyFouls[index])) biases += weights[layout.foulBiasOf(cell, likelyFouls[index])];
  }
  return sumOfLanes(sums) + promiseOfBlock(blockNumbers[cell]) + biases;
}

function learnMove(cell: i32, slope: f32): void {
  gradients[distanceBiasOf(cell, 1)] += slope;
  gradients[distanceBiasOf(cell, 2)] += slope;
  for (let index = 0; index < foulCount; index++) {
    if (shareLine(cell, likelyFouls[index])) gradients[layout.foulBiasOf(cell, likelyFouls[index])] += slope;
  }
  blockPromiseSlopes[blockNumbers[cell]] += slope;
  const slopes = f32x4.splat(slope);
  for (let view = 0; view < 2; view++) {
    const sums = cellSums(cell, side ^ view);
    const owed = cellSlopes(cell, side ^ view);
    const taste = <usize>view * CELL_BYTES;
    for (let at: usize = 0; at < CELL_BYTES; at += 16) {
      const features = rectified(v128.load(sums + at));
      addTo(tasteSlopes + taste + at, f32x4.mul(slopes, features));
      addTo(owed + at, wherePositive(f32x4.mul(slopes, v128.load(tastes + taste + at)), features));
    }
  }
}

function learnBlock(block: i32, slope: f32): void {
  for (let view = 0; view < 2; view++) {
    addScaled(tasteSlopes + blockTaste(view), blockSums(block, side ^ view), slope, layout.AREA_CHANNELS);
    addScaled(blockSlopes(block, side ^ view), tastes + blockTaste(view), slope, layout.AREA_CHANNELS);
  }
}

/** Call after `value`. Gives the loss, or NaN if the search would not list the best move. */
export function learnPolicy(best: i32, importance: f32): f32 {
  const layer = layout.head() + layout.TASTE_LAYER;
  applyLayer(layer, units, layout.HIDDEN, tastes, layout.TASTES);
  for (let block = 0; block < BLOCKS; block++) {
    blockPromises[block] = NaN;
    blockPromiseSlopes[block] = 0;
  }
  foulCount = listLikelyFouls();
  const count = listMoves(threatsOf(side ^ 1), 0);
  let highest = -f32.MAX_VALUE;
  let bestPromise: f32 = NaN;
  for (let index = 0; index < count; index++) {
    odds[index] = promiseOf(moves[index]);
    highest = max(highest, odds[index]);
    if (moves[index] === best) bestPromise = odds[index];
  }
  if (isNaN(bestPromise)) return NaN;
  let total: f32 = 0;
  for (let index = 0; index < count; index++) {
    const share = Mathf.exp(max<f32>(-20, odds[index] - highest));
    odds[index] = share < LEAST_ODDS && moves[index] !== best ? 0 : share;
    total += odds[index];
  }

  clear(tasteSlopes, layout.TASTES);
  for (let index = 0; index < count; index++) {
    if (odds[index] > 0) learnMove(moves[index], importance * (odds[index] / total - f32(moves[index] === best)));
  }
  for (let block = 0; block < BLOCKS; block++) {
    if (blockPromiseSlopes[block] !== 0) learnBlock(block, BLOCK_TASTE * blockPromiseSlopes[block]);
  }
  learnLayer(layer, units, unitSlopes, layout.HIDDEN, tasteSlopes, layout.TASTES);
  return Mathf.log(total) + highest - bestPromise;
}
