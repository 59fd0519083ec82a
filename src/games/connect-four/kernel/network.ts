// An n-tuple network: a position is worth the sum of one learnt weight for each of some seventy patches of the board.
import { above, ACROSS, BOTTOM, COLUMNS, countOf, EVEN_ROWS, ODD_ROWS, playable, RISING } from './bits';

/** The network is trained on positions with at most this many discs. */
export const LEARNT_DISCS = 26;
/** Score units per unit of weight. */
export const WEIGHT_STEP = 2;

/** A patch's contents are a 12-bit index. A patch and its mirror image share a table. */
const TABLE_SIZE = 4096;
const PATCHES_A_SIDE = 34;
export const PATCHES = 2 * PATCHES_A_SIDE + 1;
/** Each seat, when it is to move, has tables of its own. */
const WEIGHTS_A_SEAT = (PATCHES_A_SIDE + 1) * TABLE_SIZE;
export const WEIGHT_COUNT = 2 * WEIGHTS_A_SEAT;

export const weights = memory.data(WEIGHT_COUNT);
const found = memory.data(PATCHES << 2, 4);

function mirrored(cells: u64): u64 {
  let image: u64 = 0;
  for (let column = 0; column < COLUMNS; column++) {
    image = (image << ACROSS) | (cells & 0x7f);
    cells >>= ACROSS;
  }
  return image;
}

/** A line of four and the cells over it. `marked` is the first player's discs and the playable cells. */
function band(marked: u64, taken: u64, corner: u64, step: u64): i32 {
  const line: u64 = 1 | (1 << step) | (1 << (2 * step)) | (1 << (3 * step));
  const stacks = ((marked >> corner) & (line * 3)) | (((taken >> (corner + 1)) & line) << 2);
  const pairs = stacks | (stacks >> (step - 3));
  return <i32>((pairs & 0x3f) | ((pairs >> (2 * step - 6)) & 0xfc0));
}

/** Three cells by three. */
function square(marked: u64, taken: u64, corner: u64): i32 {
  const stacks = ((marked >> corner) & (BOTTOM * 7)) | (((taken >> (corner + 2)) & BOTTOM) << 3);
  return <i32>((stacks & 0xf) | ((stacks >> 3) & 0xf0) | ((stacks >> 6) & 0xf00));
}

/** How many lie on odd rows and how many on even ones, up to 3 of each. */
function tally(threats: u64): i32 {
  return min(countOf(threats & ODD_ROWS), 3) | (min(countOf(threats & EVEN_ROWS), 3) << 2);
}

function note(patch: i32, table: i32, holds: i32): void {
  store<i32>(found + (patch << 2), table * TABLE_SIZE + holds);
}

function findOnLeft(patch: i32, table: i32, marked: u64, taken: u64, firstThreats: u64, secondThreats: u64): void {
  for (let left: u64 = 0; left < 4 * ACROSS; left += ACROSS) {
    note(patch++, table++, band(marked, taken, left, RISING));
    note(patch++, table++, band(marked, taken, left + 1, RISING));
    note(patch++, table++, <i32>(((firstThreats >> left) & 0x3f) | (((secondThreats >> left) & 0x3f) << 6)));
    if (left < 3 * ACROSS)
      for (let row: u64 = 0; row < 4; row++) note(patch++, table++, square(marked, taken, left + row));
    if (left < 2 * ACROSS)
      for (let row: u64 = 0; row < 5; row++) note(patch++, table++, band(marked, taken, left + row, ACROSS));
  }
}

/** Finds the position's weights, for `weightIndex` to give. */
export function findPatches(own: u64, taken: u64, discs: i32, ownThreats: u64, otherThreats: u64): void {
  const seat = discs & 1;
  const marked = (seat ? own ^ taken : own) | (taken + BOTTOM);
  const first = seat ? otherThreats : ownThreats;
  const second = seat ? ownThreats : otherThreats;
  const table = seat * (PATCHES_A_SIDE + 1);
  findOnLeft(0, table, marked, taken, first, second);
  findOnLeft(PATCHES_A_SIDE, table, mirrored(marked), mirrored(taken), mirrored(first), mirrored(second));
  const lasting = (first | second) & ~playable(taken);
  const lowest = lasting & ~above(lasting);
  const threats = tally(lowest & first) | (tally(lowest & second) << 4);
  note(PATCHES - 1, table + PATCHES_A_SIDE, threats | (min(discs >> 1, 15) << 8));
}

export function weightIndex(patch: i32): i32 {
  return load<i32>(found + (patch << 2));
}

/** For the side to move. */
export function learntWorth(own: u64, taken: u64, discs: i32, ownThreats: u64, otherThreats: u64): i32 {
  findPatches(own, taken, discs, ownThreats, otherThreats);
  let sum = 0;
  for (let patch = 0; patch < PATCHES; patch++) sum += load<i8>(weights + weightIndex(patch));
  return sum * WEIGHT_STEP;
}
