// The top of the search: iterative deepening over the legal moves, keeping the best few in order.
import { isFull, play, side, stoneCount, stones, threatAt, undo } from './board';
import { evaluate } from './evaluation';
import { isForbidden } from './fouls';
import { NO_WIN, winByFours, winningMove } from './fours';
import { EMPTY, Floats, GRID_CELLS, Ints, MAX_STONES, NO_CELL, scramble } from './grid';
import { positionsCounted, shareSpent, stopped } from './limits';
import { listEmptyCells, listFirstMoves, listMoves, moves } from './moves';
import { moveOfRank, pickRank, rankMoves, reductionFor } from './ordering';
import { shareWorthSpending, startPace } from './pace';
import { MAKES_FIVE, MAKES_WINNING_FOUR } from './patterns';
import { INFINITE, LIKELY_WIN, SURE_WIN, winIn } from './scores';
import { search, searchLaterMove } from './search';
import { ageTable, entryMove, probe } from './table';
import { firstThreat, listThreats, threatsOf } from './threats';
import * as tuning from './tuning';

const MAX_DEPTH: f32 = 60;
const ROOT_FOURS_BUDGET = 400;

/** The root's moves, best first. */
const choices = changetype<Ints>(memory.data(MAX_STONES * 4, 4));
const scores = changetype<Ints>(memory.data(MAX_STONES * 4, 4));
const reductions = changetype<Floats>(memory.data(MAX_STONES * 4, 4));
let choiceCount = 0;
let noiseSeed = 0;
let noiseRange = 0;
/** The positions that this search has spent under each move, by cell. */
const efforts = changetype<Floats>(memory.data(GRID_CELLS * 4, 4));
export let depthReached: f32 = 0;

export function choiceAt(place: i32): i32 {
  return choices[place];
}

export function scoreAt(place: i32): i32 {
  return scores[place];
}

/** Gives each move a random liking of up to `range`, which varies the play. */
export function setNoise(seed: i32, range: i32): void {
  noiseSeed = seed;
  noiseRange = range;
}

function likingFor(cell: i32): i32 {
  return <i32>(scramble(((<u64>noiseSeed) << 16) + cell) % <u64>(noiseRange + 1));
}

/** A liking never outweighs a quicker win. */
function shifted(score: i32, liking: i32): i32 {
  return abs(score) >= LIKELY_WIN ? score : score + liking;
}

function adoptLegalMoves(end: i32): void {
  const standing = evaluate();
  rankMoves(0, end);
  let topRank = 0;
  for (let place = 0; place < end; place++) {
    const rank = pickRank(0, end);
    const cell = moveOfRank(rank, 0);
    if (isForbidden(cell)) continue;
    if (choiceCount === 0) topRank = rank;
    choices[choiceCount] = cell;
    scores[choiceCount] = standing;
    reductions[choiceCount] = tuning.ROOT_REDUCTION_SHARE * reductionFor(rank, topRank, choiceCount);
    choiceCount++;
  }
}

/** Falls back on ever wider lists, since a lost game still needs a legal move. */
function listChoices(): void {
  choiceCount = 0;
  const rival = threatsOf(side ^ 1);
  if (stoneCount === 0) adoptLegalMoves(listFirstMoves(0));
  else if (threatsOf(side) & MAKES_FIVE) adoptLegalMoves(listThreats(side, MAKES_FIVE, moves, 0));
  else if (rival & MAKES_FIVE) adoptLegalMoves(listThreats(side ^ 1, MAKES_FIVE, moves, 0));
  else adoptLegalMoves(listMoves(rival, 0));
  if (choiceCount === 0) adoptLegalMoves(listThreats(side ^ 1, MAKES_WINNING_FOUR, moves, 0));
  if (choiceCount === 0) adoptLegalMoves(listEmptyCells(0));
}

function promote(from: i32, to: i32, score: i32): void {
  const cell = choices[from];
  for (let place = from; place > to; place--) {
    choices[place] = choices[place - 1];
    scores[place] = scores[place - 1];
    reductions[place] = reductions[place - 1];
  }
  choices[to] = cell;
  scores[to] = score;
  reductions[to] = 0;
}

function promoteCell(cell: i32, score: i32): void {
  for (let place = 0; place < choiceCount; place++) {
    if (choices[place] === cell) promote(place, 0, score);
  }
}

/** Brings the best of the moves from `first` on to that place, and gives its score. */
function searchChoices(first: i32, alpha: i32, beta: i32, depth: f32): i32 {
  let best = -INFINITE;
  for (let place = first; place < choiceCount && best < beta; place++) {
    const cell = choices[place];
    const liking = likingFor(cell);
    const low = shifted(max(alpha, best), -liking);
    const high = shifted(beta, -liking);
    const next = depth - tuning.QUIET_COST;
    const reduction = reductions[place] * (tuning.REDUCTION_BY_DEPTH * depth + 1);
    if (best > -LIKELY_WIN && next - reduction < -tuning.PRUNING_DEPTH) continue;
    let found = winIn(1);
    if (!(threatAt(side, cell) & MAKES_FIVE)) {
      const before = positionsCounted();
      play(cell);
      found = place === first ? -search(-high, -low, next, 0) : searchLaterMove(low, high, next, reduction, 0);
      undo();
      efforts[cell] += <f32>(positionsCounted() - before);
    }
    if (stopped) break;
    const score = shifted(found, liking);
    if (score > max(alpha, best)) promote(place, first, score);
    best = max(best, score);
  }
  return best;
}

/** Starts with a narrow window around the last score, and widens it until the new one falls inside. */
function searchPlace(place: i32, depth: f32): void {
  let centre = scores[place];
  let below = depth < 3 ? 2 * INFINITE : <i32>tuning.ASPIRATION_WINDOW;
  let above = below;
  while (!stopped) {
    const isDecided = abs(centre) >= LIKELY_WIN;
    const alpha = isDecided ? -INFINITE : max(-INFINITE, centre - below);
    const beta = isDecided ? INFINITE : min(INFINITE, centre + above);
    centre = searchChoices(place, alpha, beta, depth);
    if (centre <= alpha) below *= 3;
    else if (centre >= beta) above *= 3;
    else return;
  }
}

/**
 * Searches until a limit is met, and gives how many of the `wanted` best moves there are. With `hurry`, an only move is
 * given at once, and with `thrifty` a settled one is given early.
 */
export function think(wanted: i32, hurry: bool, thrifty: bool): i32 {
  ageTable();
  memory.fill(changetype<usize>(efforts), 0, GRID_CELLS * 4);
  listChoices();
  depthReached = 0;
  const count = min(wanted, choiceCount);
  if (count === 0 || (hurry && choiceCount === 1)) return count;

  promoteCell(entryMove(probe()), scores[0]);
  const win = winByFours(ROOT_FOURS_BUDGET);
  if (win !== NO_WIN) {
    promoteCell(winningMove, win);
    if (hurry && win >= winIn(5)) return count;
  }
  let settled = 0;
  startPace();
  for (let depth: f32 = 1; depth <= MAX_DEPTH && settled < tuning.SETTLING_ITERATIONS; depth += tuning.DEPTH_STEP) {
    for (let place = 0; place < count; place++) searchPlace(place, depth);
    if (stopped) break;
    depthReached = depth;
    settled = abs(scores[0]) >= SURE_WIN ? settled + 1 : 0;
    const effort = efforts[choices[0]] / <f32>positionsCounted();
    if (shareSpent() >= (thrifty ? min(1, shareWorthSpending(choices[0], scores[0], effort)) : 1)) break;
  }
  // The search may lose sight of a long run of fours, which is a certain win all the same.
  if (win !== NO_WIN && scores[0] < win && winByFours(ROOT_FOURS_BUDGET) !== NO_WIN) promoteCell(winningMove, win);
  return count;
}

/** The move that the last search expects here, or NO_CELL. */
export function expectedMove(): i32 {
  if (isFull()) return NO_CELL;
  let cell = firstThreat(side, MAKES_FIVE);
  if (cell === NO_CELL) cell = firstThreat(side ^ 1, MAKES_FIVE);
  if (cell === NO_CELL) cell = winByFours(ROOT_FOURS_BUDGET) !== NO_WIN ? winningMove : entryMove(probe());
  return stones[cell] === EMPTY && !isForbidden(cell) ? cell : NO_CELL;
}
