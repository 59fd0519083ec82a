// The network's first layer. A cell's features are the sum of its four lines' embeddings, cut off at zero, and the
// board's are the sums of their squares, in which crossing lines multiply. They catch up only when they are asked for.
import { changeAt, changeStarts, markSeen, MAX_CHANGES, played, stoneCount, stonesUnchanged } from './board';
import { addressOf, BLACK, GRID_CELLS, Ints, MAX_STONES, Shorts, WHITE } from './grid';
import { CHANNELS, EMBEDDINGS, FEATURES, WEIGHT_UNIT } from './layout';
import { lineFacts } from './patterns';
import { SHAPE_COUNT, shapeIn } from './shapes';

export const FEATURE_UNIT: f32 = 4096;
export const SQUARE_UNIT: f32 = (FEATURE_UNIT * FEATURE_UNIT) / 32768;
export const VIEW_BYTES: usize = CHANNELS * 2;

const embeddings = changetype<Shorts>(memory.data(SHAPE_COUNT * CHANNELS * 2, 64));
/** A cell's sums are never overwritten: each change makes a new version, so that undoing it is free. Version 0 is zeros. */
const versions = memory.data((MAX_CHANGES + 1) * FEATURES * 2, 64);
const currentVersions = changetype<Ints>(memory.data(GRID_CELLS * 4, 4));
const versionCells = changetype<Ints>(memory.data((MAX_CHANGES + 1) * 4, 4));
const replacedVersions = changetype<Ints>(memory.data((MAX_CHANGES + 1) * 4, 4));
/** By number of stones. */
const lastVersions = changetype<Ints>(memory.data((MAX_STONES + 1) * 4, 4));
const totals = changetype<Ints>(memory.data((MAX_STONES + 1) * FEATURES * 4, 64));
let stonesCounted = 0;

function viewIn(version: i32, colour: i32): usize {
  return versions + <usize>(2 * version + colour) * VIEW_BYTES;
}

/** The address of the cell's sums as `colour` sees it, before the cut at zero. */
export function cellView(cell: i32, colour: i32): usize {
  return viewIn(currentVersions[cell], colour);
}

/** The address of the board's features as `colour` sees it, 32 bits each. */
export function boardView(colour: i32): usize {
  return addressOf(totals, stoneCount * FEATURES + colour * CHANNELS);
}

export function rectified(sums: v128): v128 {
  return i16x8.max_s(sums, i16x8.splat(0));
}

function squared(sums: v128): v128 {
  const features = rectified(sums);
  return i16x8.q15mulr_sat_s(features, features);
}

/** Swaps one embedding for another in eight channels, and gives what their features gain. */
function swapEmbedding(from: usize, to: usize, removed: usize, added: usize, offset: usize): v128 {
  const before = v128.load(from + offset);
  const after = i16x8.add(i16x8.sub(before, v128.load(removed + offset)), v128.load(added + offset));
  v128.store(to + offset, after);
  return i16x8.sub(squared(after), squared(before));
}

function addToTotals(at: usize, gain: v128): void {
  const next = at + FEATURES * 4;
  v128.store(next, i32x4.add(v128.load(at), i32x4.extend_low_i16x8_s(gain)));
  v128.store(next, i32x4.add(v128.load(at, 16), i32x4.extend_high_i16x8_s(gain)), 16);
}

const oldFacts = changetype<Ints>(memory.data(64 * 4, 4));
const newFacts = changetype<Ints>(memory.data(64 * 4, 4));

function updateView(stone: i32, colour: i32): void {
  const taken = cellView(played[stone], colour);
  let gain0 = i16x8.neg(squared(v128.load(taken, 0)));
  let gain1 = i16x8.neg(squared(v128.load(taken, 16)));
  let gain2 = i16x8.neg(squared(v128.load(taken, 32)));
  let gain3 = i16x8.neg(squared(v128.load(taken, 48)));
  const first = lastVersions[stone] + 1;
  const count = lastVersions[stone + 1] + 1 - first;
  for (let index = 0; index < count; index++) {
    const from = viewIn(replacedVersions[first + index], colour);
    const to = viewIn(first + index, colour);
    const removed = addressOf(embeddings, shapeIn(oldFacts[index], colour) * CHANNELS);
    const added = addressOf(embeddings, shapeIn(newFacts[index], colour) * CHANNELS);
    gain0 = i16x8.add(gain0, swapEmbedding(from, to, removed, added, 0));
    gain1 = i16x8.add(gain1, swapEmbedding(from, to, removed, added, 16));
    gain2 = i16x8.add(gain2, swapEmbedding(from, to, removed, added, 32));
    gain3 = i16x8.add(gain3, swapEmbedding(from, to, removed, added, 48));
  }
  const at = addressOf(totals, stone * FEATURES + colour * CHANNELS);
  addToTotals(at, gain0);
  addToTotals(at + 32, gain1);
  addToTotals(at + 64, gain2);
  addToTotals(at + 96, gain3);
}

function countStone(stone: i32): void {
  const first = lastVersions[stone] + 1;
  const end = changeStarts[stone + 1];
  let count = 0;
  for (let index = changeStarts[stone]; index < end; index++) {
    const change = changeAt(index);
    const before = lineFacts[change.oldIndex];
    const after = lineFacts[change.newIndex];
    oldFacts[count] = before;
    newFacts[count] = after;
    versionCells[first + count] = change.slot >> 2;
    count += i32(before !== after);
  }
  for (let version = first; version < first + count; version++) {
    const cell = versionCells[version];
    replacedVersions[version] = currentVersions[cell];
    currentVersions[cell] = version;
  }
  lastVersions[stone + 1] = first + count - 1;
  updateView(stone, BLACK);
  updateView(stone, WHITE);
}

function forgetStonesAfter(kept: i32): void {
  const lastKept = lastVersions[kept];
  for (let version = lastVersions[stonesCounted]; version > lastKept; version--) {
    currentVersions[versionCells[version]] = replacedVersions[version];
  }
  stonesCounted = kept;
}

export function updateFeatures(): void {
  if (stonesUnchanged < stonesCounted) forgetStonesAfter(stonesUnchanged);
  while (stonesCounted < stoneCount) countStone(stonesCounted++);
  markSeen();
}

export function loadEmbeddings(weights: Shorts): void {
  for (let index = 0; index < SHAPE_COUNT * CHANNELS; index++) {
    embeddings[index] = <i16>nearest((<f32>weights[EMBEDDINGS + index] * FEATURE_UNIT) / WEIGHT_UNIT);
  }
  forgetStonesAfter(0);
}
