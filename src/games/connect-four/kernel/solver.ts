// Exact play. A score is 0 for a draw, and for a win 1 more than the discs that the winner has left.
import { CELLS, safeMoves, threats } from './bits';
import { limitByFollowUp } from './follow-up';
import { countPosition, positions, stopped } from './limits';
import { listMoves, moveAt } from './moves';
import { slotOf } from './table';

// An entry is a key, then the least score, the most, and the work that it took. Both scores are raised by BIAS.
const KEY_SHIFT: u64 = 15;
const BIAS = 32;
const WIDEST: u64 = 63 << 3;
/** Later positions are too small to be worth looking up before they are searched. */
const LOOK_AHEAD_DISCS = 28;

function leastOf(entry: u64): i32 {
  return (((<i32>entry) >> 9) & 63) - BIAS;
}

function mostOf(entry: u64): i32 {
  return (((<i32>entry) >> 3) & 63) - BIAS;
}

function entryOf(key: u64): u64 {
  const slot = slotOf(key);
  const dear = load<u64>(slot);
  if (dear >> KEY_SHIFT === key) return dear;
  const recent = load<u64>(slot, 8);
  return recent >> KEY_SHIFT === key ? recent : WIDEST;
}

/** A slot keeps the entry that took the most work, and the latest of the others. */
function remember(key: u64, least: i32, most: i32, searched: i32): void {
  const work = min((31 - clz(searched + 1)) >> 1, 7);
  const entry = (key << KEY_SHIFT) | (<u64>(((least + BIAS) << 9) | ((most + BIAS) << 3) | work));
  const slot = slotOf(key);
  const dear = load<u64>(slot);
  store<u64>(dear >> KEY_SHIFT === key || work >= ((<i32>dear) & 7) ? slot : slot + 8, entry);
}

/** Whether the side to move, which cannot win at once, scores `target` or more. */
export function reaches(own: u64, taken: u64, discs: i32, target: i32): bool {
  if (countPosition()) return false;
  const other = own ^ taken;
  const otherThreats = threats(other, taken);
  const moves = safeMoves(taken, otherThreats);
  if (!moves) return -((CELLS - discs) >> 1) >= target;
  if (discs >= CELLS - 2) return 0 >= target;
  if (-((CELLS - 2 - discs) >> 1) >= target) return true;
  if ((CELLS - 1 - discs) >> 1 < target) return false;
  if ((discs & 1) === 0 && target >= 0 && limitByFollowUp(own, taken, otherThreats) < target) return false;
  if ((moves & (moves - 1)) === 0) return !reaches(other, taken | moves, discs + 1, 1 - target);

  const key = own + taken;
  const entry = entryOf(key);
  if (leastOf(entry) >= target) return true;
  if (mostOf(entry) < target) return false;
  if (discs < LOOK_AHEAD_DISCS) {
    for (let rest = moves; rest; rest &= rest - 1) {
      if (-mostOf(entryOf(other + (taken | (rest & -rest)))) >= target) return true;
    }
  }

  const before = positions;
  const count = listMoves(own, taken, moves, discs, 0);
  let found = false;
  for (let place = 0; place < count && !found; place++) {
    found = !reaches(other, taken | moveAt(discs, place), discs + 1, 1 - target);
    if (stopped) return false;
  }
  remember(key, found ? target : leastOf(entry), found ? mostOf(entry) : target - 1, positions - before);
  return found;
}
