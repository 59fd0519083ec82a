import type { Seat } from '../../games/module.js';
import type { Effort } from './effort.js';
import { randomGame } from './playouts.js';
import type { Step } from './rules.js';
import type { Simulator } from './simulator.js';
import { Tally } from './tally.js';

const STUDY = { games: 120, positions: 40_000, shareOfBudget: 0.5 };
/** The positions of a game that are studied, in moves before its end. */
const BEFORE_END = [0, 1, 2, 4, 7, 12, 20];
const FIT = { counts: 48, rounds: 30, shrinkage: 0.03, afterGrowth: 1.5 };
/** A count that varies much less than this is seldom seen, and would get a large weight by chance. */
const TRUSTED_VARIANCE = 1;

const dot = (one: readonly number[], other: readonly number[]): number =>
  one.reduce((sum, value, index) => sum + value * other[index]!, 0);

function centred(values: readonly number[]): number[] {
  const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
  return values.map((value) => value - mean);
}

/**
 * Finds from random games which counts in a seat's view go with winning, such as hits or tricks. One move changes the
 * result of a long playout too little to be measured, but its effect on those counts is plain.
 */
export class Hunch {
  private readonly tally: Tally;
  private readonly studied: { counts: number[]; share: number }[] = [];
  private games = 0;
  private gamesFitted = 0;
  private weights: { index: number; weight: number }[] = [];

  /** The simulator is the hunch's own, so that the games studied are always the same. */
  constructor(
    private readonly simulator: Simulator,
    private readonly seat: Seat,
  ) {
    this.tally = new Tally(simulator.setup.seatCount);
  }

  /** Against the clock the study is spread over several moves. A repeatable move needs all of it. */
  study(effort: Effort): void {
    const isDone = (): boolean => this.games >= STUDY.games || this.simulator.work >= STUDY.positions;
    while (!isDone() && !effort.isLate(STUDY.shareOfBudget)) this.playGame();
    if (this.games > this.gamesFitted * (isDone() ? 1 : FIT.afterGrowth)) this.fit();
  }

  of(step: Step): number {
    const counts = this.countsAt(step);
    return this.weights.reduce((sum, { index, weight }) => sum + weight * (counts[index] ?? 0), 0);
  }

  private countsAt({ table }: Step): number[] {
    return this.tally.of(this.simulator.rules.view(table, this.seat, false));
  }

  private playGame(): void {
    const { simulator } = this;
    const steps = randomGame(simulator);
    const share = (steps.at(-1)!.result ?? simulator.even)[this.seat]!;
    for (const back of BEFORE_END.filter((plies) => plies < steps.length))
      this.studied.push({ counts: this.countsAt(steps.at(-1 - back)!), share });
    this.games++;
  }

  /** Ridge regression by coordinate descent, over the counts that say most alone. */
  private fit(): void {
    const { studied } = this;
    this.gamesFitted = this.games;
    const errors = centred(studied.map(({ share }) => share));
    const columns = Array.from({ length: Math.max(...studied.map(({ counts }) => counts.length)) }, (_, index) => {
      const values = centred(studied.map(({ counts }) => counts[index] ?? 0));
      const spread = dot(values, values);
      return { index, values, spread, says: dot(values, errors) ** 2 / spread, weight: 0 };
    })
      .filter(({ spread }) => spread > 1e-9)
      .sort((one, other) => other.says - one.says)
      .slice(0, FIT.counts);
    for (let round = 0; round < FIT.rounds; round++) {
      for (const column of columns) {
        const { values, spread, weight } = column;
        column.weight =
          (dot(values, errors) + weight * spread) / (spread * (1 + FIT.shrinkage) + TRUSTED_VARIANCE * errors.length);
        for (let row = 0; row < errors.length; row++) errors[row]! -= (column.weight - weight) * values[row]!;
      }
    }
    this.weights = columns.map(({ index, weight }) => ({ index, weight }));
  }
}
