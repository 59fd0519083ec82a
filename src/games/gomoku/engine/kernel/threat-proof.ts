// A proof-number search in which each of the attacker's moves must threaten a win by fours. It goes where the defender
// has the fewest answers, so it finds wins that the network does not expect. No defence is ever left out. What it proves
// goes into the solver's notes, from which the line is read.
import { isFull, patternsAt, play, setSide, side, threatAt, undo } from './board';
import { evaluate } from './evaluation';
import { isForbidden } from './fouls';
import { NO_WIN, winByFoursThoroughly, winningMove } from './fours';
import { NO_CELL } from './grid';
import { countPosition, stopped } from './limits';
import { listDefences, listEmptyCells, listMoves, moves } from './moves';
import { moveOfRank, oddsBehind, pickRank, rankMoves } from './ordering';
import { MAKES_FIVE, MAKES_FOUR, MAKES_WINNING_FOUR } from './patterns';
import { SCORE_UNIT, WIN, winIn } from './scores';
import { attacker, FOURS_BUDGET, giveUp, notedWin, noteWin, provedMove } from './solver';
import { firstThreat, listThreats, threatsOf } from './threats';
import { PROOF_MOVE_COST, PROOF_PROMISE_COST, PROOF_STANDING_COST } from './tuning';

const NEVER: f32 = Infinity;
const MAX_NODES = 1 << 18;
const NODE_BYTES = 32;
/** A node is left for its rival only when that is this much easier, which saves going back and forth. */
const STICKINESS: f32 = 1.3;
/** The defences to a quiet threat that are tried first. The others wait until those have failed. */
const LIKELY_DEFENCES = 16;
const NO_NODE = changetype<Node>(0);

class Node {
  /** How many positions seem to need proving for the attacker to win, and how many refuting for it to fail. */
  proof: f32 = 0;
  refutation: f32 = 0;
  /** The cost that this move adds to `proof`. */
  cost: f32 = 0;
  firstChild: usize = 0;
  sibling: usize = 0;
  move: i16 = 0;
  /** Once proved, the attacker's score. For the defender before that, the score of the toughest defence so far. */
  score: i16 = 0;
  toughest: i16 = 0;
  isOpened: bool = false;
  hasUntriedDefences: bool = false;
}

const nodes = memory.data(MAX_NODES * NODE_BYTES, 16);
let nodeCount = 0;

function nodeAt(address: usize): Node {
  return changetype<Node>(address);
}

function isOutOfRoom(): bool {
  return nodeCount > MAX_NODES - 1024;
}

function newNode(move: i32, proof: f32, cost: f32): Node {
  const address = nodes + <usize>(nodeCount++ * NODE_BYTES);
  memory.fill(address, 0, NODE_BYTES);
  const node = nodeAt(address);
  node.move = <i16>move;
  node.proof = proof;
  node.cost = cost;
  node.refutation = 1 / (proof + cost);
  node.score = <i16>WIN;
  return node;
}

function addChild(parent: Node, move: i32, proof: f32, cost: f32): void {
  const child = newNode(move, proof, cost);
  child.sibling = parent.firstChild;
  parent.firstChild = changetype<usize>(child);
}

/** With NO_WIN the attack has failed. */
function settle(node: Node, score: i32): void {
  node.score = <i16>score;
  node.proof = score === NO_WIN ? NEVER : 0;
  node.refutation = score === NO_WIN ? 0 : NEVER;
}

function settleWon(node: Node, score: i32, move: i32): void {
  settle(node, score);
  if (score !== NO_WIN) noteWin(score, move);
}

function isSettled(node: Node): bool {
  return node.proof === 0 || node.proof === NEVER;
}

function addAttacks(node: Node, rival: i32): void {
  evaluate();
  const end = listMoves(rival, 0);
  rankMoves(0, end);
  let topRank = 0;
  for (let place = 0; place < end; place++) {
    const rank = pickRank(0, end);
    const cell = moveOfRank(rank, 0);
    if (place === 0) topRank = rank;
    const makesNothing = patternsAt(side, cell) === 0 && !(threatAt(side ^ 1, cell) & MAKES_FOUR);
    if (makesNothing || isForbidden(cell)) continue;
    addChild(node, cell, 1, PROOF_MOVE_COST + PROOF_PROMISE_COST * oddsBehind(rank, topRank));
  }
}

function hasChild(node: Node, cell: i32): bool {
  for (let child = nodeAt(node.firstChild); child !== NO_NODE; child = nodeAt(child.sibling)) {
    if (child.move === cell) return true;
  }
  return false;
}

function noteDefence(node: Node, cell: i32, score: i32): void {
  if (score >= node.score) return;
  node.score = <i16>score;
  node.toughest = <i16>cell;
}

/** A defence that fours refute at once needs no node. */
function tryDefence(node: Node, cell: i32): void {
  if (isForbidden(cell) || hasChild(node, cell)) return;
  play(cell);
  countPosition();
  const win = winByFoursThoroughly(FOURS_BUDGET);
  if (win !== NO_WIN) noteDefence(node, cell, win);
  else addChild(node, cell, 1 + PROOF_STANDING_COST * max<f32>(0, 3 - <f32>evaluate() / SCORE_UNIT), 0);
  undo();
}

function addDefences(node: Node, rival: i32): void {
  if (rival & MAKES_WINNING_FOUR) {
    for (let index = 0, end = listDefences(0); index < end; index++) tryDefence(node, moves[index]);
    return;
  }
  setSide(attacker);
  const threatens = winByFoursThoroughly(FOURS_BUDGET) !== NO_WIN;
  setSide(attacker ^ 1);
  if (!threatens) return settle(node, NO_WIN);

  evaluate();
  const end = listMoves(rival, 0);
  rankMoves(0, end);
  tryDefence(node, winningMove);
  for (let place = 0; place < min(end, LIKELY_DEFENCES); place++) tryDefence(node, moveOfRank(pickRank(0, end), 0));
  node.hasUntriedDefences = true;
}

function open(node: Node): void {
  node.isOpened = true;
  countPosition();
  const attacks = side === attacker;
  const rival = threatsOf(side ^ 1);
  if (isFull()) return settle(node, NO_WIN);
  if (threatsOf(side) & MAKES_FIVE) return settle(node, attacks ? winIn(1) : NO_WIN);
  if (rival & MAKES_FIVE) {
    const block = firstThreat(side ^ 1, MAKES_FIVE);
    if (listThreats(side ^ 1, MAKES_FIVE, moves, 0) === 1 && !isForbidden(block)) return addChild(node, block, 1, 0);
    return settle(node, attacks ? NO_WIN : giveUp(MAKES_FIVE, 2));
  }
  if (notedWin() !== NO_WIN) return settle(node, notedWin());

  const win = winByFoursThoroughly(FOURS_BUDGET);
  if (win !== NO_WIN) settleWon(node, attacks ? win : NO_WIN, winningMove);
  else if (attacks) addAttacks(node, rival);
  else addDefences(node, rival);
}

/** Every defence that has a node has failed. */
function closeDefence(node: Node): void {
  if (node.hasUntriedDefences) {
    node.hasUntriedDefences = false;
    for (let index = 0, end = listEmptyCells(0); index < end; index++) tryDefence(node, moves[index]);
  } else if (node.toughest !== NO_CELL) {
    settleWon(node, node.score, node.toughest);
  } else {
    const score = giveUp(MAKES_WINNING_FOUR, 4);
    settleWon(node, score, provedMove);
  }
}

function visit(child: Node, mostProof: f32, mostRefutation: f32): void {
  play(child.move);
  const isNew = !child.isOpened;
  if (isNew) open(child);
  grow(child, mostProof, mostRefutation, !isNew);
  undo();
}

/** Works on the node until it is settled, or one of its numbers passes its limit. `mustWork` makes a step certain,
 * since rounding may put a node past its limit from the start. */
function grow(node: Node, mostProof: f32, mostRefutation: f32, mustWork: bool): void {
  const attacks = side === attacker;
  while (!isSettled(node)) {
    // The side to move needs only its easiest move to work, and the other side needs all of them to fail.
    let easiest = NO_NODE;
    let least = NEVER;
    let second = NEVER;
    let sum: f32 = 0;
    for (let child = nodeAt(node.firstChild); child !== NO_NODE; child = nodeAt(child.sibling)) {
      if (attacks ? child.proof === 0 : child.proof === NEVER) return settleWon(node, child.score, child.move);
      if (child.proof === 0) noteDefence(node, child.move, child.score);
      const own = attacks ? child.proof + child.cost : child.refutation;
      sum += attacks ? child.refutation : child.proof;
      second = min(second, max(least, own));
      if (own < least) easiest = child;
      least = min(least, own);
    }
    if (easiest === NO_NODE) {
      if (attacks) settle(node, NO_WIN);
      else closeDefence(node);
      continue;
    }
    node.proof = attacks ? least : sum;
    node.refutation = attacks ? sum : least;
    countPosition();
    const hasPassed = node.proof >= mostProof || node.refutation >= mostRefutation;
    if ((hasPassed && !mustWork) || stopped || isOutOfRoom()) return;
    mustWork = false;
    const untilSecond = STICKINESS * second;
    if (attacks) {
      visit(easiest, min(mostProof, untilSecond) - easiest.cost, mostRefutation - sum + easiest.refutation);
    } else {
      visit(easiest, mostProof - sum + easiest.proof, min(mostRefutation, untilSecond));
    }
  }
}

/** Whether the attacker of `startProof` wins, whoever is to move. */
export function proveByThreats(): bool {
  nodeCount = 0;
  const root = newNode(NO_CELL, 1, 0);
  open(root);
  grow(root, NEVER, NEVER, true);
  return root.proof === 0;
}
