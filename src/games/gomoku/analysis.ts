import { seatOnTurn } from '../board/board-rules.js';
import { cellName } from '../board/cells.js';
import { type Analysis, otherSeat, type ThinkingTools } from '../module.js';
import { engineFor, type SeenGomoku, startThinking } from './thinking.js';

const BEST_MOVES = 3;
// The shares of the time by which each step ends. A step that ends early leaves its time to the next.
const FIRST_LOOK_ENDS = 0.35;
const PROOF_ENDS = 0.9;
const HOPEFUL_PROOF_ENDS = 0.7;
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

  const { score } = engine.search(limitUntil(FIRST_LOOK_ENDS), { thorough: true })[0]!;
  const favourite = score > 0 ? seat : otherSeat(seat);
  const proof =
    winChanceOf(engine.logOdds(Math.abs(score))) >= WORTH_PROVING
      ? engine.prove(favourite, limitUntil(engine.isDecisive(score) ? PROOF_ENDS : HOPEFUL_PROOF_ENDS))
      : undefined;

  const isLost = proof !== undefined && favourite !== seat;
  const best = engine
    .search(limitUntil(1), { count: BEST_MOVES, thorough: true })
    .sort((one, other) => other.score - one.score)
    .map(({ cell, score }) => {
      const chance = engine.makesFive(cell) ? 1 : winChanceOf(engine.logOdds(score));
      return entry(names(engine.expectedLine(cell)), isLost ? 0 : chance);
    });
  if (!proof) return { best };

  const line = names(proof);
  const others = best.filter(({ move }) => move !== line[0]).slice(0, BEST_MOVES - 1);
  return { best: [entry(line, isLost ? 0 : 1), ...others], forcedWin: { seat: favourite, line }, proved: true };
}
