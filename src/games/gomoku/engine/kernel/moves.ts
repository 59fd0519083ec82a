// Which moves are worth a look. Lists live on one stack: each function writes from `start` and gives the end.
// Forbidden moves are listed too, and skipped when their turn comes.
import { patternAt, rowStones, side, size, stones, threatAt, threatDespite } from './board';
import { cellAt, EMPTY, Ints, MAX_STONES, STEPS, STRIDE, TOP_MARGIN } from './grid';
import { FOUR, MAKES_FOUR, MAKES_WINNING_FOUR, reach } from './patterns';
import { listThreats } from './threats';

/** How many lists the stack holds, and so the most choices in one line of a search. */
export const MAX_HEIGHT = 96;
export const STACK_SIZE = (MAX_HEIGHT + 2) * MAX_STONES;

export const moves = changetype<Ints>(memory.data(STACK_SIZE * 4, 16));
const dangers = changetype<Ints>(memory.data(MAX_STONES * 4, 4));

export function listEmptyCells(start: i32): i32 {
  let end = start;
  for (let cell = cellAt(0, 0); cell < cellAt(0, size); cell++) {
    if (stones[cell] === EMPTY) moves[end++] = cell;
  }
  return end;
}

/** Empty cells within two steps of a stone, or three along a line. */
function listNearbyCells(start: i32): i32 {
  const onBoard = (1 << size) - 1;
  let end = start;
  for (let row = 0; row < size; row++) {
    const at = row + TOP_MARGIN;
    const level = rowStones[at];
    const close = level | rowStones[at - 1] | rowStones[at + 1] | rowStones[at - 2] | rowStones[at + 2];
    const third = rowStones[at - 3] | rowStones[at + 3];
    const square = close | (close << 1) | (close >> 1) | (close << 2) | (close >> 2);
    const star = third | ((third | level) << 3) | ((third | level) >> 3);
    for (let found = (square | star) & onBoard & ~level; found !== 0; found &= found - 1) {
      moves[end++] = cellAt(ctz(found), row);
    }
  }
  return end;
}

/** The middle nine cells. */
export function listFirstMoves(start: i32): i32 {
  const corner = cellAt(size / 2 - 1, size / 2 - 1);
  for (let index = 0; index < 9; index++) moves[start + index] = corner + (index / 3) * STRIDE + (index % 3);
  return start + 9;
}

function addIfDefends(cell: i32, dangerCount: i32, end: i32): i32 {
  if (stones[cell] !== EMPTY || threatAt(side, cell) & MAKES_FOUR) return end;
  for (let index = 0; index < dangerCount; index++) {
    if (threatDespite(side ^ 1, dangers[index], cell) & MAKES_WINNING_FOUR) return end;
  }
  moves[end] = cell;
  return end + 1;
}

/** When the rival is about to make a winning four: one's own fours, and every move that stops it. All others lose. */
export function listDefences(start: i32): i32 {
  const dangerCount = listThreats(side ^ 1, MAKES_WINNING_FOUR, dangers, 0);
  const danger = dangers[0];
  let end = addIfDefends(danger, dangerCount, listThreats(side, MAKES_FOUR, moves, start));
  for (let direction = 0; direction < 4; direction++) {
    if (patternAt(side ^ 1, danger, direction) < FOUR) continue;
    for (let distance = 1; distance <= reach; distance++) {
      end = addIfDefends(danger + distance * STEPS[direction], dangerCount, end);
      end = addIfDefends(danger - distance * STEPS[direction], dangerCount, end);
    }
  }
  return end;
}

/** The moves that a search considers, given the rival's threat flags. */
export function listMoves(rivalThreats: i32, start: i32): i32 {
  return rivalThreats & MAKES_WINNING_FOUR ? listDefences(start) : listNearbyCells(start);
}
