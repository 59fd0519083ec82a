// How much of its limit a search is worth: little once the choice is settled or the game decided, and all of it while
// the best move keeps changing in an even game.
import { NO_CELL } from './grid';
import { SCORE_UNIT } from './scores';
import { PACE_BY_CHANGE, PACE_BY_FALL, PACE_BY_RIVALS, PACE_DECIDED, PACE_SETTLED } from './tuning';

/** How much of a change of mind is remembered one iteration later. */
const MEMORY: f32 = 0.6;

let lastMove = NO_CELL;
let lastChance: f32 = 0;
let changes: f32 = 0;
let fall: f32 = 0;

export function startPace(): void {
  lastMove = NO_CELL;
  lastChance = 0;
  changes = 0;
  fall = 0;
}

/** Call after each iteration. `effort` is the share of the search that went into the best move. */
export function shareWorthSpending(move: i32, score: i32, effort: f32): f64 {
  const chance: f32 = 1 / (1 + Mathf.exp(<f32>-score / SCORE_UNIT));
  changes = MEMORY * changes + f32(move !== lastMove);
  fall = max<f32>(0, MEMORY * fall + lastChance - chance);
  lastMove = move;
  lastChance = chance;
  const contest = max<f32>(PACE_DECIDED, Mathf.sqrt(4 * chance * (1 - chance)));
  return contest * (PACE_SETTLED + PACE_BY_RIVALS * (1 - effort) + PACE_BY_CHANGE * changes + PACE_BY_FALL * fall);
}
