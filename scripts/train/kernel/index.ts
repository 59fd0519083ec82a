// Gradient descent on the engine's network, in floating point. The host plays a game through, calls `learn` at each
// position and `endGame` after the last, and takes a `step` every few games.
import { clearBoard, play, side } from '../../../src/games/gomoku/engine/kernel/board';
import { decisiveThreat } from '../../../src/games/gomoku/engine/kernel/fours';
import { MAKES_FIVE } from '../../../src/games/gomoku/engine/kernel/patterns';
import { threatsOf } from '../../../src/games/gomoku/engine/kernel/threats';
import { followStone, startCells } from './cells';
import { learnPolicy } from './policy';
import { learnValue, value } from './value';

export { cellAt } from '../../../src/games/gomoku/engine/kernel/grid';
export {
  DISTANCE_BIASES,
  HEAD_SIZE,
  RENJU_PARTS,
  WEIGHT_BITS,
  WEIGHT_COUNT,
  WHITE_EMBEDDINGS,
} from '../../../src/games/gomoku/engine/kernel/layout';
export { endGame } from './cells';
export { combineParts, discardGradients, gradientAt, originAt, PART_COUNT, partAt, step, weightAt } from './optimiser';
export { value } from './value';

/** Sums since the host last set them to zero. */
export let valueLoss: f64 = 0;
export let policyLoss: f64 = 0;
export let valueSamples: f64 = 0;
export let policySamples: f64 = 0;

export function startGame(size: i32, variant: i32): void {
  clearBoard(size, variant);
  startCells();
}

export function advance(cell: i32): void {
  play(cell);
  followStone(cell);
}

/** Adds this position's gradients, unless the search would never evaluate it. */
export function learn(winChance: f32, best: i32, policyImportance: f32): void {
  const own = threatsOf(side);
  const rival = threatsOf(side ^ 1);
  if ((own | rival) & MAKES_FIVE || decisiveThreat(own, rival)) return;
  const chance: f32 = 1 / (1 + Mathf.exp(-max<f32>(-20, value())));
  valueLoss -= Math.log(chance + 1e-7) * winChance + Math.log(1 - chance + 1e-7) * (1 - winChance);
  valueSamples++;
  const loss = learnPolicy(best, policyImportance);
  if (!isNaN(loss)) {
    policyLoss += loss;
    policySamples++;
  }
  learnValue(chance - winChance);
}
