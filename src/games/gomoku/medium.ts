import { emptyCells } from '../board/cells.js';
import { otherSeat, type Seat } from '../module.js';
import type { Random } from '../random.js';
import type { Pattern } from './engine/engine.js';
import { engineFor, NO_TABLE_BITS, type SeenGomoku } from './thinking.js';

export const WORTH: Record<Pattern, number> = {
  nothing: 0,
  two: 1,
  'open-two': 4,
  three: 5,
  'open-three': 14,
  four: 12,
  'open-four': 200,
  five: 10_000,
  'two-fours': 0,
  overline: 0,
};
/** Making a pattern is worth more than spoiling the same one. */
export const SPOILING_SHARE = 0.7;
const WHIM = 8;
const PULL_TO_CENTRE = 0.3;

/** Scores each cell's patterns for both sides, with no lookahead. */
export function mediumMove(seen: SeenGomoku, seat: Seat, random: Random): number {
  const engine = engineFor(seen, NO_TABLE_BITS);
  const { size } = seen.options;
  const centre = (size - 1) / 2;
  const worthTo = (owner: Seat, cell: number): number =>
    engine.patternsAt(cell, owner).reduce((sum, pattern) => sum + WORTH[pattern], 0);

  const rated = emptyCells(seen.state.rows.join(''))
    .filter((cell) => !engine.isForbidden(cell))
    .map((cell) => {
      const worth = engine.makesFive(cell)
        ? Infinity
        : worthTo(seat, cell) + SPOILING_SHARE * worthTo(otherSeat(seat), cell);
      const offCentre = Math.hypot((cell % size) - centre, Math.floor(cell / size) - centre);
      return { cell, worth: worth + random.next() * Math.min(WHIM, worth + 1) - PULL_TO_CENTRE * offCentre };
    });
  return rated.reduce((best, each) => (each.worth > best.worth ? each : best)).cell;
}
