// Questions about the threats on the board, answered 16 cells at a time.
import { size, threats } from './board';
import { addressOf, cellAt, GRID_CELLS, Ints, NO_CELL, STRIDE } from './grid';

/** Every flag that the colour has on some cell. */
export function threatsOf(colour: i32): i32 {
  const first = addressOf(threats, colour * GRID_CELLS + cellAt(0, 0));
  const end = first + <usize>(size * STRIDE);
  const step: usize = size > 16 ? 16 : STRIDE;
  let flags = i8x16.splat(0);
  // Four loads a turn may run on into the wall, where there are no threats.
  for (let at = first; at < end; at += 4 * step) {
    const near = v128.or(v128.load(at), v128.load(at + step));
    flags = v128.or(flags, v128.or(near, v128.or(v128.load(at + 2 * step), v128.load(at + 3 * step))));
  }
  let folded = i64x2.extract_lane(flags, 0) | i64x2.extract_lane(flags, 1);
  folded |= folded >>> 32;
  folded |= folded >>> 16;
  return (<i32>(folded | (folded >>> 8))) & 0xff;
}

function flaggedIn(at: usize, wanted: v128): u64 {
  return <u64>(i8x16.bitmask(i8x16.eq(v128.and(v128.load(at), wanted), i8x16.splat(0))) ^ 0xffff);
}

/** A bit for each cell with the flag, in the two rows from `cell`. */
function flaggedInRows(colour: i32, cell: i32, flag: i32): u64 {
  const at = addressOf(threats, colour * GRID_CELLS + cell);
  const wanted = i8x16.splat(<i8>flag);
  const left = flaggedIn(at, wanted) | (flaggedIn(at + 32, wanted) << 32);
  return size > 16 ? left | (flaggedIn(at + 16, wanted) << 16) | (flaggedIn(at + 48, wanted) << 48) : left;
}

export function firstThreat(colour: i32, flag: i32): i32 {
  for (let start = cellAt(0, 0); start < cellAt(0, size); start += 2 * STRIDE) {
    const found = flaggedInRows(colour, start, flag);
    if (found !== 0) return start + <i32>ctz(found);
  }
  return NO_CELL;
}

/** Writes the cells with the flag into `list` from `end` on, and gives the new end. */
export function listThreats(colour: i32, flag: i32, list: Ints, end: i32): i32 {
  for (let start = cellAt(0, 0); start < cellAt(0, size); start += 2 * STRIDE) {
    for (let found = flaggedInRows(colour, start, flag); found !== 0; found &= found - 1) {
      list[end++] = start + <i32>ctz(found);
    }
  }
  return end;
}
