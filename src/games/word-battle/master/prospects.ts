import type { Alphabet, LetterCounts } from '../../words/alphabet.js';
import { HAND_SIZE, SHARED_SIZE } from '../types.js';

/** The letters that a seat can see: the shared ones and its own. */
export interface Holding {
  shared: LetterCounts;
  hand: LetterCounts;
}

export const UNITS = 16;
export const LEAK = 0.2;
const SHARED_COPIES = 4;
const HAND_COPIES = 2;
const REACHABLE_COPIES = 2;
const FEATURES_A_LETTER = SHARED_COPIES + HAND_COPIES + REACHABLE_COPIES;

// The weights: a row of UNITS for each feature, a row of biases, a row of output weights, and the output's bias.
const LETTER_ROWS = 32;
export const BIASES = LETTER_ROWS * FEATURES_A_LETTER * UNITS;
export const OUTPUTS = BIASES + UNITS;
export const OUTPUT_BIAS = OUTPUTS + UNITS;
export const WEIGHT_COUNT = OUTPUT_BIAS + 1;

/** Where the rows of weights start that one letter brings in: one for each copy shared, in hand, and within reach. */
export function featureRows(letter: number, shared: number, inHand: number): number[] {
  const features: number[] = [];
  for (let copy = 0; copy < shared; copy++) features.push(Math.min(copy, SHARED_COPIES - 1));
  for (let copy = 0; copy < inHand; copy++) features.push(SHARED_COPIES + Math.min(copy, HAND_COPIES - 1));
  for (let copy = 0; copy < Math.min(shared + inHand, REACHABLE_COPIES); copy++) {
    features.push(SHARED_COPIES + HAND_COPIES + copy);
  }
  return features.map((feature) => (letter * FEATURES_A_LETTER + feature) * UNITS);
}

/** For each letter of `alphabet`, the letter of `trained` that is as far along from the rarest to the commonest. */
export function modelLetters(alphabet: Alphabet, trained: Alphabet): number[] {
  return Array.from(alphabet.letters, (_, code) => Math.floor(((code + 0.5) * trained.size) / alphabet.size));
}

const slot = (letter: number, shared: number, inHand: number): number =>
  ((letter * (SHARED_SIZE + 1) + shared) * (HAND_SIZE + 1) + inHand) * UNITS;

/**
 * A small network that says what the letters left by a move are worth: the lead in health that they will bring over the
 * next turns. Its first layer is a sum over letters, so a move is weighed by changing only the letters that it takes.
 */
export class Prospects {
  /** For each letter, shared count and count in hand, the sum of its rows. */
  private readonly terms: Float32Array;

  /** `models` has, for each letter, the one whose weights it takes. */
  constructor(
    private readonly weights: Float32Array,
    models: readonly number[],
  ) {
    this.terms = new Float32Array(slot(models.length, 0, 0));
    for (let letter = 0; letter < models.length; letter++) {
      for (let shared = 0; shared <= SHARED_SIZE; shared++) {
        for (let inHand = 0; inHand <= HAND_SIZE; inHand++) {
          const at = slot(letter, shared, inHand);
          for (const row of featureRows(models[letter]!, shared, inHand)) {
            for (let unit = 0; unit < UNITS; unit++) this.terms[at + unit]! += weights[row + unit]!;
          }
        }
      }
    }
  }

  sumsOf({ shared, hand }: Holding): Float32Array {
    const sums = this.weights.slice(BIASES, OUTPUTS);
    for (let letter = 0; letter < shared.length; letter++) {
      const at = slot(letter, shared[letter]!, hand[letter]!);
      for (let unit = 0; unit < UNITS; unit++) sums[unit]! += this.terms[at + unit]!;
    }
    return sums;
  }

  /** Writes to `after` the sums once some copies of a letter have left the holding. */
  take(before: Float32Array, after: Float32Array, from: Holding, letter: number, shared: number, inHand: number): void {
    const { terms } = this;
    const was = slot(letter, from.shared[letter]!, from.hand[letter]!);
    const is = slot(letter, from.shared[letter]! - shared, from.hand[letter]! - inHand);
    for (let unit = 0; unit < UNITS; unit++) after[unit] = before[unit]! + terms[is + unit]! - terms[was + unit]!;
  }

  worth(sums: Float32Array): number {
    const { weights } = this;
    let worth = weights[OUTPUT_BIAS]!;
    for (let unit = 0; unit < UNITS; unit++) {
      const sum = sums[unit]!;
      worth += weights[OUTPUTS + unit]! * (sum > 0 ? sum : sum * LEAK);
    }
    return worth;
  }
}
