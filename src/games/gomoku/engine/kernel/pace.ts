// How much of its limit a search is worth: little once the choice is settled or the game decided, and all of it while
// the best move keeps changing in an even game. The powers were chosen by how much a longer search still gained.
import { stoneCount } from './board';
import { NO_CELL } from './grid';
import { SCORE_UNIT } from './scores';

/** Sets the mean cost of a move. */
const SCALE: f32 = 2.3;
/** The first iterations are too shallow to trust, however well they agree. */
const LEAST_SHARE: f32 = 0.025;
/** How much of a change is remembered one iteration later. */
const MEMORY: f32 = 0.6;
/** Moves before this many stones decide more games than those after. */
const MIDDLE_GAME: f32 = 30;
/** A game that goes on past this many is nearly always drawn. */
const LATE_GAME: f32 = 80;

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

  const contest = Mathf.pow(4 * chance * (1 - chance), 0.8);
  const doubt = Mathf.pow(1.05 - effort, 0.7) * Mathf.sqrt(0.2 + changes) * Mathf.pow(0.02 + fall, 0.3);
  const earliness = Mathf.sqrt(MIDDLE_GAME / max<f32>(MIDDLE_GAME / 2, <f32>stoneCount));
  const life = LATE_GAME / max<f32>(LATE_GAME, <f32>stoneCount);
  return max(LEAST_SHARE, SCALE * contest * doubt * earliness * life * life);
}
