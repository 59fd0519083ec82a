import { CELLS, columnByRank, columnCells, COLUMNS, countOf, playable, threats } from './bits';

const LIST_BYTES = 64;
const lists = memory.data((CELLS + 1) * LIST_BYTES, 8);
/** A move's priority is kept in the bits over its cell. */
const PRIORITY_SHIFT: u64 = 52;
const CELL_BITS: u64 = (1 << PRIORITY_SHIFT) - 1;

/**
 * Lists the moves for the position with this many discs, and gives their count. `favourite` is first, and then those
 * that leave the most threats which need not be blocked at once.
 */
export function listMoves(own: u64, taken: u64, moves: u64, discs: i32, favourite: u64): i32 {
  const list = lists + discs * LIST_BYTES;
  if ((moves & (moves - 1)) === 0) {
    store<u64>(list, moves);
    return 1;
  }
  let count = 0;
  for (let rank = 0; rank < COLUMNS; rank++) {
    const move = moves & columnCells(columnByRank(rank));
    if (!move) continue;
    const made = threats(own | move, taken | move);
    const promise = move === favourite ? 99 : 2 * countOf(made) + countOf(made & ~playable(taken | move));
    const entry = ((<u64>(promise * 8 + 7 - rank)) << PRIORITY_SHIFT) | move;
    let at = list + (count++ << 3);
    for (; at > list && load<u64>(at - 8) < entry; at -= 8) store<u64>(at, load<u64>(at - 8));
    store<u64>(at, entry);
  }
  return count;
}

export function moveAt(discs: i32, place: i32): u64 {
  return load<u64>(lists + discs * LIST_BYTES + (place << 3)) & CELL_BITS;
}
