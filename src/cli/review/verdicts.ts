import type { Seat } from '../../games/module.js';

/** A smaller fall is within what two short searches may disagree by. */
const FALLS = { mistake: 0.15, blunder: 0.35 };

/** A move that was played, and what the analysis made of the position before it. */
export interface AnalysedMove {
  seat: Seat;
  move: string;
  best: string;
  /** The first seat's, with best play. */
  chance: number;
}

export interface Verdict extends Omit<AnalysedMove, 'chance'> {
  /** The first seat's chances. */
  before: number;
  after: number;
  fault?: keyof typeof FALLS;
}

/**
 * Works back from the end. The best move changes nothing, so what a search sees only after it was already true before
 * it, and the blame goes to an earlier move.
 */
export function verdictsOn(moves: readonly AnalysedMove[], lastChance: number): Verdict[] {
  const verdicts: Verdict[] = [];
  let after = lastChance;
  for (const { chance, ...played } of moves.toReversed()) {
    const fall = played.move === played.best ? 0 : (chance - after) * (played.seat === 0 ? 1 : -1);
    const before = fall > 0 ? chance : after;
    const fault = (['blunder', 'mistake'] as const).find((kind) => fall >= FALLS[kind]);
    verdicts.unshift({ ...played, before, after, fault });
    after = before;
  }
  return verdicts;
}
