// A set of cells is 49 bits: seven a column, from the bottom up. The seventh stays empty, so that no line wraps round.

export const COLUMNS = 7;
export const CELLS = 42;
export const BOTTOM: u64 = 0x40810204081;
export const BOARD: u64 = BOTTOM * 0x3f;
/** Rows are counted from 1 at the bottom. */
export const ODD_ROWS: u64 = BOTTOM * 0x15;
export const EVEN_ROWS: u64 = BOTTOM * 0x2a;

export const UP: u64 = 1;
export const ACROSS: u64 = 7;
export const FALLING: u64 = 6;
export const RISING: u64 = 8;

export function columnCells(column: i32): u64 {
  return (<u64>0x3f) << (<u64>column * ACROSS);
}

/** Columns from the centre outwards. */
export function columnByRank(rank: i32): i32 {
  return (0x6051423 >> (rank << 2)) & 7;
}

export function countOf(cells: u64): i32 {
  return <i32>popcnt(cells);
}

export function playable(taken: u64): u64 {
  return (taken + BOTTOM) & BOARD;
}

/** Every cell that lies over one of these. */
export function above(cells: u64): u64 {
  const topped = cells | (BOTTOM << 6);
  return ~(topped ^ (topped - BOTTOM)) & BOARD;
}

function gapsAlong(discs: u64, step: u64): u64 {
  const before = discs << step;
  const after = discs >> step;
  return (
    (before & (discs << (2 * step)) & ((discs << (3 * step)) | after)) |
    (after & (discs >> (2 * step)) & ((discs >> (3 * step)) | before))
  );
}

/** The empty cells that would make four in a row or a column. */
export function straightThreats(discs: u64, taken: u64): u64 {
  return (((discs << 1) & (discs << 2) & (discs << 3)) | gapsAlong(discs, ACROSS)) & (BOARD ^ taken);
}

export function threats(discs: u64, taken: u64): u64 {
  return straightThreats(discs, taken) | ((gapsAlong(discs, FALLING) | gapsAlong(discs, RISING)) & (BOARD ^ taken));
}

/** The first cell of each line of four that lies within these. */
export function foursAlong(cells: u64, step: u64): u64 {
  const pairs = cells & (cells >> step);
  return pairs & (pairs >> (2 * step));
}

export function hasFour(cells: u64): bool {
  return (
    (foursAlong(cells, ACROSS) | foursAlong(cells, FALLING) | foursAlong(cells, RISING) | foursAlong(cells, UP)) !== 0
  );
}

/** The moves after which the other side cannot win at once. */
export function safeMoves(taken: u64, otherThreats: u64): u64 {
  const open = playable(taken);
  const forced = open & otherThreats;
  if (forced & (forced - 1)) return 0;
  return (forced ? forced : open) & ~(otherThreats >> 1);
}
