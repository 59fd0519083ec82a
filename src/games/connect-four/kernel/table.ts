// Memory for what a search has learnt, in slots of 16 bytes. The solver and the estimate use it in turn.

const SLOT_BYTES = 16;
const PAGE_BYTES = 0x10000;
const GOLDEN_RATIO: u64 = ((<u64>0x9e3779b9) << 32) | 0x7f4a7c15;
const start = (__heap_base + PAGE_BYTES) & ~(PAGE_BYTES - 1);
let shift: u64 = 63;

export function clearTable(bits: i32): void {
  const bytes = SLOT_BYTES << bits;
  const lacking = (<i32>start + bytes) / PAGE_BYTES + 1 - memory.size();
  if (lacking > 0) memory.grow(lacking);
  memory.fill(start, 0, bytes);
  shift = 64 - bits;
}

/** A position's key is the sum of the discs of the side to move and of all discs, which no other position has. */
export function slotOf(key: u64): usize {
  return start + <usize>((key * GOLDEN_RATIO) >> shift) * SLOT_BYTES;
}
