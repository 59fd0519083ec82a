import { above, BOARD, EVEN_ROWS, hasFour, playable } from './bits';

const NO_LIMIT = 99;

/**
 * The most that the first player, on turn, can score if the second always answers in the same column, and so gets the
 * even rows. Even cells that are open now come in pairs, and are counted as the first player's.
 */
export function limitByFollowUp(first: u64, taken: u64, secondThreats: u64): i32 {
  const empty = BOARD ^ taken;
  const answers = empty & EVEN_ROWS & ~playable(taken);
  const reached = empty & ~above(secondThreats & answers);
  if (hasFour(first | (reached & ~answers))) return NO_LIMIT;
  return hasFour((first ^ taken) | answers) ? -1 : 0;
}
