// Wins that need no search of the defender's choices: those the threat flags show, and wins by continuous fours.
// Every win reported here is certain.
import { patternsAfter, play, shareLine, side, threatAt, undo, variant } from './board';
import { anyLegalMove, isForbidden } from './fouls';
import { BLACK, columnOf, Ints, MAX_STONES, NO_CELL, RENJU, rowOf, WHITE } from './grid';
import { countPosition } from './limits';
import {
  ANY_FOUL,
  MAKES_FIVE,
  MAKES_FOUR,
  MAKES_FOUR_THREE,
  MAKES_TWO_THREES,
  MAKES_USEFUL_FOUR,
  MAKES_WINNING_FOUR,
  threatOf,
} from './patterns';
import { winIn } from './scores';
import { firstThreat, listThreats, threatsOf } from './threats';

export const NO_WIN = 0;
const MAX_FOURS_IN_A_ROW = 24;
/** In a thorough look for fouls, so many of the first fours may lead nowhere for white: black's block may set a foul up. */
const IDLE_FOURS = 2;

/** The first move of the win by fours that was last found. */
export let winningMove = NO_CELL;
let foursLeft = 0;
let idleFours = 0;
const fourStack = changetype<Ints>(memory.data((MAX_FOURS_IN_A_ROW + 1) * MAX_STONES * 4, 4));

/** The flag of a move that wins by force, given the flags of both sides, or 0. The rival must have no five to make. */
export function decisiveThreat(own: i32, rival: i32): i32 {
  if (own & MAKES_WINNING_FOUR) return MAKES_WINNING_FOUR;
  if (rival & MAKES_FOUR) return 0;
  return own & MAKES_FOUR_THREE ? MAKES_FOUR_THREE : own & MAKES_TWO_THREES;
}

export function scoreOfThreat(flag: i32): i32 {
  return winIn(flag === MAKES_WINNING_FOUR ? 3 : 5);
}

function isRelated(cell: i32, previous: i32): bool {
  if (previous === NO_CELL || shareLine(cell, previous)) return true;
  return abs(columnOf(cell) - columnOf(previous)) <= 2 && abs(rowOf(cell) - rowOf(previous)) <= 2;
}

function mayWinByFoul(): bool {
  return variant === RENJU && side === WHITE;
}

/** The flag of the fours that a win for the side to move can start with. */
export function foursWorthTrying(): i32 {
  return mayWinByFoul() ? MAKES_FOUR : MAKES_USEFUL_FOUR;
}

/**
 * Whether black's block would be a foul, or would make one of a cell where another four must be blocked. The two cells
 * that make a four of a three each have the other for their block.
 */
function mayForceFoul(cell: i32, start: i32, end: i32): bool {
  for (let index = start; index < end; index++) {
    const block = fourStack[index];
    if (!shareLine(cell, block)) continue;
    for (let later = start; later < end; later++) {
      const laterBlock = fourStack[later];
      if (laterBlock !== cell && threatOf(BLACK, patternsAfter(BLACK, laterBlock, BLACK, block)) & ANY_FOUL)
        return true;
    }
  }
  return false;
}

function tryFour(cell: i32, stackTop: i32, length: i32): i32 {
  if (isForbidden(cell)) return NO_WIN;
  foursLeft--;
  countPosition();
  play(cell);
  const block = firstThreat(side ^ 1, MAKES_FIVE);
  let score = NO_WIN;
  if (!isForbidden(block)) {
    play(block);
    score = continueFours(cell, stackTop, length + 1);
    undo();
  } else if (anyLegalMove() !== NO_CELL) {
    score = winIn(2);
  }
  undo();
  if (score !== NO_WIN) winningMove = cell;
  return score;
}

function continueFours(previous: i32, stackTop: i32, length: i32): i32 {
  const own = threatsOf(side);
  if (own & MAKES_FIVE) {
    winningMove = firstThreat(side, MAKES_FIVE);
    return winIn(1);
  }
  if (!(own & (MAKES_FOUR | MAKES_TWO_THREES)) || length >= MAX_FOURS_IN_A_ROW) return NO_WIN;

  const rival = threatsOf(side ^ 1);
  if (rival & MAKES_FIVE) {
    // The block made a four of its own. The attack goes on only if blocking that makes another.
    const end = listThreats(side ^ 1, MAKES_FIVE, fourStack, stackTop);
    const block = fourStack[stackTop];
    return end === stackTop + 1 && threatAt(side, block) & MAKES_FOUR ? tryFour(block, stackTop, length) : NO_WIN;
  }
  const decisive = decisiveThreat(own, rival);
  if (decisive) {
    winningMove = firstThreat(side, decisive);
    return scoreOfThreat(decisive);
  }
  const wanted = foursWorthTrying();
  if (!(own & wanted)) return NO_WIN;

  const end = listThreats(side, wanted, fourStack, stackTop);
  // Four-threes first, then the other fours that follow on from the last.
  for (let pass = own & MAKES_FOUR_THREE ? 0 : 1; pass < 2; pass++) {
    for (let index = stackTop; index < end && foursLeft > 0; index++) {
      const cell = fourStack[index];
      const isFourThree = (threatAt(side, cell) & MAKES_FOUR_THREE) !== 0;
      if (isFourThree !== (pass === 0)) continue;
      const followsOn = isFourThree || ((threatAt(side, cell) & MAKES_USEFUL_FOUR) !== 0 && isRelated(cell, previous));
      if (!followsOn && !(mayWinByFoul() && (length < idleFours || mayForceFoul(cell, stackTop, end)))) continue;
      const score = tryFour(cell, end, length);
      if (score !== NO_WIN) return score;
    }
  }
  return NO_WIN;
}

/** The score of a win for the side to move that is found within `budget` fours, or NO_WIN. */
export function winByFours(budget: i32): i32 {
  foursLeft = budget;
  idleFours = 0;
  return continueFours(NO_CELL, 0, 0);
}

/** The same at a higher cost, with white's fours in renju whose use shows only later. */
export function winByFoursThoroughly(budget: i32): i32 {
  foursLeft = budget;
  idleFours = IDLE_FOURS;
  return continueFours(NO_CELL, 0, 0);
}
