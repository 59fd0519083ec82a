// Every tuned constant of the search. Depths are in plies and may be fractions; margins are scores.

// The depth that the first move of a position uses up. Blocking a four uses none.
export const QUIET_COST: f32 = 1.22;
export const THREE_COST: f32 = 0.55;
export const DEFENCE_COST: f32 = 0.22;
export const FOUR_COST: f32 = 0.55;
/** The move on record uses only this share of it. */
export const HINT_COST_SHARE: f32 = 0.62;
/** How far below zero depth an open three is still answered before the position is evaluated. */
export const THREAT_HORIZON: f32 = 0.75;

// A later move is searched less deeply: for each unit of log-odds behind the most promising, and by its place.
export const REDUCTION_BY_PROMISE: f32 = 0.58;
export const REDUCTION_BY_PLACE: f32 = 0.36;
export const DEFENCE_REDUCTION_SHARE: f32 = 0.97;
export const MAIN_LINE_REDUCTION_SHARE: f32 = 0.95;
export const ROOT_REDUCTION_SHARE: f32 = 0.82;
/** Reductions grow by this share for each ply of depth left. */
export const REDUCTION_BY_DEPTH: f32 = 0.024;
/** A move reduced this far below zero depth is left out; further, while every move so far loses. */
export const PRUNING_DEPTH: f32 = 1.3;
export const LOSING_PRUNING_DEPTH: f32 = 4.8;

// An evaluation this far outside the window ends the search of a position.
export const AHEAD_MARGIN: f32 = 36;
export const AHEAD_MARGIN_A_PLY: f32 = 46;
export const BEHIND_MARGIN: f32 = 320;
export const BEHIND_MARGIN_A_PLY: f32 = 200;
/** Taken off the depth of a position that has no best move on record. */
export const UNSEEN_REDUCTION: f32 = 0.26;

// Log-odds added to the promise of moves that did well elsewhere in the tree.
export const KILLER_BONUS: f32 = 0.35;
export const REPLY_BONUS: f32 = 0.5;
export const HISTORY_BONUS: f32 = 1.6;
export const HISTORY_RATE: f32 = 0.043;

// An evaluation is corrected by this share of the errors that were found after the same last move.
export const CORRECTION_SHARE: f32 = 0.6;
export const CORRECTION_RATE: f32 = 0.015;
export const LARGEST_ERROR: f32 = 200;

export const DEPTH_STEP: f32 = 1.2;
export const ASPIRATION_WINDOW: f32 = 30;
/** How many fours one look for a win by continuous fours may try. */
export const FOURS_BUDGET: f32 = 30;

/** Iterations that a win or a loss must last before the search ends early. */
export const SETTLING_ITERATIONS = 3;
/** A proof spends this much depth on a move that threatens nothing at once. */
export const PROOF_QUIET_COST: f32 = 2;

// A proof by threats counts a move as this many more positions to prove: in any case, and for each unit of log-odds by
// which it is behind the most promising.
export const PROOF_MOVE_COST: f32 = 0.5;
export const PROOF_PROMISE_COST: f32 = 1;
/** And a position as this many more for each unit of log-odds by which it is not yet won. */
export const PROOF_STANDING_COST: f32 = 1;
