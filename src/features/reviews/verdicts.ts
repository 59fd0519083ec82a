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

/** A side that was behind all along has little to lose, so a fall from some hope to none counts too. */
const HOPE = { some: 0.05, none: 0.01 };

/** The index of the loser's move that gave away the most, of those that left them behind for good. In a draw, the worst move. */
export function turningPointOf(verdicts: readonly Verdict[], lastChance: number): number | null {
  const loser = lastChance >= 0.9 ? 1 : lastChance <= 0.1 ? 0 : null;
  let [found, worst]: [number | null, number] = [null, 0];
  verdicts.forEach(({ seat, move, best, before }, index) => {
    if (move === best || (loser ?? seat) !== seat) return;
    const own = (chance: number): number => (seat === 0 ? chance : 1 - chance);
    // From the mover's next turn, since a search often sees the punishment only once it has begun.
    const later = verdicts.slice(Math.min(index + 1, verdicts.length - 1), loser === null ? index + 2 : undefined);
    const left = Math.max(...later.map(({ after }) => own(after)));
    const fall = own(before) - left;
    const isDecisive =
      (fall >= FALLS.mistake && (loser === null || left < 0.5)) || (left <= HOPE.none && own(before) >= HOPE.some);
    if (isDecisive && fall >= worst) [found, worst] = [index, fall];
  });
  return found;
}
