// Hands out a list's moves from the most promising down: the network's opinion, plus what searches have learned.
import { recentMove, side, stoneCount } from './board';
import { addressOf, Floats, GRID_CELLS, Ints, MAX_STONES } from './grid';
import { moves, STACK_SIZE } from './moves';
import { PROMISE_UNIT, ratePromise } from './policy';
import {
  HISTORY_BONUS,
  HISTORY_RATE,
  KILLER_BONUS,
  REDUCTION_BY_PLACE,
  REDUCTION_BY_PROMISE,
  REPLY_BONUS,
} from './tuning';

const PLACE_BITS = 10;
const PICKED = i32.MIN_VALUE;

/** Beside each move: its promise, over its place in the list, so that the largest rank names its own move. */
const ranks = changetype<Ints>(memory.data((STACK_SIZE + 4) * 4, 16));
/** By colour and cell, as promise. */
const history = changetype<Ints>(memory.data(2 * GRID_CELLS * 4, 16));
/** By number of stones: the last move that was too good for the rival to allow. */
const killers = changetype<Ints>(memory.data((MAX_STONES + 1) * 4, 16));
/** The same by colour and the rival's last move. */
const replies = changetype<Ints>(memory.data(2 * GRID_CELLS * 4, 16));
const logarithms = changetype<Floats>(memory.data((MAX_STONES + 1) * 4, 16));
for (let place = 0; place <= MAX_STONES; place++) logarithms[place] = Mathf.log(<f32>(place + 1));

export function clearOrdering(): void {
  memory.fill(changetype<usize>(history), 0, 2 * GRID_CELLS * 4);
  memory.fill(changetype<usize>(killers), 0, (MAX_STONES + 1) * 4);
  memory.fill(changetype<usize>(replies), 0, 2 * GRID_CELLS * 4);
}

/** Call straight after `evaluate`. Gives the start for the next list on the stack. */
export function rankMoves(start: i32, end: i32): i32 {
  ratePromise(moves, ranks, start, end);
  const own = side * GRID_CELLS;
  const killer = own + killers[stoneCount];
  const reply = own + replies[own + recentMove(1)];
  // Lending the bonuses to the history spares comparisons for every move.
  history[reply] += <i32>(REPLY_BONUS * PROMISE_UNIT);
  history[killer] += <i32>(KILLER_BONUS * PROMISE_UNIT);
  for (let index = start; index < end; index++) {
    ranks[index] = ((ranks[index] + history[own + moves[index]]) << PLACE_BITS) | (index - start);
  }
  history[killer] -= <i32>(KILLER_BONUS * PROMISE_UNIT);
  history[reply] -= <i32>(REPLY_BONUS * PROMISE_UNIT);
  // Picking reads four ranks at a time.
  v128.store(addressOf(ranks, end), i32x4.splat(PICKED));
  return end + 3;
}

/** The best rank not yet picked. There must be one. */
export function pickRank(start: i32, end: i32): i32 {
  let best = i32x4.splat(PICKED);
  for (let index = start; index < end; index += 4) best = i32x4.max_s(best, v128.load(addressOf(ranks, index)));
  best = i32x4.max_s(best, v128.shuffle<i32>(best, best, 2, 3, 0, 1));
  const rank = max(i32x4.extract_lane(best, 0), i32x4.extract_lane(best, 1));
  ranks[start + (rank & ((1 << PLACE_BITS) - 1))] = PICKED;
  return rank;
}

export function moveOfRank(rank: i32, start: i32): i32 {
  return moves[start + (rank & ((1 << PLACE_BITS) - 1))];
}

/** How much less promising a move is than the top one, in log-odds. */
export function oddsBehind(rank: i32, topRank: i32): f32 {
  return <f32>((topRank >> PLACE_BITS) - (rank >> PLACE_BITS)) / PROMISE_UNIT;
}

/** The depth that a move loses for being less promising than the top one, and for coming after `place` others. */
export function reductionFor(rank: i32, topRank: i32, place: i32): f32 {
  return REDUCTION_BY_PROMISE * oddsBehind(rank, topRank) + REDUCTION_BY_PLACE * logarithms[place];
}

/** Moves the cell's history towards `target`, 1 or -1: faster for a deeper search. */
export function learnHistory(cell: i32, target: f32, depth: f32): void {
  const at = side * GRID_CELLS + cell;
  const gap = target * HISTORY_BONUS * PROMISE_UNIT - <f32>history[at];
  history[at] += <i32>(gap * min<f32>(0.5, HISTORY_RATE * (depth + 1)));
}

export function learnKiller(cell: i32): void {
  killers[stoneCount] = cell;
  replies[side * GRID_CELLS + recentMove(1)] = cell;
}
