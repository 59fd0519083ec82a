// Wins by continuous fours of any length. Unlike fours.ts, which must be cheap enough for every node of a search, this
// tries every four, and remembers dead ends so that the same fours in another order are not gone through again.
import { hash, play, side, threatAt, undo } from './board';
import { anyLegalMove, isForbidden } from './fouls';
import { Ints, MAX_STONES, NO_CELL } from './grid';
import { countPosition, stopped } from './limits';
import { MAKES_FIVE, MAKES_FOUR, MAKES_WINNING_FOUR } from './patterns';
import { firstThreat, listThreats, threatsOf } from './threats';

const DEAD_END_COUNT = 1 << 16;
const STACK_SIZE = 32 * MAX_STONES;

const deadEnds = memory.data(DEAD_END_COUNT * 8, 8);
const stack = changetype<Ints>(memory.data(STACK_SIZE * 4, 4));
const line = changetype<Ints>(memory.data((MAX_STONES + 1) * 4, 4));
let hasDeadEnds = false;

/** The defender is to move, and faces a four. Like `attack`, it gives the length of the winning line, or 0. */
function defend(ply: i32, top: i32): i32 {
  if (threatsOf(side) & MAKES_FIVE) return 0;
  const block = firstThreat(side ^ 1, MAKES_FIVE);
  const cell = isForbidden(block) ? anyLegalMove() : block;
  if (cell === NO_CELL) return 0;
  line[ply] = cell;
  play(cell);
  const length = attack(ply + 1, top);
  undo();
  return length;
}

function tryFour(cell: i32, ply: i32, top: i32): i32 {
  if (isForbidden(cell)) return 0;
  countPosition();
  line[ply] = cell;
  play(cell);
  const length = threatsOf(side ^ 1) & MAKES_FIVE ? defend(ply + 1, top) : 0;
  undo();
  return length;
}

function attack(ply: i32, top: i32): i32 {
  const own = threatsOf(side);
  if (own & MAKES_FIVE) {
    line[ply] = firstThreat(side, MAKES_FIVE);
    return ply + 1;
  }
  const slot = deadEnds + <usize>(((<i32>hash()) & (DEAD_END_COUNT - 1)) * 8);
  if (!(own & MAKES_FOUR) || stopped || top > STACK_SIZE - MAX_STONES || load<u64>(slot) === hash()) return 0;

  // If the block made a four of its own, the attack goes on only where blocking that makes another.
  const mustBlock = (threatsOf(side ^ 1) & MAKES_FIVE) !== 0;
  const end = mustBlock ? listThreats(side ^ 1, MAKES_FIVE, stack, top) : listThreats(side, MAKES_FOUR, stack, top);
  for (let pass = 0; pass < 2; pass++) {
    for (let index = top; index < end; index++) {
      const threat = threatAt(side, stack[index]);
      if (!(threat & MAKES_FOUR) || ((threat & MAKES_WINNING_FOUR) !== 0) !== (pass === 0)) continue;
      const length = tryFour(stack[index], ply, end);
      if (length) return length;
    }
  }
  store<u64>(slot, hash());
  hasDeadEnds = true;
  return 0;
}

/** The length of a line to the attacker's five, or 0. If the defender is to move, they must be facing a four. */
export function findChain(attacker: i32): i32 {
  if (hasDeadEnds) memory.fill(deadEnds, 0, DEAD_END_COUNT * 8);
  hasDeadEnds = false;
  if (side === attacker) return attack(0, 0);
  return threatsOf(attacker) & MAKES_FIVE ? defend(0, 0) : 0;
}

export function chainMoveAt(ply: i32): i32 {
  return line[ply];
}
