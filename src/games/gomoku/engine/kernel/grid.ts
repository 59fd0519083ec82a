// Every board sits in one 32-wide grid with a wall around it, so that a step along a line is one addition.

export const STRIDE = 32;
export const TOP_MARGIN = 6;
export const MAX_SIZE = 26;
export const MAX_STONES = MAX_SIZE * MAX_SIZE;
export const GRID_CELLS = (MAX_SIZE + 2 * TOP_MARGIN) * STRIDE;
/** Inside the wall, so never a move. */
export const NO_CELL = 0;

export const BLACK = 0;
export const WHITE = 1;
export const EMPTY = 2;
export const WALL = 3;

export const FREESTYLE = 0;
export const STANDARD = 1;
export const RENJU = 2;

// Arrays are views of static memory: their addresses are constants, and nothing is ever allocated.
export type Bytes = StaticArray<u8>;
export type Shorts = StaticArray<i16>;
export type Ints = StaticArray<i32>;
export type Longs = StaticArray<u64>;
export type Floats = StaticArray<f32>;

/** Across, down and the two diagonals. */
export const STEPS = changetype<Ints>(memory.data<i32>([1, STRIDE, STRIDE + 1, STRIDE - 1]));

export function cellAt(column: i32, row: i32): i32 {
  return (row + TOP_MARGIN) * STRIDE + column;
}

export function columnOf(cell: i32): i32 {
  return cell & (STRIDE - 1);
}

export function rowOf(cell: i32): i32 {
  return (cell >> 5) - TOP_MARGIN;
}

/** The address of an element, for vector loads and stores. */
export function addressOf<T>(array: StaticArray<T>, index: i32): usize {
  return changetype<usize>(array) + ((<usize>index) << alignof<T>());
}

/** SplitMix64's finaliser. */
export function scramble(seed: u64): u64 {
  let bits = seed * (((<u64>0x9e3779b9) << 32) | 0x7f4a7c15);
  bits = (bits ^ (bits >> 30)) * (((<u64>0xbf58476d) << 32) | 0x1ce4e5b9);
  bits = (bits ^ (bits >> 27)) * (((<u64>0x94d049bb) << 32) | 0x133111eb);
  return bits ^ (bits >> 31);
}
