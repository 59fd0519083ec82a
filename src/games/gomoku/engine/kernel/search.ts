// Principal-variation search. Threats decide which moves exist, and the network how deeply each is searched.
import { isFull, patternsAt, play, side, stones, threatAt, undo } from './board';
import { correction, learnError } from './corrections';
import { evaluate } from './evaluation';
import { anyLegalMove, isForbidden } from './fouls';
import { decisiveThreat, foursWorthTrying, NO_WIN, scoreOfThreat, winByFours, winningMove } from './fours';
import { EMPTY, Ints, MAX_STONES, NO_CELL } from './grid';
import { countPosition, stopped } from './limits';
import { listMoves, MAX_HEIGHT, moves } from './moves';
import { learnHistory, learnKiller, moveOfRank, pickRank, rankMoves, reductionFor } from './ordering';
import { countLines, MAKES_FIVE, MAKES_FOUR, MAKES_WINNING_FOUR, OPEN_THREE } from './patterns';
import { DOUBT, DRAW, INFINITE, LIKELY_WIN, lossIn, SURE_WIN, winIn } from './scores';
import {
  entryBound,
  entryMove,
  entryScore,
  EXACT,
  isDeepEnough,
  LOWER_BOUND,
  LOWEST_DEPTH,
  NO_ENTRY,
  probe,
  record,
  UPPER_BOUND,
} from './table';
import { listThreats, threatsOf } from './threats';
import * as tuning from './tuning';

const MAX_STACK_TOP = MAX_HEIGHT * MAX_STONES;
const MAX_BLAMED = 8;
/** By number of lists on the stack, the first moves that were tried. */
const triedMoves = changetype<Ints>(memory.data((MAX_HEIGHT + 1) * MAX_BLAMED * 4, 4));
let height = 0;

/** `top` is where the free part of the move stack starts. The result means nothing once `stopped`. */
export function search(alpha: i32, beta: i32, depth: f32, top: i32): i32 {
  countPosition();
  const own = threatsOf(side);
  if (own & MAKES_FIVE) return winIn(1);
  const rival = threatsOf(side ^ 1);
  if (rival & MAKES_FIVE) return blockFour(alpha, beta, depth, top);
  const decisive = decisiveThreat(own, rival);
  if (decisive) return scoreOfThreat(decisive);
  if (isFull()) return DRAW;
  if (alpha >= winIn(3)) return winIn(3);

  const threatened = (rival & MAKES_WINNING_FOUR) !== 0;
  const isLeaf = depth <= (threatened ? -tuning.THREAT_HORIZON : 0) || height >= MAX_HEIGHT || top >= MAX_STACK_TOP;
  const isMainLine = beta - alpha > 1;
  const entry = probe();
  if (entry !== NO_ENTRY) {
    const known = entryScore(entry);
    const settles = (entryBound(entry) & (known >= beta ? LOWER_BOUND : UPPER_BOUND)) !== 0;
    if (settles && (isLeaf || abs(known) >= SURE_WIN || (!isMainLine && isDeepEnough(entry, depth)))) {
      if (entryBound(entry) === EXACT || known >= beta || known <= alpha) return known;
    }
  }

  if (entry === NO_ENTRY && own & foursWorthTrying()) {
    const win = winByFours(<i32>tuning.FOURS_BUDGET);
    if (win !== NO_WIN) {
      record(win, EXACT, depth, winningMove);
      return win;
    }
  }

  const evaluation = evaluate();
  const standing = evaluation + correction();
  const guess = isLeaf ? standing : bestGuess(standing, entry);
  if (isLeaf || (!isMainLine && isOutOfReach(guess, beta, depth, threatened))) {
    if (entry === NO_ENTRY) record(standing, EXACT, LOWEST_DEPTH, NO_CELL);
    return guess;
  }
  const hint = entryMove(entry);
  if (hint === NO_CELL && depth > 2) depth -= tuning.UNSEEN_REDUCTION;
  height++;
  const score = searchMoves(alpha, beta, depth, top, rival, stones[hint] === EMPTY ? hint : NO_CELL);
  height--;
  // A bound shows an error only if the evaluation lies beyond it.
  const showsError = score > standing ? score > alpha : score < beta;
  if (showsError && abs(score) < LIKELY_WIN && !stopped) learnError(score - evaluation, depth);
  return score;
}

/** Even a shallow search on record knows better than the network, as far as its bound goes. */
function bestGuess(standing: i32, entry: u64): i32 {
  const known = entryScore(entry);
  const overrules = (entryBound(entry) & (known > standing ? LOWER_BOUND : UPPER_BOUND)) !== 0;
  return overrules && abs(known) < LIKELY_WIN ? known : standing;
}

function isOutOfReach(standing: i32, beta: i32, depth: f32, threatened: bool): bool {
  if (abs(beta) >= LIKELY_WIN) return false;
  const lead = <f32>(standing - beta);
  const plies = max<f32>(0, depth);
  if (lead >= 0) return !threatened && lead >= tuning.AHEAD_MARGIN + tuning.AHEAD_MARGIN_A_PLY * plies;
  return -lead >= tuning.BEHIND_MARGIN + tuning.BEHIND_MARGIN_A_PLY * plies;
}

function blockFour(alpha: i32, beta: i32, depth: f32, top: i32): i32 {
  if (listThreats(side ^ 1, MAKES_FIVE, moves, top) > top + 1) return lossIn(2);
  const block = moves[top];
  if (isForbidden(block)) return anyLegalMove() === NO_CELL ? DRAW : lossIn(2);
  play(block);
  const score = -search(-beta, -alpha, depth, top);
  undo();
  return score;
}

/** Searches a move after the first: reduced and with no window, then in full only if it turns out well. */
export function searchLaterMove(alpha: i32, beta: i32, depth: f32, reduction: f32, top: i32): i32 {
  let score = -search(-alpha - 1, -alpha, depth - reduction, top);
  if (score > alpha && score < SURE_WIN && reduction > 0 && depth > -tuning.THREAT_HORIZON) {
    score = -search(-alpha - 1, -alpha, depth, top);
  }
  return score > alpha && score < beta ? -search(-beta, -alpha, depth, top) : score;
}

function costOf(cell: i32, threatened: bool): f32 {
  if (threatAt(side, cell) & MAKES_FOUR) return tuning.FOUR_COST;
  if (threatened) return tuning.DEFENCE_COST;
  return countLines(patternsAt(side, cell), OPEN_THREE) > 0 ? tuning.THREE_COST : tuning.QUIET_COST;
}

function searchMoves(alpha: i32, beta: i32, depth: f32, start: i32, rival: i32, hint: i32): i32 {
  const threatened = (rival & MAKES_WINNING_FOUR) !== 0;
  let best = -INFINITE;
  let bestMove = NO_CELL;
  let tried = 0;

  // The move on record often settles the matter before any other is listed.
  if (hint !== NO_CELL && !isForbidden(hint)) {
    const next = depth - tuning.HINT_COST_SHARE * costOf(hint, threatened);
    play(hint);
    best = -search(-beta, -alpha, next, start);
    undo();
    if (stopped) return DRAW;
    bestMove = hint;
    triedMoves[height * MAX_BLAMED + tried++] = hint;
    if (best >= beta) return conclude(best, LOWER_BOUND, depth, hint, tried);
    evaluate();
  }

  const end = listMoves(rival, start);
  const top = rankMoves(start, end);
  let share: f32 = 1 + tuning.REDUCTION_BY_DEPTH * depth;
  if (threatened) share *= tuning.DEFENCE_REDUCTION_SHARE;
  if (beta - alpha > 1) share *= tuning.MAIN_LINE_REDUCTION_SHARE;
  let topRank = 0;
  for (let place = 0; place < end - start && best < beta; place++) {
    const rank = pickRank(start, end);
    const cell = moveOfRank(rank, start);
    if (place === 0) topRank = rank;
    if (cell === hint || isForbidden(cell)) continue;

    const next = depth - costOf(cell, threatened);
    const reduction = share * reductionFor(rank, topRank, tried);
    const isLosing = best <= -LIKELY_WIN;
    const floor = isLosing ? -tuning.LOSING_PRUNING_DEPTH : -tuning.PRUNING_DEPTH;
    if (tried > 0 && next - reduction < floor && !(isLosing && threatened)) {
      if (best <= -SURE_WIN) best += DOUBT;
      break;
    }
    const bar = max(alpha, best);
    play(cell);
    const score = tried === 0 ? -search(-beta, -bar, next, top) : searchLaterMove(bar, beta, next, reduction, top);
    undo();
    if (stopped) return DRAW;
    if (tried < MAX_BLAMED) triedMoves[height * MAX_BLAMED + tried] = cell;
    tried++;
    if (score > best) {
      best = score;
      bestMove = cell;
    }
  }

  if (tried === 0) return threatened ? lossIn(4) : DRAW;
  if (best <= alpha) return conclude(best, UPPER_BOUND, depth, hint, tried);
  return conclude(best, best >= beta ? LOWER_BOUND : EXACT, depth, bestMove, tried);
}

function conclude(score: i32, bound: i32, depth: f32, move: i32, tried: i32): i32 {
  record(score, bound, depth, move);
  if (bound !== LOWER_BOUND) return score;
  learnKiller(move);
  learnHistory(move, 1, depth);
  for (let index = 0; index < min(tried - 1, MAX_BLAMED); index++) {
    learnHistory(triedMoves[height * MAX_BLAMED + index], -1, depth);
  }
  return score;
}
