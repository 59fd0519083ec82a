// The blocks' sums and the areas that are made of them, with their slopes.
import { size } from '../../../src/games/gomoku/engine/kernel/board';
import { AREA_CHANNELS, BLOCKS_A_ROW, blocksAcross } from '../../../src/games/gomoku/engine/kernel/layout';
import { addTo, clear, rectified } from './vectors';

/** The number of the block that stands for all those beyond the edge. Its sums stay zero. */
const OUTSIDE = BLOCKS_A_ROW * BLOCKS_A_ROW;
const LENGTH = (OUTSIDE + 1) * 2 * AREA_CHANNELS;
const HALF_BYTES: usize = (AREA_CHANNELS / 2) * 4;

const sums = memory.data(LENGTH * 4, 64);
const slopes = memory.data(LENGTH * 4, 64);
/** The sums that `poolAreas` squared, by colour, area and channel. */
const features = memory.data(2 * (BLOCKS_A_ROW + 1) * (BLOCKS_A_ROW + 1) * AREA_CHANNELS * 4, 64);

function offsetOf(block: i32, colour: i32): usize {
  return <usize>(2 * block + colour) * AREA_CHANNELS * 4;
}

export function blockSums(block: i32, colour: i32): usize {
  return sums + offsetOf(block, colour);
}

/** The loss's slopes by the block's sums, added up over the game so far. */
export function blockSlopes(block: i32, colour: i32): usize {
  return slopes + offsetOf(block, colour);
}

export function clearBlocks(): void {
  clear(sums, LENGTH);
  clear(slopes, LENGTH);
}

function offsetAt(row: i32, column: i32, across: i32, colour: i32): usize {
  const isInside = <u32>row < <u32>across && <u32>column < <u32>across;
  return offsetOf(isInside ? row * BLOCKS_A_ROW + column : OUTSIDE, colour);
}

// The offsets of the four blocks of the area at hand.
let upperLeft: usize = 0;
let upperRight: usize = 0;
let lowerLeft: usize = 0;
let lowerRight: usize = 0;

/** Makes it the area at hand, and gives the address of its features. */
function takeArea(row: i32, column: i32, across: i32, colour: i32): usize {
  upperLeft = offsetAt(row - 1, column - 1, across, colour);
  upperRight = offsetAt(row - 1, column, across, colour);
  lowerLeft = offsetAt(row, column - 1, across, colour);
  lowerRight = offsetAt(row, column, across, colour);
  return features + offsetOf(row * (BLOCKS_A_ROW + 1) + column, colour);
}

function sumOfFour(at: usize): v128 {
  const upper = f32x4.add(v128.load(at + upperLeft), v128.load(at + upperRight));
  return f32x4.add(upper, f32x4.add(v128.load(at + lowerLeft), v128.load(at + lowerRight)));
}

function addToFour(at: usize, amounts: v128): void {
  addTo(at + upperLeft, amounts);
  addTo(at + upperRight, amounts);
  addTo(at + lowerLeft, amounts);
  addTo(at + lowerRight, amounts);
}

/** Writes each channel's sum of squares, as the engine's own `poolAreas` does before it pairs them. */
export function poolAreas(colour: i32, squares: usize): void {
  clear(squares, AREA_CHANNELS);
  const across = blocksAcross(size);
  for (let row = 0; row <= across; row++) {
    for (let column = 0; column <= across; column++) {
      const area = takeArea(row, column, across, colour);
      for (let at: usize = 0; at < HALF_BYTES; at += 16) {
        const plain = sumOfFour(sums + at);
        const excess = rectified(f32x4.sub(sumOfFour(sums + at + HALF_BYTES), plain));
        v128.store(area + at, plain);
        v128.store(area + at + HALF_BYTES, excess);
        addTo(squares + at, f32x4.mul(plain, plain));
        addTo(squares + at + HALF_BYTES, f32x4.mul(excess, excess));
      }
    }
  }
}

/** `factors` are twice the loss's slopes by the sums of squares. */
export function learnAreas(colour: i32, factors: usize): void {
  const across = blocksAcross(size);
  for (let row = 0; row <= across; row++) {
    for (let column = 0; column <= across; column++) {
      const area = takeArea(row, column, across, colour);
      for (let at: usize = 0; at < HALF_BYTES; at += 16) {
        const plain = f32x4.mul(v128.load(area + at), v128.load(factors + at));
        const excess = f32x4.mul(v128.load(area + at + HALF_BYTES), v128.load(factors + at + HALF_BYTES));
        addToFour(slopes + at, f32x4.sub(plain, excess));
        addToFour(slopes + at + HALF_BYTES, excess);
      }
    }
  }
}
