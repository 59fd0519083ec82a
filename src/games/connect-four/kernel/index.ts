// AssemblyScript, which `npm run build` compiles. It holds one position, and answers questions about its moves.
import { CELLS, columnCells, countOf, playable, straightThreats, threats } from './bits';
import { search, setSight, WIN } from './estimate';
import { reaches } from './solver';

export { WIN } from './estimate';
export { allow, positions, stopped } from './limits';
export { LEARNT_DISCS, weights } from './network';
export { clearTable } from './table';

/** The discs of the side to move, and all discs. */
let own: u64 = 0;
let taken: u64 = 0;

function cellIn(column: i32): u64 {
  return playable(taken) & columnCells(column);
}

export function clearBoard(): void {
  own = taken = 0;
}

export function play(column: i32): void {
  const cell = cellIn(column);
  own ^= taken;
  taken |= cell;
}

export function isOpen(column: i32): bool {
  return cellIn(column) !== 0;
}

export function wins(column: i32): bool {
  return (threats(own, taken) & cellIn(column)) !== 0;
}

/** The move's score, searched `depth` moves further. A score at or below `floor` is only an upper bound. */
export function estimate(column: i32, depth: i32, floor: i32, diagonals: bool, network: bool): i32 {
  const cell = cellIn(column);
  if (cell & (diagonals ? threats(own, taken) : straightThreats(own, taken))) return WIN;
  setSight(diagonals, network);
  return -search(own ^ taken, taken | cell, countOf(taken) + 1, depth - 1, -WIN, -floor);
}

/** Whether the move scores `target` or more with perfect play. */
export function scores(column: i32, target: i32): bool {
  const discs = countOf(taken);
  const next = taken | cellIn(column);
  if (wins(column)) return (CELLS + 1 - discs) >> 1 >= target;
  if (discs + 1 === CELLS) return 0 >= target;
  if (threats(own ^ taken, next) & playable(next)) return -((CELLS - discs) >> 1) >= target;
  return !reaches(own ^ taken, next, discs + 1, 1 - target);
}
