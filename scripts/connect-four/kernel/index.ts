// AssemblyScript. Temporal-difference learning from the network's games against itself, which the solver finishes.
import { safeMoves, threats } from '../../../src/games/connect-four/kernel/bits';
import { allow } from '../../../src/games/connect-four/kernel/limits';
import {
  findPatches,
  LEARNT_DISCS,
  PATCHES,
  WEIGHT_COUNT,
  WEIGHT_STEP,
  weightIndex,
  weights,
} from '../../../src/games/connect-four/kernel/network';
import { reaches } from '../../../src/games/connect-four/kernel/solver';
import { clearTable } from '../../../src/games/connect-four/kernel/table';

export { WEIGHT_COUNT, weights } from '../../../src/games/connect-four/kernel/network';

declare function random(): f64;

/** The share of moves that are made at random, and the most that a game starts with. */
const EXPLORATION = 0.1;
const RANDOM_START = 6;
/** How much of a position's target comes from beyond the next move. */
const LAMBDA: f32 = 0.6;
const TABLE_BITS = 14;

/** Each weight in log odds, then the sum of its squared errors, which slows it down (AdaGrad). */
const learnt = memory.data(WEIGHT_COUNT << 3, 8);
/** A position of the game being played. It lies outside the heap, which the solver's table takes. */
@unmanaged
class Turn {
  own: u64;
  taken: u64;
  /** For the side to move, after its best move. */
  bestChance: f32;
  explored: bool;
}
const TURN_BYTES = 24;
const turns = memory.data((LEARNT_DISCS + 1) * TURN_BYTES, 8);
clearTable(TABLE_BITS);

function turnAt(discs: i32): Turn {
  return changetype<Turn>(turns + discs * TURN_BYTES);
}

function logOdds(own: u64, taken: u64, discs: i32): f32 {
  findPatches(own, taken, discs, threats(own, taken), threats(own ^ taken, taken));
  let sum: f32 = 0;
  for (let patch = 0; patch < PATCHES; patch++) sum += load<f32>(learnt + (weightIndex(patch) << 3));
  return sum;
}

function chanceOf(odds: f32): f32 {
  return 1 / (1 + Mathf.exp(-odds));
}

function anyOf(moves: u64): u64 {
  for (let skipped = <i32>(random() * <f64>popcnt(moves)); skipped > 0; skipped--) moves &= moves - 1;
  return moves & -moves;
}

/** Gives the discs at which the game stopped. */
function playGame(): i32 {
  const randomDiscs = <i32>(random() * (RANDOM_START + 1));
  let own: u64 = 0;
  let taken: u64 = 0;
  let discs = 0;
  for (; ; discs++) {
    turnAt(discs).own = own;
    turnAt(discs).taken = taken;
    const other = own ^ taken;
    const moves = safeMoves(taken, threats(other, taken));
    if (!moves || discs === LEARNT_DISCS) break;
    let best: u64 = 0;
    let least = f32.MAX_VALUE;
    for (let rest = moves; rest; rest &= rest - 1) {
      const odds = logOdds(other, taken | (rest & -rest), discs + 1);
      if (odds >= least) continue;
      least = odds;
      best = rest & -rest;
    }
    const move = discs < randomDiscs || random() < EXPLORATION ? anyOf(moves) : best;
    turnAt(discs).bestChance = chanceOf(-least);
    turnAt(discs).explored = move !== best;
    own = other;
    taken |= move;
  }
  return discs;
}

function solvedChance(discs: i32): f32 {
  allow(i32.MAX_VALUE);
  if (!reaches(turnAt(discs).own, turnAt(discs).taken, discs, 0)) return 0;
  return reaches(turnAt(discs).own, turnAt(discs).taken, discs, 1) ? 1 : 0.5;
}

function learn(discs: i32, target: f32, rate: f32): void {
  const error = target - chanceOf(logOdds(turnAt(discs).own, turnAt(discs).taken, discs));
  for (let patch = 0; patch < PATCHES; patch++) {
    const at = learnt + (weightIndex(patch) << 3);
    const squares = load<f32>(at, 4) + error * error;
    store<f32>(at, squares, 4);
    store<f32>(at, load<f32>(at) + (rate * error) / Mathf.sqrt(1 + squares));
  }
}

export function learnFromGame(rate: f32): void {
  let discs = playGame();
  let target = solvedChance(discs);
  learn(discs, target, rate);
  while (discs-- > 0) {
    target = turnAt(discs).explored
      ? turnAt(discs).bestChance
      : LAMBDA * (1 - target) + (1 - LAMBDA) * turnAt(discs).bestChance;
    learn(discs, target, rate);
  }
}

/** Rounds what has been learnt into `weights`. A score of `scoreUnit` stands for odds of e to 1. */
export function round(scoreUnit: f32): void {
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    const steps = nearest((load<f32>(learnt + (index << 3)) * scoreUnit) / <f32>WEIGHT_STEP);
    store<i8>(weights + index, <i32>max<f32>(-127, min<f32>(127, steps)));
  }
}
