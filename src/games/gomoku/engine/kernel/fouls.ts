// Renju's forbidden moves. The tables settle all but double threes, whose threes must each be shown to be real.
import { patternAt, putStone, side, size, stones, takeStone, threatAt, variant } from './board';
import { BLACK, cellAt, EMPTY, Ints, MAX_STONES, NO_CELL, RENJU, STEPS } from './grid';
import { ANY_FOUL, FOUL, MAKES_FIVE, MAYBE_FOUL, OPEN_FOUR, OPEN_THREE } from './patterns';
import { listThreats } from './threats';

/** As in the rules' own renju.ts. */
const DEEPEST_NESTING = 8;

function makesStraightFour(from: i32, direction: i32, step: i32, nesting: i32): bool {
  let cell = from + step;
  while (stones[cell] === BLACK) cell += step;
  if (stones[cell] !== EMPTY || patternAt(BLACK, cell, direction) !== OPEN_FOUR) return false;
  return !(threatAt(BLACK, cell) & MAKES_FIVE) && !isFoul(cell, nesting + 1);
}

function isFoul(cell: i32, nesting: i32): bool {
  const threat = threatAt(BLACK, cell);
  if (!(threat & MAYBE_FOUL)) return (threat & FOUL) !== 0;
  if (nesting === DEEPEST_NESTING) return true;
  let realThrees = 0;
  putStone(cell, BLACK);
  for (let direction = 0; direction < 4 && realThrees < 2; direction++) {
    if (patternAt(BLACK, cell, direction) !== OPEN_THREE) continue;
    const step = STEPS[direction];
    if (makesStraightFour(cell, direction, step, nesting) || makesStraightFour(cell, direction, -step, nesting))
      realThrees++;
  }
  takeStone();
  return realThrees >= 2;
}

/** Whether the side to move may not take this empty cell. */
export function isForbidden(cell: i32): bool {
  return (threatAt(side, cell) & ANY_FOUL) !== 0 && isFoul(cell, 0);
}

export const likelyFouls = changetype<Ints>(memory.data(MAX_STONES * 4, 4));

/** Lists the cells where black would foul unless a three is false, and gives their number. */
export function listLikelyFouls(): i32 {
  return variant === RENJU ? listThreats(BLACK, ANY_FOUL, likelyFouls, 0) : 0;
}

export function anyLegalMove(): i32 {
  for (let cell = cellAt(0, 0); cell < cellAt(0, size); cell++) {
    if (stones[cell] === EMPTY && !isForbidden(cell)) return cell;
  }
  return NO_CELL;
}
