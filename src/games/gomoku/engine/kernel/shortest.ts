// Whether the side to move wins within an exact number of its own moves. For freestyle, where one more stone of one's
// own never does harm.
import { countLines, MAKES_FIVE, MAKES_FOUR, MAKES_WINNING_FOUR, OPEN_THREE, THREE } from './patterns';
import { hash, isFull, patternsAt, play, setSide, side, threatAt, undo } from './board';
import { evaluate } from './evaluation';
import { NO_CELL } from './grid';
import { countPosition, stopped } from './limits';
import { listDefences, listEmptyCells, moves } from './moves';
import { clearOrdering, learnKiller, moveOfRank, pickRank, rankMoves } from './ordering';
import { firstThreat, threatsOf } from './threats';

const NOTE_COUNT = 1 << 16;
const NOTE_BYTES = 16;

class Note {
  key: u64 = 0;
  /** The search that wrote it, so that a new one need not clear the notes. */
  search: i32 = 0;
  fewestThatWin: i16 = 0;
  mostThatFail: i16 = 0;
}

const notes = memory.data(NOTE_COUNT * NOTE_BYTES, 16);
let search = 0;
let byThreats = false;
/** The first move of the win that `winsWithin` last found. */
export let shortestMove = NO_CELL;

function noteHere(): Note {
  const note = changetype<Note>(notes + <usize>(((<i32>hash()) & (NOTE_COUNT - 1)) * NOTE_BYTES));
  if (note.key !== hash() || note.search !== search) {
    note.key = hash();
    note.search = search;
    note.fewestThatWin = i16.MAX_VALUE;
    note.mostThatFail = 0;
  }
  return note;
}

/** A four, an open three, or a closed three, which may be half of a double four. No other move threatens to win in two. */
function mayThreaten(cell: i32): bool {
  const patterns = patternsAt(side, cell);
  return (
    (threatAt(side, cell) & MAKES_FOUR) !== 0 || countLines(patterns, OPEN_THREE) + countLines(patterns, THREE) > 0
  );
}

function keepThreats(start: i32, end: i32): i32 {
  let kept = start;
  for (let index = start; index < end; index++) {
    if (mayThreaten(moves[index])) moves[kept++] = moves[index];
  }
  return kept;
}

function winsBy(cell: i32, count: i32, top: i32): bool {
  play(cell);
  const wins = defenceFails(count - 1, top);
  undo();
  shortestMove = cell;
  return wins;
}

function failsAfter(cell: i32, count: i32, top: i32): bool {
  play(cell);
  const fails = attackWins(count, top);
  undo();
  return fails;
}

function tryAttacks(count: i32, start: i32, rival: i32): bool {
  let end = rival & MAKES_WINNING_FOUR ? listDefences(start) : listEmptyCells(start);
  if (count === 3 || byThreats) end = keepThreats(start, end);
  if (count === 3) {
    for (let index = start; index < end; index++) {
      if (winsBy(moves[index], count, end)) return true;
    }
    return false;
  }
  evaluate();
  const top = rankMoves(start, end);
  for (let place = start; place < end && !stopped; place++) {
    if (winsBy(moveOfRank(pickRank(start, end), start), count, top)) return true;
  }
  return false;
}

function attackWins(count: i32, top: i32): bool {
  countPosition();
  const own = threatsOf(side);
  if (own & MAKES_FIVE) return count >= 1;
  if (count <= 1 || stopped || isFull()) return false;
  const rival = threatsOf(side ^ 1);
  if (rival & MAKES_FIVE) return winsBy(firstThreat(side ^ 1, MAKES_FIVE), count, top);
  if (own & MAKES_WINNING_FOUR) return true;
  if (count === 2) return false;

  const known = noteHere();
  if (count >= known.fewestThatWin) return true;
  if (count <= known.mostThatFail) return false;
  const wins = tryAttacks(count, top, rival);
  if (wins) noteHere().fewestThatWin = <i16>count;
  else noteHere().mostThatFail = <i16>count;
  return wins;
}

function failsByPassing(count: i32, top: i32): bool {
  setSide(side ^ 1);
  const fails = attackWins(count, top);
  setSide(side ^ 1);
  return fails;
}

/** The defender is to move, and the attacker has `count` moves left. */
function defenceFails(count: i32, start: i32): bool {
  const own = threatsOf(side);
  if (own & MAKES_FIVE || isFull()) return false;
  const rival = threatsOf(side ^ 1);
  if (rival & MAKES_FIVE) return failsAfter(firstThreat(side ^ 1, MAKES_FIVE), count, start);
  if (count < 2 || own & MAKES_WINNING_FOUR) return false;
  const threatened = (rival & MAKES_WINNING_FOUR) !== 0;
  if (!threatened && (byThreats || count === 2 || (count === 3 && !failsByPassing(count, start)))) return false;

  const end = threatened ? listDefences(start) : listEmptyCells(start);
  evaluate();
  const top = rankMoves(start, end);
  for (let place = start; place < end; place++) {
    const cell = moveOfRank(pickRank(start, end), start);
    if (failsAfter(cell, count, top)) continue;
    learnKiller(cell);
    return false;
  }
  return true;
}

/** With `threatsOnly`, each of the attacker's moves must make a four or threaten a winning one, or block a four. */
export function startShortest(threatsOnly: bool): void {
  byThreats = threatsOnly;
  search++;
  clearOrdering();
}

/** `count` includes the five. A `false` means nothing once `stopped`. */
export function winsWithin(count: i32): bool {
  for (let fewer = 1; fewer <= count; fewer++) {
    shortestMove = firstThreat(side, fewer === 1 ? MAKES_FIVE : MAKES_WINNING_FOUR);
    if (attackWins(fewer, 0)) return true;
  }
  return false;
}
