import { instantiate, type Memory, type Variable } from '../../src/games/gomoku/engine/wasm.js';
import { type Variant, VARIANTS } from '../../src/games/gomoku/options.js';
import type { Random } from '../../src/games/random.js';
import { lessonsOf } from './lessons.js';
import { unpack } from './packing.js';

type Sums = 'valueLoss' | 'policyLoss' | 'valueSamples' | 'policySamples';
type Constants = 'WEIGHT_COUNT' | 'WEIGHT_BITS' | 'PART_COUNT' | 'DISTANCE_BIASES' | 'HEAD_SIZE' | 'RENJU_PARTS';

/** The exports of kernel/index.ts. */
interface TrainingKernel extends Record<Sums | Constants, Variable> {
  memory: Memory;
  partAt(index: number): number;
  originAt(index: number): number;
  weightAt(index: number): number;
  gradientAt(index: number): number;
  combineParts(): void;
  cellAt(column: number, row: number): number;
  startGame(size: number, variant: number): void;
  advance(cell: number): void;
  value(): number;
  learn(winChance: number, best: number, policyImportance: number): void;
  endGame(): void;
  step(rate: number, decay: number, forRenju: boolean): void;
  discardGradients(): void;
}

export interface Losses {
  value: number;
  policy: number;
}

export interface Schedule {
  epochs: number;
  /** The learning rate at the start. It falls in a straight line to zero. */
  rate: number;
}

const GAMES_A_STEP = 16;
const DECAY = 0.04;
/** The share of a fit over which the learning rate rises from zero. */
const WARM_UP = 0.05;
const FIRST_SPREAD = { embeddings: 0.1, head: 0.3 };

/** Fits the network to packed games. */
export class Trainer {
  readonly kernel: TrainingKernel;
  /** All that is learned. The weights are sums of these. */
  readonly parts: Float32Array;

  /** `origin` is a network to go on from, in the engine's form and without renju's parts. */
  constructor(
    code: Uint8Array,
    private readonly network: Variant,
    origin: Uint8Array = new Uint8Array(),
  ) {
    this.kernel = instantiate(code, () => 0) as TrainingKernel;
    const { memory, RENJU_PARTS, WEIGHT_BITS } = this.kernel;
    if (origin.length > 2 * RENJU_PARTS.value) throw new RangeError('Training cannot go on from a renju network.');
    const origins = Float32Array.from(
      new Int16Array(origin.slice().buffer),
      (weight) => weight / 2 ** WEIGHT_BITS.value,
    );
    new Float32Array(memory.buffer, this.kernel.originAt(0)).set(origins);
    this.kernel.combineParts();
    this.parts = new Float32Array(this.kernel.memory.buffer, this.kernel.partAt(0), this.kernel.PART_COUNT.value);
  }

  /** The rules' heads start alike: only the part that they share, which comes last, is random. */
  randomise(random: Random): void {
    const { DISTANCE_BIASES, PART_COUNT, HEAD_SIZE } = this.kernel;
    const spreadAt = (index: number): number => {
      if (index < DISTANCE_BIASES.value) return FIRST_SPREAD.embeddings;
      return index < PART_COUNT.value - HEAD_SIZE.value ? 0 : FIRST_SPREAD.head;
    };
    this.load(this.parts.map((_, index) => (random.next() - 0.5) * spreadAt(index)));
  }

  load(parts: Float32Array): void {
    this.parts.set(parts);
    this.kernel.combineParts();
  }

  /** Gives the losses of the last epoch. */
  fit(games: readonly Int16Array[], { epochs, rate }: Schedule, random: Random): Losses {
    for (let epoch = 0; epoch < epochs; epoch++) {
      this.takeLosses();
      const shuffled = random.shuffled(games);
      for (let first = 0; first < games.length; first += GAMES_A_STEP) {
        for (const game of shuffled.slice(first, first + GAMES_A_STEP)) this.learn(game);
        const progress = (epoch + first / games.length) / epochs;
        this.kernel.step(rate * Math.min(progress / WARM_UP, 1 - progress), DECAY, this.network === 'renju');
      }
    }
    return this.takeLosses();
  }

  /** The losses on games, without learning from them. */
  measure(games: readonly Int16Array[]): Losses {
    for (const game of games) this.learn(game);
    this.kernel.discardGradients();
    return this.takeLosses();
  }

  /** As the engine loads them. */
  storedWeights(): Uint8Array {
    const { memory, WEIGHT_BITS, WEIGHT_COUNT } = this.kernel;
    const weights = new Float32Array(memory.buffer, this.kernel.weightAt(0), WEIGHT_COUNT.value);
    const stored = Int16Array.from(weights, (weight) =>
      Math.max(-32767, Math.min(32767, Math.round(weight * 2 ** WEIGHT_BITS.value))),
    );
    return new Uint8Array(stored.buffer);
  }

  /** The same, less what the network's own rule never reads. */
  finalWeights(): Uint8Array {
    return this.storedWeights().slice(0, this.network === 'renju' ? undefined : 2 * this.kernel.RENJU_PARTS.value);
  }

  private learn(row: Int16Array): void {
    const { kernel } = this;
    const game = unpack(row);
    const { size, variant, moves } = game;
    const toGrid = (cell: number): number => kernel.cellAt(cell % size, Math.floor(cell / size));
    const lessons = lessonsOf(game);
    kernel.startGame(size, VARIANTS.indexOf(variant));
    moves.forEach((cell, stones) => {
      const lesson = lessons[stones];
      if (lesson) kernel.learn(lesson.winChance, toGrid(lesson.best), lesson.policyImportance);
      kernel.advance(toGrid(cell));
    });
    kernel.endGame();
  }

  private takeLosses(): Losses {
    const { valueLoss, policyLoss, valueSamples, policySamples } = this.kernel;
    const losses = { value: valueLoss.value / valueSamples.value, policy: policyLoss.value / policySamples.value };
    for (const sum of [valueLoss, policyLoss, valueSamples, policySamples]) sum.value = 0;
    return losses;
  }
}
