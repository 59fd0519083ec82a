// Alpha-beta to a fixed depth, for where the solver has no time and for a computer that is meant to err.
import { CELLS, playable, safeMoves, straightThreats, threats } from './bits';
import { evaluate } from './evaluation';
import { countPosition, stopped } from './limits';
import { listMoves, moveAt } from './moves';
import { learntWorth } from './network';
import { slotOf } from './table';

/** Less the discs on the board when it comes. */
export const WIN = 10000;
/** No guess is taken for a win that was seen. */
const MOST_GUESSED = WIN / 4;
let seesDiagonals: bool = true;
let usesNetwork: bool = false;

export function setSight(diagonals: bool, network: bool): void {
  seesDiagonals = diagonals;
  usesNetwork = network;
}

function seenThreats(discs: u64, taken: u64): u64 {
  return seesDiagonals ? threats(discs, taken) : straightThreats(discs, taken);
}

/** With a depth below 0 it does not even look for a four. */
export function search(own: u64, taken: u64, discs: i32, depth: i32, alpha: i32, beta: i32): i32 {
  if (countPosition() || discs === CELLS) return 0;
  const other = own ^ taken;
  const ownThreats = seenThreats(own, taken);
  const otherThreats = seenThreats(other, taken);
  if (depth >= 0 && ownThreats & playable(taken)) return WIN - discs;
  const moves = safeMoves(taken, otherThreats);
  if ((depth > 0 || usesNetwork) && !moves) return discs + 1 - WIN;
  if (depth <= 0 && usesNetwork)
    return max(-MOST_GUESSED, min(MOST_GUESSED, learntWorth(own, taken, discs, ownThreats, otherThreats)));
  if (depth <= 0) return evaluate(own, taken, discs, ownThreats, otherThreats);

  // A slot has the key, then the least score, the most, their depth and the best move's bit.
  const key = own + taken;
  const slot = slotOf(key);
  const isKnown = load<u64>(slot) === key;
  if (isKnown && <i32>load<u8>(slot, 12) >= depth) {
    if (load<i16>(slot, 8) >= beta) return load<i16>(slot, 8);
    if (load<i16>(slot, 10) <= alpha || load<i16>(slot, 8) === load<i16>(slot, 10)) return load<i16>(slot, 10);
  }
  const count = listMoves(own, taken, moves, discs, isKnown ? (<u64>1) << load<u8>(slot, 13) : 0);
  let best = -WIN;
  let bestMove: u64 = 0;
  for (let place = 0; place < count && best < beta; place++) {
    const move = moveAt(discs, place);
    const floor = max(alpha, best);
    // Later moves are expected to be worse, which a narrow window shows cheaply.
    let score = -search(other, taken | move, discs + 1, depth - 1, place ? -floor - 1 : -beta, -floor);
    if (place && score > floor && score < beta)
      score = -search(other, taken | move, discs + 1, depth - 1, -beta, -floor);
    if (stopped) return 0;
    if (score > best) {
      best = score;
      bestMove = move;
    }
  }
  store<u64>(slot, key);
  store<i16>(slot, best > alpha ? best : -WIN, 8);
  store<i16>(slot, best < beta ? best : WIN, 10);
  store<u8>(slot, depth, 12);
  store<u8>(slot, <u8>ctz(bestMove), 13);
  return best;
}
