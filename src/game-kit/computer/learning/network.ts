import type { AnyTable, Rules, Shares, Step } from '../rules.js';
import { boardReader } from './board.js';
import type { Layout } from './layout.js';
import { codesIn, readSlot } from './slots.js';
import { cellsKey } from './tuples.js';

/** Neighbouring stages are much alike, so each learns a little from the other's positions. */
const SHARED_BETWEEN_STAGES = 0.35;

interface Place {
  codes: readonly number[];
  /** What each code adds to the index of the pattern's weight. */
  strides: readonly number[];
  first: number;
}

/** The index of each place's weight for the position that one seat last had. The next is much the same. */
interface Reading {
  codes: Uint8Array;
  indexes: Int32Array;
}

/** An n-tuple network: the odds of winning are the sum of one weight for the pattern in each place. */
export class Network {
  readonly weights: Float32Array;
  private readonly places: Place[] = [];
  /** Places that have the cells of another in another order. They are not summed, but learn, which keeps the weights even. */
  private readonly twins: Place[] = [];
  /** For each code, pairs of a place and a stride. */
  private readonly uses: Int32Array[];
  private readonly readings: Reading[];
  private readonly codes: Uint8Array;
  private readonly cellCount: number;
  private readonly readBoard: ((table: AnyTable, codes: Uint8Array) => void) | undefined;
  private readonly swapped: { cells: Int32Array; codes: Uint8Array; into: Uint8Array } | undefined;
  /** The weights of one stage and output. */
  private readonly size: number = 0;

  constructor(
    rules: Rules,
    readonly layout: Layout,
    seatCount: number,
  ) {
    const { board, slots, swap, tuples, outputs, stages } = layout;
    this.cellCount = board ? board.columns * board.rows : 0;
    this.readBoard = board && boardReader(rules, board);
    const sizes = [...Array<number>(this.cellCount).fill(board?.signs.length ?? 0), ...slots.map(codesIn)];
    this.codes = new Uint8Array(sizes.length);
    this.swapped = swap && {
      cells: Int32Array.from(swap.cells),
      codes: Uint8Array.from(swap.codes),
      into: this.codes.slice(),
    };

    // With a swap, both seats have the same weights for the board.
    const shifts: number[] = [];
    const summed = new Set<string>();
    for (const tuple of tuples) {
      let patterns = 1;
      const strides = tuple[0]!.map((code) => (patterns *= sizes[code]!) / sizes[code]!);
      const isShared = swap !== undefined && tuple[0]![0]! < this.cellCount;
      for (const codes of tuple) {
        const isTwin = summed.has(cellsKey(codes));
        summed.add(cellsKey(codes));
        (isTwin ? this.twins : this.places).push({ codes, strides, first: this.size });
        if (!isTwin) shifts.push(isShared ? 0 : patterns);
      }
      this.size += isShared ? patterns : patterns * seatCount;
    }
    this.weights = new Float32Array(this.size * outputs * stages);
    this.uses = sizes.map((_, code) =>
      Int32Array.from(
        this.places.flatMap(({ codes, strides }, place) =>
          codes.includes(code) ? [place, strides[codes.indexOf(code)]!] : [],
        ),
      ),
    );
    this.readings = Array.from({ length: seatCount }, (_, seat) => ({
      codes: this.codes.slice(),
      indexes: Int32Array.from(this.places, ({ first }, place) => first + seat * shifts[place]!),
    }));
  }

  readonly judge = (step: Step): Shares => {
    const { indexes } = this.read(step);
    const { outputs } = this.layout;
    const stage = this.stageOf(step);
    if (this.hasTwoSides) {
      const share = this.output(indexes, stage);
      return step.seat === 0 ? [share, 1 - share] : [1 - share, share];
    }
    return Array.from({ length: outputs }, (_, seat) => this.output(indexes, stage * outputs + seat));
  };

  /** Moves the estimate for a position towards `target`. */
  learn(step: Step, target: Shares, rate: number): void {
    const { outputs, stages } = this.layout;
    const { codes, indexes } = this.read(step);
    const stage = this.stageOf(step);
    const twins = this.twins.map((twin) => this.twinIndex(twin, codes, step.seat));
    for (let output = 0; output < outputs; output++) {
      const error = target[this.hasTwoSides ? step.seat : output]! - this.output(indexes, stage * outputs + output);
      for (let near = Math.max(0, stage - 1); near <= Math.min(stages - 1, stage + 1); near++) {
        const change = ((rate * error) / indexes.length) * (near === stage ? 1 : SHARED_BETWEEN_STAGES);
        const first = (near * outputs + output) * this.size;
        for (let place = 0; place < indexes.length; place++) this.weights[first + indexes[place]!]! += change;
        for (const index of twins) this.weights[first + index]! += change;
      }
    }
  }

  private get hasTwoSides(): boolean {
    return this.layout.outputs < this.readings.length;
  }

  private twinIndex({ codes: own, strides, first }: Place, codes: Uint8Array, seat: number): number {
    let index = first + (this.swapped ? 0 : seat * strides.at(-1)! * this.layout.board!.signs.length);
    for (let at = 0; at < own.length; at++) index += codes[own[at]!]! * strides[at]!;
    return index;
  }

  private stageOf({ table }: Step): number {
    return Math.min(this.layout.stages - 1, Math.floor(table.moves.length / this.layout.pliesAStage));
  }

  private output(indexes: Int32Array, part: number): number {
    const { weights } = this;
    const first = part * this.size;
    let sum = 0;
    for (let place = 0; place < indexes.length; place++) sum += weights[first + indexes[place]!]!;
    return 1 / (1 + Math.exp(-sum));
  }

  private read({ table, seat }: Step): Reading {
    const { cellCount, swapped, layout } = this;
    let { codes } = this;
    this.readBoard?.(table, codes);
    if (swapped && seat === 1) {
      for (let cell = 0; cell < cellCount; cell++) swapped.into[swapped.cells[cell]!] = swapped.codes[codes[cell]!]!;
      codes = swapped.into;
    }
    for (let at = 0; at < layout.slots.length; at++)
      codes[cellCount + at] = readSlot(layout.slots[at]!, table.position);

    const reading = this.readings[seat]!;
    const { codes: before, indexes } = reading;
    for (let at = 0; at < codes.length; at++) {
      const change = codes[at]! - before[at]!;
      if (change === 0) continue;
      before[at] = codes[at]!;
      const uses = this.uses[at]!;
      for (let use = 0; use < uses.length; use += 2) indexes[uses[use]!]! += change * uses[use + 1]!;
    }
    return reading;
  }
}
