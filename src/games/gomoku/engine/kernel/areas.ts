// Threats win when they lie close together, so some channels are summed over each area before they are squared.
import { size, stoneCount } from './board';
import { cellAt, GRID_CELLS, Ints, MAX_SIZE, MAX_STONES } from './grid';
import { AREA_CHANNELS, blockOf, BLOCKS_A_ROW, blocksAcross, WEIGHT_BITS } from './layout';

/** Area channels are coarser than the others, so that an area's sum fits in 16 bits. */
export const AREA_BITS = WEIGHT_BITS - 1;
/** Each row's sums of squares lose this many bits, so that a crowded board's fit in 32. */
export const ROW_SHIFT = 4;
export const BLOCK_VIEW_BYTES: usize = AREA_CHANNELS * 2;
export const BLOCK_BYTES: usize = 2 * BLOCK_VIEW_BYTES;
const ROW_BYTES: usize = <usize>BLOCKS_A_ROW * BLOCK_BYTES;
const BOARD_BYTES: usize = <usize>BLOCKS_A_ROW * ROW_BYTES;

/** By number of stones, block and colour. The empty board's are zeros, and stand in for the blocks beyond the edge. */
const blocks = memory.data((MAX_STONES + 1) * <i32>BOARD_BYTES, 64);

/** `blockOf` by cell, without its divisions. */
export const blockNumbers = changetype<Ints>(memory.data(GRID_CELLS * 4, 4));
for (let cell = cellAt(0, 0); cell < cellAt(0, MAX_SIZE); cell++) blockNumbers[cell] = blockOf(cell);

export function blocksAfter(stones: i32): usize {
  return blocks + <usize>stones * BOARD_BYTES;
}

/** Starts the blocks for one stone more as a copy of these. */
export function carryBlocks(stones: i32): void {
  const across = <usize>blocksAcross(size);
  const first = blocksAfter(stones);
  for (let row = first; row < first + across * ROW_BYTES; row += ROW_BYTES) {
    for (let at = row; at < row + across * BLOCK_BYTES; at += BLOCK_BYTES) {
      const next = at + BOARD_BYTES;
      v128.store(next, v128.load(at));
      v128.store(next, v128.load(at, 16), 16);
      v128.store(next, v128.load(at, 32), 32);
      v128.store(next, v128.load(at, 48), 48);
    }
  }
}

function addSquares(sums: v128, features: v128): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(features, features));
}

/**
 * Writes eight sums of squares over all areas, as `colour` sees them. The second half of the channels counts only by
 * what it has over the first.
 */
export function poolAreas(colour: i32, output: usize): void {
  const across = <usize>blocksAcross(size);
  const first = blocksAfter(stoneCount) + <usize>colour * BLOCK_VIEW_BYTES;
  let allPlain = i32x4.splat(0);
  let allExcess = allPlain;
  for (let row: usize = 0; row <= across; row++) {
    let above = select(blocks, first + (row - 1) * ROW_BYTES, row === 0);
    let below = select(blocks, first + row * ROW_BYTES, row === across);
    let plain = i32x4.splat(0);
    let excess = plain;
    let lastLow = i16x8.splat(0);
    let lastHigh = lastLow;
    for (const end = above + across * BLOCK_BYTES; above < end; above += BLOCK_BYTES, below += BLOCK_BYTES) {
      const low = i16x8.add_sat_s(v128.load(above), v128.load(below));
      const high = i16x8.add_sat_s(v128.load(above, 16), v128.load(below, 16));
      const area = i16x8.add_sat_s(low, lastLow);
      plain = addSquares(plain, area);
      excess = addSquares(excess, i16x8.sub_sat_u(i16x8.add_sat_s(high, lastHigh), area));
      lastLow = low;
      lastHigh = high;
    }
    excess = addSquares(excess, i16x8.sub_sat_u(lastHigh, lastLow));
    allPlain = i32x4.add(allPlain, i32x4.shr_u(addSquares(plain, lastLow), ROW_SHIFT));
    allExcess = i32x4.add(allExcess, i32x4.shr_u(excess, ROW_SHIFT));
  }
  v128.store(output, allPlain);
  v128.store(output, allExcess, 16);
}
