// Counts positions, and says when a search must stop.

/** Supplied by the host: milliseconds since the search began. */
export declare function elapsedMs(): f64;

const POSITIONS_BETWEEN_CHECKS = 256;

let positions: f64 = 0;
export let stopped = false;
let untilCheck = 0;
let maxPositions: f64 = 0;
let maxMs: f64 = 0;

export function setLimits(positionLimit: f64, msLimit: f64): void {
  maxPositions = positionLimit;
  maxMs = msLimit;
  positions = 0;
  untilCheck = POSITIONS_BETWEEN_CHECKS;
  stopped = false;
}

export function positionsCounted(): f64 {
  return positions + POSITIONS_BETWEEN_CHECKS - untilCheck;
}

/** How much of the nearer limit is used up, from 0 to 1. */
export function shareSpent(): f64 {
  const ofPositions = positionsCounted() / maxPositions;
  return isFinite(maxMs) ? max(ofPositions, elapsedMs() / maxMs) : ofPositions;
}

export function countPosition(): void {
  if (--untilCheck > 0) return;
  untilCheck = POSITIONS_BETWEEN_CHECKS;
  positions += POSITIONS_BETWEEN_CHECKS;
  stopped = !(shareSpent() < 1);
}
