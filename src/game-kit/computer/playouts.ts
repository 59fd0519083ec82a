import type { Seat } from '../../games/module.js';
import type { Effort } from './effort.js';
import type { Shares, Step } from './rules.js';
import type { Simulator } from './simulator.js';

/** A game that random play does not end by then is taken as even. */
export const LONGEST_PLAYOUT = 600;
const PLIES_BETWEEN_CLOCKS = 16;
/** A playout takes the best of so many random moves, which favours good ones without looking at them all. */
const CANDIDATES = 3;
const CHANCE_OF_ANY_MOVE = 0.3;

/** Every step of a game of random moves. */
export function randomGame(simulator: Simulator): Step[] {
  const steps = [simulator.start()];
  for (let step = steps[0]!; !step.result && steps.length < LONGEST_PLAYOUT; steps.push(step)) {
    const legal = simulator.legal(step);
    if (legal.length === 0) break;
    step = simulator.after(step, simulator.tools.random.pick(legal));
  }
  return steps;
}

/** How one seat's move has done, wherever it was played. */
export interface MoveRecord {
  seat: Seat;
  visits: number;
  sum: number;
  /** The last line that had it. */
  line: number;
}

/** Plays games out, leaning to the moves that have done well so far (move-average sampling). */
export class Playouts {
  /** Counts the lines that the search has begun. */
  line = 0;
  private readonly records: Map<string, MoveRecord>[];

  constructor(
    private readonly simulator: Simulator,
    private readonly effort: Effort,
  ) {
    this.records = simulator.even.map(() => new Map());
  }

  recordOf(seat: Seat, move: string): MoveRecord {
    let record = this.records[seat]!.get(move);
    if (!record) this.records[seat]!.set(move, (record = { seat, visits: 1, sum: 1, line: -1 }));
    return record;
  }

  credit(record: MoveRecord, shares: Shares): void {
    record.visits++;
    record.sum += shares[record.seat]!;
    record.line = this.line;
  }

  playOut(from: Step): Shares {
    const { simulator } = this;
    const moves = from.table.moves.slice();
    const played: MoveRecord[] = [];
    let step = from;
    while (!step.result && played.length < LONGEST_PLAYOUT) {
      if ((played.length + 1) % PLIES_BETWEEN_CLOCKS === 0 && this.effort.isLate()) break;
      const legal = simulator.legal(step);
      if (legal.length === 0) break;
      const move = this.pick(step.seat, legal);
      played.push(this.recordOf(step.seat, move));
      step = simulator.afterOn(step, move, moves);
    }
    const shares = step.result ?? simulator.even;
    for (const record of played) this.credit(record, shares);
    return shares;
  }

  private pick(seat: Seat, legal: readonly string[]): string {
    const { random } = this.simulator.tools;
    if (legal.length <= CANDIDATES || random.next() < CHANCE_OF_ANY_MOVE) return random.pick(legal);
    let [best, most] = ['', -1];
    for (let tried = 0; tried < CANDIDATES; tried++) {
      const move = random.pick(legal);
      const { sum, visits } = this.recordOf(seat, move);
      if (sum / visits > most) {
        best = move;
        most = sum / visits;
      }
    }
    return best;
  }
}
