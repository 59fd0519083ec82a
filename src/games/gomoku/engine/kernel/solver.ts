// Proves forced wins. The attacker may try only promising moves, but no defence is ever left out, and nothing is
// taken on trust from the main search.
import { hash, isFull, play, side, stoneCount, threatAt, undo } from './board';
import { evaluate } from './evaluation';
import { anyLegalMove, isForbidden } from './fouls';
import { NO_WIN, winByFours, winByFoursThoroughly, winningMove } from './fours';
import { MAX_STONES, NO_CELL } from './grid';
import { countPosition, stopped } from './limits';
import { listDefences, listEmptyCells, listMoves, MAX_HEIGHT, moves } from './moves';
import { learnKiller, moveOfRank, pickRank, rankMoves, reductionFor } from './ordering';
import { MAKES_FIVE, MAKES_WINNING_FOUR } from './patterns';
import { WIN, winIn } from './scores';
import { entryMove, probe } from './table';
import { firstThreat, listThreats, threatsOf } from './threats';
import { DEFENCE_COST, PROOF_QUIET_COST } from './tuning';

export const FOURS_BUDGET = 60;
const MAX_DEPTH: f32 = 40;
const MAX_STACK_TOP = MAX_HEIGHT * MAX_STONES;
const NOTE_COUNT = 1 << 17;
const NOTE_BYTES = 16;

/** A position's cached result: the attacker's winning score, or the depth at which none was found. */
class Note {
  key: u64 = 0;
  depth: f32 = 0;
  score: i16 = 0;
  /** The winning move, or the defence that holds out longest or was not refuted. */
  move: i16 = 0;
}

const notes = memory.data(NOTE_COUNT * NOTE_BYTES, 16);
export let attacker = 0;
/** The move that goes with the score that `prove` last gave. */
export let provedMove = NO_CELL;

function noteHere(): Note {
  return changetype<Note>(notes + <usize>(((<i32>hash()) & (NOTE_COUNT - 1)) * NOTE_BYTES));
}

function answer(score: i32, move: i32): i32 {
  provedMove = move;
  return score;
}

function after(cell: i32, depth: f32, top: i32): i32 {
  play(cell);
  const score = prove(depth, top);
  undo();
  return score;
}

function attack(depth: f32, start: i32, rival: i32): i32 {
  const win = winByFoursThoroughly(FOURS_BUDGET);
  if (win !== NO_WIN) return answer(win, winningMove);
  if (depth <= 0) return answer(NO_WIN, NO_CELL);

  const hint = entryMove(probe());
  evaluate();
  const end = listMoves(rival, start);
  const top = rankMoves(start, end);
  for (let index = start; index < end; index++) {
    if (moves[index] !== hint || isForbidden(hint)) continue;
    const score = after(hint, depth - DEFENCE_COST, top);
    if (score !== NO_WIN) return answer(score, hint);
  }
  let topRank = 0;
  for (let place = 0; place < end - start && !stopped; place++) {
    const rank = pickRank(start, end);
    const cell = moveOfRank(rank, start);
    if (place === 0) topRank = rank;
    const next = depth - DEFENCE_COST - reductionFor(rank, topRank, place);
    if (next < -DEFENCE_COST) break;
    if (cell === hint || isForbidden(cell)) continue;
    const score = after(cell, next, top);
    if (score === NO_WIN) continue;
    learnKiller(cell);
    return answer(score, cell);
  }
  return answer(NO_WIN, NO_CELL);
}

function defend(depth: f32, start: i32, rival: i32): i32 {
  const threatened = (rival & MAKES_WINNING_FOUR) !== 0;
  const next = threatened ? depth : depth - PROOF_QUIET_COST;
  if (next < -DEFENCE_COST || winByFours(FOURS_BUDGET) !== NO_WIN) return answer(NO_WIN, NO_CELL);

  evaluate();
  const end = threatened ? listDefences(start) : listEmptyCells(start);
  const top = rankMoves(start, end);
  let slowest = WIN;
  let toughest = NO_CELL;
  for (let place = 0; place < end - start; place++) {
    const cell = moveOfRank(pickRank(start, end), start);
    if (isForbidden(cell)) continue;
    const score = after(cell, next, top);
    if (score === NO_WIN) {
      learnKiller(cell);
      return answer(NO_WIN, cell);
    }
    if (score < slowest) {
      slowest = score;
      toughest = cell;
    }
  }
  return toughest === NO_CELL ? giveUp(MAKES_WINNING_FOUR, 4) : answer(slowest, toughest);
}

/** The defender has no move that helps. With no legal move at all, though, the game is drawn. */
export function giveUp(threat: i32, plies: i32): i32 {
  const block = firstThreat(attacker, threat);
  const cell = block === NO_CELL || isForbidden(block) ? anyLegalMove() : block;
  return answer(cell === NO_CELL ? NO_WIN : winIn(plies), cell);
}

function answerFour(depth: f32, top: i32): i32 {
  const hasOneBlock = listThreats(side ^ 1, MAKES_FIVE, moves, top) === top + 1;
  const block = moves[top];
  if (hasOneBlock && !isForbidden(block)) return answer(after(block, depth, top), block);
  return side === attacker ? answer(NO_WIN, NO_CELL) : giveUp(MAKES_FIVE, 2);
}

/** The attacker's winning score, whoever is to move, or NO_WIN. */
function prove(depth: f32, top: i32): i32 {
  countPosition();
  if (stopped || isFull() || top >= MAX_STACK_TOP) return answer(NO_WIN, NO_CELL);
  if (threatsOf(side) & MAKES_FIVE) return answer(side === attacker ? winIn(1) : NO_WIN, firstThreat(side, MAKES_FIVE));
  const rival = threatsOf(side ^ 1);
  if (rival & MAKES_FIVE) return answerFour(depth, top);

  const note = noteHere();
  if (note.key === hash() && (note.score !== NO_WIN || note.depth >= depth)) return answer(note.score, note.move);
  const score = side === attacker ? attack(depth, top, rival) : defend(depth, top, rival);
  // A proof is worth more than a failure, and a search that was stopped has shown nothing.
  if (score !== NO_WIN || (note.score === NO_WIN && !stopped)) {
    note.key = hash();
    note.depth = depth;
    note.score = <i16>score;
    note.move = <i16>provedMove;
  }
  return score;
}

/** The attacker's winning score if this position has been proved, or NO_WIN. */
export function notedWin(): i32 {
  const note = noteHere();
  return note.key === hash() ? note.score : NO_WIN;
}

export function noteWin(score: i32, move: i32): void {
  const note = noteHere();
  note.key = hash();
  note.score = <i16>score;
  note.move = <i16>move;
}

export function startProof(colour: i32): void {
  attacker = colour;
  memory.fill(notes, 0, NOTE_COUNT * NOTE_BYTES);
}

/** The most plies that the attacker needs from here, or 0 if no win is proved. Sets `provedMove`. */
export function provePlies(): i32 {
  for (let depth: f32 = 0; depth <= MAX_DEPTH && !stopped; depth++) {
    const score = prove(depth, 0);
    if (score !== NO_WIN) return WIN - score - stoneCount;
  }
  return 0;
}

export function makesFive(cell: i32): bool {
  return (threatAt(side, cell) & MAKES_FIVE) !== 0;
}
