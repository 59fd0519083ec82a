// A score is for the side to move. A win counts down from WIN by the stones on the board at its end, so it means the
// same wherever in the tree it is read.
import { stoneCount } from './board';

/** An evaluation is the logarithm of the odds of winning, times this. */
export const SCORE_UNIT: f32 = 200;
export const MAX_EVALUATION = 3000;
export const DRAW = 0;
export const WIN = 30000;
export const INFINITE = 31000;
/** Above this, every defence near the stones has been tried. */
export const SURE_WIN = 29000;
/** The penalty on a win's score when unpromising defences were pruned. */
export const DOUBT = 10000;
export const LIKELY_WIN = SURE_WIN - DOUBT;

export function winIn(plies: i32): i32 {
  return WIN - stoneCount - plies;
}

export function lossIn(plies: i32): i32 {
  return -winIn(plies);
}
