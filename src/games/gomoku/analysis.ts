import { seatOnTurn } from '../board/board-rules.js';
import { cellName } from '../board/cells.js';
import type { Analysis, Seat, ThinkingTools } from '../module.js';
import type { Engine, Limit } from './engine/engine.js';
import { engineFor, startThinking, winByFours, type SeenGomoku } from './thinking.js';

const BEST_MOVES = 3;
// The shares of the time by which each step ends. A step that ends early leaves its time to the next.
const ENDS = { firstLook: 0.35, hopefulProof: 0.7, sureProof: 0.9 };
const RENJU_ENDS = { firstLook: 0.15, hopefulProof: 0.3, sureProof: 0.45, foulProof: 0.9 };
const WHITE = 1;
/** From this chance on, a proof is tried although the search has not seen the end. */
const WORTH_PROVING = 0.9;
/** Certainty is kept for what is proved. */
const LARGEST_UNPROVED_CHANCE = 0.99;
/** Scales the search's log-odds. `scripts/train/calibrate.ts` checks it against the results of games. */
export const CALIBRATION = 1;

export function winChanceOf(logOdds: number, calibration = CALIBRATION): number {
  const chance = 1 / (1 + Math.exp(-calibration * logOdds));
  return Math.min(LARGEST_UNPROVED_CHANCE, Math.max(1 - LARGEST_UNPROVED_CHANCE, chance));
}

function findProof(
  engine: Engine,
  { options, moves }: SeenGomoku,
  limitUntil: (share: number) => Limit,
): { seat: Seat; line: number[] } | undefined {
  const ends = options.variant === 'renju' ? RENJU_ENDS : ENDS;
  const { score } = engine.search(limitUntil(ends.firstLook), { thorough: true })[0]!;
  const favourite = seatOnTurn(moves.length + (score > 0 ? 0 : 1));
  if (winChanceOf(engine.logOdds(Math.abs(score))) >= WORTH_PROVING) {
    const blackHasWon = favourite !== WHITE && engine.isDecisive(score);
    const { sureProof, hopefulProof } = blackHasWon ? ENDS : ends;
    const line = engine.prove(favourite, limitUntil(engine.isDecisive(score) ? sureProof : hopefulProof));
    if (line) return { seat: favourite, line };
    if (blackHasWon) return undefined;
  }
  // The network seldom sees a foul coming, so white's threats are followed up whoever seems to be ahead.
  const line = options.variant === 'renju' && engine.proveByThreats(WHITE, limitUntil(RENJU_ENDS.foulProof));
  return line ? { seat: WHITE, line } : undefined;
}

export function analyse(seen: SeenGomoku, tools: ThinkingTools): Analysis {
  const limitUntil = startThinking(tools);
  const engine = engineFor(seen);
  const seat = seatOnTurn(seen.moves.length);
  const names = (cells: number[]): string[] => cells.map((cell) => cellName(cell, seen.options.size));
  const entry = (line: string[], chance: number): Analysis['best'][number] => ({
    move: line[0]!,
    winChance: Math.round(chance * 1000) / 1000,
    line,
  });

  // A chain of fours is certain, but may not be the shortest way.
  const chain = winByFours(engine, seen, tools);
  const proof = findProof(engine, seen, limitUntil) ?? chain;
  const isLost = proof !== undefined && proof.seat !== seat;
  const best = engine
    .search(limitUntil(1), { count: BEST_MOVES, thorough: true })
    .sort((one, other) => other.score - one.score)
    .map(({ cell, score }) => {
      const chance = engine.makesFive(cell) ? 1 : winChanceOf(engine.logOdds(score));
      return entry(names(engine.expectedLine(cell)), isLost ? 0 : chance);
    });
  if (!proof) return { best };

  const line = names(proof.line);
  const others = best.filter(({ move }) => move !== line[0]).slice(0, BEST_MOVES - 1);
  return { best: [entry(line, isLost ? 0 : 1), ...others], forcedWin: { seat: proof.seat, line }, proved: true };
}
