import type { Random } from '../../src/games/random.js';
import {
  BIASES,
  featureRows,
  type Holding,
  LEAK,
  modelLetters,
  OUTPUT_BIAS,
  OUTPUTS,
  Prospects,
  UNITS,
  WEIGHT_COUNT,
} from '../../src/games/word-battle/master/prospects.js';
import type { Alphabet } from '../../src/games/words/alphabet.js';

/** Just after one of the learner's words: the letters that it left, and its lead in health. */
export interface Step {
  left: Holding;
  lead: number;
  /** Cached indexes of the weight rows that this sample uses. */
  rows?: Uint16Array;
}

const DISCOUNT = 0.9;
/** How far a target follows what really happened next, against what the network expected. */
const TRACE = 0.4;
const LEARNING_RATE = 0.003;
const SAMPLES_A_STUDY = 300_000;

const rowsOf = ({ shared, hand }: Holding): Uint16Array =>
  Uint16Array.from([...shared].flatMap((count, letter) => featureRows(letter, count, hand[letter]!)));

/** Fits `Prospects` by temporal differences and plain gradient descent. */
export class Learner {
  readonly weights = new Float32Array(WEIGHT_COUNT);
  private readonly sums = new Float32Array(UNITS);

  constructor(
    private readonly random: Random,
    private readonly alphabet: Alphabet,
  ) {
    for (let at = 0; at < BIASES; at++) this.weights[at] = (random.next() - 0.5) * 0.05;
    for (let unit = 0; unit < UNITS; unit++) this.weights[OUTPUTS + unit] = unit % 2 === 0 ? 0.25 : -0.25;
  }

  prospects(): Prospects {
    return new Prospects(this.weights, modelLetters(this.alphabet, this.alphabet));
  }

  /** `eagerness` falls from 1 towards 0 over the training, and scales the learning rate. */
  study(games: readonly Step[][], eagerness: number): void {
    const prospects = this.prospects();
    const lessons: { rows: Uint16Array; target: number }[] = [];
    for (const steps of games) {
      let target = prospects.worth(prospects.sumsOf(steps.at(-1)!.left));
      for (let turn = steps.length - 2; turn >= 0; turn--) {
        const [step, next] = [steps[turn]!, steps[turn + 1]!];
        const expected = prospects.worth(prospects.sumsOf(next.left));
        target = next.lead - step.lead + DISCOUNT * (TRACE * target + (1 - TRACE) * expected);
        lessons.push({ rows: (step.rows ??= rowsOf(step.left)), target });
      }
    }
    const samples = Math.min(SAMPLES_A_STUDY, 4 * lessons.length);
    for (let sample = 0; sample < samples; sample++) {
      const { rows, target } = this.random.pick(lessons);
      this.descend(rows, target, LEARNING_RATE * eagerness * (1 - sample / samples));
    }
  }

  private descend(rows: Uint16Array, target: number, rate: number): void {
    const { weights, sums } = this;
    for (let unit = 0; unit < UNITS; unit++) sums[unit] = weights[BIASES + unit]!;
    for (const row of rows) for (let unit = 0; unit < UNITS; unit++) sums[unit]! += weights[row + unit]!;
    let worth = weights[OUTPUT_BIAS]!;
    for (let unit = 0; unit < UNITS; unit++)
      worth += weights[OUTPUTS + unit]! * sums[unit]! * (sums[unit]! > 0 ? 1 : LEAK);

    const push = rate * (target - worth);
    weights[OUTPUT_BIAS]! += push;
    for (let unit = 0; unit < UNITS; unit++) {
      const slope = sums[unit]! > 0 ? 1 : LEAK;
      const activity = sums[unit]! * slope;
      // From here on, `sums` holds what each of the unit's inputs moves by.
      sums[unit] = push * weights[OUTPUTS + unit]! * slope;
      weights[OUTPUTS + unit]! += push * activity * 0.1;
      weights[BIASES + unit]! += sums[unit]!;
    }
    for (const row of rows) for (let unit = 0; unit < UNITS; unit++) weights[row + unit]! += sums[unit]!;
  }
}
