import { instantiate, type Memory, type Variable } from '../../src/games/gomoku/engine/wasm.js';
import { VARIANTS } from '../../src/games/gomoku/options.js';
import type { Random } from '../../src/games/random.js';
import type { TrainingGame } from './self-play.js';

/** The exports of kernel/index.ts. */
interface TrainingKernel extends Record<'valueLoss' | 'policyLoss' | 'valueSamples' | 'policySamples', Variable> {
  memory: Memory;
  WEIGHT_COUNT: Variable;
  WEIGHT_UNIT: Variable;
  HIDDEN_WEIGHTS: Variable;
  CHANNELS: Variable;
  weightsAddress(): number;
  cellAt(column: number, row: number): number;
  clearBoard(size: number, variant: number): void;
  play(cell: number): void;
  learn(winChance: number, best: number, policyImportance: number): void;
  step(rate: number, decay: number): void;
  discardGradients(): void;
}

interface Sample {
  game: TrainingGame;
  stones: number;
  best: number;
  winChance: number;
  policyImportance: number;
}

export interface Losses {
  value: number;
  policy: number;
}

export interface Schedule {
  epochs: number;
  /** The learning rate at the start. It falls in a straight line to zero. */
  rate: number;
  decay: number;
}

const BATCH_SIZE = 256;
/** The share of a fit over which the learning rate rises from zero. */
const WARM_UP = 0.03;
/** The share of a position's target that comes from later in the game, and not from its own search. */
const LOOK_AHEAD = 0.7;
const POLICY_IMPORTANCE = 0.3;
/** In a lost position any move is as good as another. */
const HOPELESS = 0.01;

const chanceOf = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

function samplesOf(game: TrainingGame): Sample[] {
  const openingLength = game.moves.length - game.verdicts.length;
  const samples: Sample[] = [];
  let blackLater = game.result;
  for (let stones = game.moves.length - 1; stones >= openingLength; stones--) {
    const { best, logOdds } = game.verdicts[stones - openingLength]!;
    const forMover = (share: number): number => (stones % 2 === 0 ? share : 1 - share);
    const searched = chanceOf(logOdds);
    // What follows a careless move, or a win thrown away, says nothing of this position.
    const trustsLater = blackLater !== null && game.moves[stones] === best && Math.abs(logOdds) < 16;
    const winChance: number = trustsLater ? searched + LOOK_AHEAD * (forMover(blackLater!) - searched) : searched;
    samples.push({
      game,
      stones,
      best,
      winChance,
      policyImportance: POLICY_IMPORTANCE * (searched < HOPELESS ? 0.2 : 1),
    });
    blackLater = forMover(winChance);
  }
  return samples;
}

/** Fits the network to games. */
export class Trainer {
  readonly weights: Float32Array;
  private readonly kernel: TrainingKernel;

  constructor(
    code: Uint8Array,
    private readonly random: Random,
  ) {
    this.kernel = instantiate(code, () => 0) as TrainingKernel;
    const { memory, WEIGHT_COUNT, HIDDEN_WEIGHTS, CHANNELS } = this.kernel;
    this.weights = new Float32Array(memory.buffer, this.kernel.weightsAddress(), WEIGHT_COUNT.value);
    for (let index = CHANNELS.value; index < this.weights.length; index++) {
      this.weights[index] = (random.next() - 0.5) * (index < HIDDEN_WEIGHTS.value ? 0.1 : 0.4);
    }
  }

  fit(games: readonly TrainingGame[], { epochs, rate, decay }: Schedule): Losses {
    // A batch keeps to one size and variant, since changing them rebuilds tables.
    const kinds = new Map<string, Sample[]>();
    for (const game of games) {
      const kind = `${game.variant} ${game.size}`;
      if (!kinds.has(kind)) kinds.set(kind, []);
      kinds.get(kind)!.push(...samplesOf(game));
    }
    for (let epoch = 0; epoch < epochs; epoch++) {
      this.takeLosses();
      const batches = this.random.shuffled([...kinds.values()].flatMap((samples) => this.batchesOf(samples)));
      batches.forEach((batch, index) => {
        for (const sample of batch) this.learn(sample);
        const progress = (epoch + index / batches.length) / epochs;
        this.kernel.step(rate * Math.min(progress / WARM_UP, 1 - progress), decay);
      });
    }
    return this.takeLosses();
  }

  /** The losses on games, without learning from them. */
  measure(games: readonly TrainingGame[]): Losses {
    for (const sample of games.flatMap(samplesOf)) this.learn(sample);
    this.kernel.discardGradients();
    return this.takeLosses();
  }

  /** As the engine loads them. */
  storedWeights(): Uint8Array {
    const unit = this.kernel.WEIGHT_UNIT.value;
    const stored = Int16Array.from(this.weights, (weight) =>
      Math.max(-32767, Math.min(32767, Math.round(weight * unit))),
    );
    return new Uint8Array(stored.buffer);
  }

  private batchesOf(samples: readonly Sample[]): Sample[][] {
    const shuffled = this.random.shuffled(samples);
    const count = Math.ceil(shuffled.length / BATCH_SIZE);
    return Array.from({ length: count }, (_, index) => shuffled.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE));
  }

  private learn({ game: { size, variant, moves }, stones, best, winChance, policyImportance }: Sample): void {
    const toGrid = (cell: number): number => this.kernel.cellAt(cell % size, Math.floor(cell / size));
    this.kernel.clearBoard(size, VARIANTS.indexOf(variant));
    for (let index = 0; index < stones; index++) this.kernel.play(toGrid(moves[index]!));
    this.kernel.learn(winChance, toGrid(best), policyImportance);
  }

  private takeLosses(): Losses {
    const { valueLoss, policyLoss, valueSamples, policySamples } = this.kernel;
    const losses = { value: valueLoss.value / valueSamples.value, policy: policyLoss.value / policySamples.value };
    for (const sum of [valueLoss, policyLoss, valueSamples, policySamples]) sum.value = 0;
    return losses;
  }
}
