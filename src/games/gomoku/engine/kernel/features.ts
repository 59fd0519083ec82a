// The network's first layer. A cell's features are the sum of its four lines' embeddings, cut off at zero. The board
// keeps the sums of their squares, in which crossing lines multiply. They catch up only when they are asked for.
import { AREA_BITS, BLOCK_BYTES, BLOCK_VIEW_BYTES, blockNumbers, blocksAfter, carryBlocks } from './areas';
import { changeAt, changeStarts, markSeen, MAX_CHANGES, played, stoneCount, stonesUnchanged } from './board';
import { addressOf, BLACK, GRID_CELLS, Ints, MAX_STONES, WHITE } from './grid';
import { readyWeights, storedWeights } from './layers';
import { CELL_CHANNELS, CHANNELS, EMBEDDINGS, embeddingsFor, WEIGHT_BITS, WHITE_EMBEDDINGS } from './layout';
import { lineFacts } from './patterns';
import { SHAPE_COUNT, shapeIn } from './shapes';

const VIEW_BYTES: usize = CHANNELS * 2;
const TOTALS_A_VIEW = CELL_CHANNELS / 2;

/** A cell's sums are never overwritten: each change makes a new version, so that undoing it is free. Version 0 is zeros. */
const versions = memory.data((MAX_CHANGES + 1) * 2 * <i32>VIEW_BYTES, 64);
const currentVersions = changetype<Ints>(memory.data(GRID_CELLS * 4, 4));
const versionCells = changetype<Ints>(memory.data((MAX_CHANGES + 1) * 4, 4));
const replacedVersions = changetype<Ints>(memory.data((MAX_CHANGES + 1) * 4, 4));
/** By number of stones. */
const lastVersions = changetype<Ints>(memory.data((MAX_STONES + 1) * 4, 4));
const totals = changetype<Ints>(memory.data((MAX_STONES + 1) * 2 * TOTALS_A_VIEW * 4, 64));
let stonesCounted = 0;

function viewIn(version: i32, colour: i32): usize {
  return versions + <usize>(2 * version + colour) * VIEW_BYTES;
}

/** The address of the cell's sums as `colour` sees it, before the cut at zero. */
export function cellView(cell: i32, colour: i32): usize {
  return viewIn(currentVersions[cell], colour);
}

function totalsAfter(stones: i32, colour: i32): usize {
  return addressOf(totals, (2 * stones + colour) * TOTALS_A_VIEW);
}

/** The address of the board's sums of squares as `colour` sees it, 32 bits each. */
export function boardView(colour: i32): usize {
  return totalsAfter(stoneCount, colour);
}

export function rectified(sums: v128): v128 {
  return i16x8.max_s(sums, i16x8.splat(0));
}

/** Summed two channels at a time, which one instruction does. */
function squared(sums: v128): v128 {
  const features = rectified(sums);
  return i32x4.dot_i16x8_s(features, features);
}

/** Swaps one embedding for another in eight channels. */
function swapped(before: v128, to: usize, removed: usize, added: usize, offset: usize): v128 {
  const after = i16x8.add(i16x8.sub(before, v128.load(removed + offset)), v128.load(added + offset));
  v128.store(to + offset, after);
  return after;
}

function gainInSquares(from: usize, to: usize, removed: usize, added: usize, offset: usize): v128 {
  const before = v128.load(from + offset);
  return i32x4.sub(squared(swapped(before, to, removed, added, offset)), squared(before));
}

function gainInSums(from: usize, to: usize, removed: usize, added: usize, offset: usize): v128 {
  const before = v128.load(from + offset);
  return i16x8.sub(rectified(swapped(before, to, removed, added, offset)), rectified(before));
}

function addToBlock(at: usize, gain: v128): void {
  v128.store(at, i16x8.add(v128.load(at), gain));
}

const oldFacts = changetype<Ints>(memory.data(64 * 4, 4));
const newFacts = changetype<Ints>(memory.data(64 * 4, 4));

function updateView(stone: i32, colour: i32): void {
  const blocks = blocksAfter(stone + 1) + <usize>colour * BLOCK_VIEW_BYTES;
  const taken = cellView(played[stone], colour);
  const before = totalsAfter(stone, colour);
  let total0 = i32x4.sub(v128.load(before, 0), squared(v128.load(taken, 0)));
  let total1 = i32x4.sub(v128.load(before, 16), squared(v128.load(taken, 16)));
  let total2 = i32x4.sub(v128.load(before, 32), squared(v128.load(taken, 32)));
  let total3 = i32x4.sub(v128.load(before, 48), squared(v128.load(taken, 48)));
  const takenBlock = blocks + <usize>blockNumbers[played[stone]] * BLOCK_BYTES;
  addToBlock(takenBlock, i16x8.neg(rectified(v128.load(taken, 64))));
  addToBlock(takenBlock + 16, i16x8.neg(rectified(v128.load(taken, 80))));

  const embeddings = addressOf(readyWeights, embeddingsFor(colour));
  const first = lastVersions[stone] + 1;
  const count = lastVersions[stone + 1] + 1 - first;
  for (let index = 0; index < count; index++) {
    const from = viewIn(replacedVersions[first + index], colour);
    const to = viewIn(first + index, colour);
    const removed = embeddings + <usize>shapeIn(oldFacts[index], colour) * VIEW_BYTES;
    const added = embeddings + <usize>shapeIn(newFacts[index], colour) * VIEW_BYTES;
    total0 = i32x4.add(total0, gainInSquares(from, to, removed, added, 0));
    total1 = i32x4.add(total1, gainInSquares(from, to, removed, added, 16));
    total2 = i32x4.add(total2, gainInSquares(from, to, removed, added, 32));
    total3 = i32x4.add(total3, gainInSquares(from, to, removed, added, 48));
    const block = blocks + <usize>blockNumbers[versionCells[first + index]] * BLOCK_BYTES;
    addToBlock(block, gainInSums(from, to, removed, added, 64));
    addToBlock(block + 16, gainInSums(from, to, removed, added, 80));
  }
  const after = totalsAfter(stone + 1, colour);
  v128.store(after, total0, 0);
  v128.store(after, total1, 16);
  v128.store(after, total2, 32);
  v128.store(after, total3, 48);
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
  carryBlocks(stone);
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

export function loadEmbeddings(): void {
  for (let index = 0; index < SHAPE_COUNT * CHANNELS; index++) {
    const scale: f32 = index % CHANNELS < CELL_CHANNELS ? 1 : <f32>(1 << AREA_BITS) / <f32>(1 << WEIGHT_BITS);
    readyWeights[EMBEDDINGS + index] = <i16>nearest(<f32>storedWeights[EMBEDDINGS + index] * scale);
    readyWeights[WHITE_EMBEDDINGS + index] = <i16>nearest(<f32>storedWeights[WHITE_EMBEDDINGS + index] * scale);
  }
  forgetStonesAfter(0);
}
