// What the search has learned of the network's errors: a move that it misjudges in one line, it misjudges in others too.
import { recentMove, side } from './board';
import { Floats, GRID_CELLS } from './grid';
import { CORRECTION_RATE, CORRECTION_SHARE, LARGEST_ERROR } from './tuning';

/** By side to move and last move: how much better than its evaluation a position has turned out. */
const errors = changetype<Floats>(memory.data(2 * GRID_CELLS * 4, 16));

function placeOfError(): i32 {
  return side * GRID_CELLS + recentMove(1);
}

export function clearCorrections(): void {
  memory.fill(changetype<usize>(errors), 0, 2 * GRID_CELLS * 4);
}

export function correction(): i32 {
  return <i32>(CORRECTION_SHARE * errors[placeOfError()]);
}

/** Faster for a deeper search. */
export function learnError(error: i32, depth: f32): void {
  const at = placeOfError();
  const gap = max<f32>(-LARGEST_ERROR, min<f32>(LARGEST_ERROR, <f32>error)) - errors[at];
  errors[at] += gap * min<f32>(0.3, CORRECTION_RATE * (depth + 2));
}
