import type { Tools } from '../../../games/module.js';
import { createRandom } from '../../../games/random.js';
import { randomGame } from '../playouts.js';
import type { AnyTable, Rules } from '../rules.js';
import { Simulator } from '../simulator.js';
import type { Layout } from './layout.js';
import { Network } from './network.js';

export type Setup = Pick<AnyTable, 'options' | 'seatCount'>;

/** Finer weights play no better, and make a larger file. */
const STEPS_IN_ONE = 64;
const GAMES_IN_FINGERPRINT = 3;

/** What was learnt for one set of options and seats. Plain data. */
export interface Lesson extends Setup {
  /** Of the rules that it was learnt under. */
  fingerprint: number;
  games: number;
  seconds: number;
  /** It beat the untrained computer. Otherwise it is only kept to train on from. */
  isProven: boolean;
  layout: Layout;
  weights: number[];
}

export const setupKey = ({ options, seatCount }: Setup): string =>
  JSON.stringify([Object.entries(options as object).sort(), seatCount]);

/** A hash of a few seeded games, which changes when the rules or the form of a position do. */
export function fingerprintOf(rules: Rules, setup: Setup, { dictionaries }: Pick<Tools, 'dictionaries'>): number {
  const simulator = new Simulator(rules, setup, { dictionaries, random: createRandom('fingerprint') });
  const ends = Array.from({ length: GAMES_IN_FINGERPRINT }, () => randomGame(simulator).at(-1)!);
  return createRandom(JSON.stringify(ends.map(({ table, result }) => [table.position, table.moves, result]))).next();
}

export function fitsRules(rules: Rules, lesson: Lesson, tools: Pick<Tools, 'dictionaries'>): boolean {
  try {
    return fingerprintOf(rules, lesson, tools) === lesson.fingerprint;
  } catch {
    // The game no longer has the lesson's options or seats.
    return false;
  }
}

export const savedWeights = ({ weights }: Network): number[] =>
  Array.from(weights, (weight) => Math.round(weight * STEPS_IN_ONE));

export function networkOf(rules: Rules, { layout, seatCount, weights }: Lesson): Network {
  const network = new Network(rules, layout, seatCount);
  for (let at = 0; at < weights.length; at++) network.weights[at] = weights[at]! / STEPS_IN_ONE;
  return network;
}
