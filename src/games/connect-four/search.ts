// The boundary with the WebAssembly that kernel/ compiles to.
import { fromBase64 } from '../base64.js';
import { KERNEL } from './kernel.generated.js';
import { WEIGHTS } from './weights.generated.js';

// The compiler has these types only in its DOM library.
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: unknown };
};

/** The exports of kernel/index.ts. Columns are from 0, and a boolean comes back as 0 or 1. */
interface Kernel {
  memory: { buffer: ArrayBuffer };
  weights: { value: number };
  LEARNT_DISCS: { value: number };
  WIN: { value: number };
  positions: { value: number };
  stopped: { value: number };
  allow(positions: number): void;
  clearTable(bits: number): void;
  clearBoard(): void;
  play(column: number): void;
  isOpen(column: number): number;
  wins(column: number): number;
  estimate(column: number, depth: number, floor: number, diagonals: boolean, network: boolean): number;
  scores(column: number, target: number): number;
}

/** How positions are judged: by rules of thumb, which may overlook the diagonals, or by the network. */
export type Sight = 'straight' | 'whole' | 'learnt';

/** All the thinking that one task may do. */
export interface Budget {
  positions: number;
  /** The share of its time that has gone, where the clock counts too. */
  timeUsed?: () => number;
}

const CENTRE_FIRST = [3, 2, 4, 1, 5, 0, 6];
const TABLE_BITS = { least: 6, most: 20 };
const MOST_POSITIONS = 2 ** 31 - 2;

let loaded: Kernel | undefined;
let isLate = (): boolean => false;

function load(): Kernel {
  const code = new WebAssembly.Module(fromBase64(KERNEL));
  const kernel = new WebAssembly.Instance(code, { limits: { isLate: () => isLate() } }).exports as Kernel;
  new Uint8Array(kernel.memory.buffer).set(fromBase64(WEIGHTS), kernel.weights.value);
  return kernel;
}

/** One task's use of the kernel. A question that the budget does not cover is answered with `undefined`. */
export class Search {
  private readonly kernel = (loaded ??= load());
  private readonly win: number = this.kernel.WIN.value;
  /** The network knows no position with more discs. */
  readonly learntDiscs: number = this.kernel.LEARNT_DISCS.value;
  positions = 0;
  /** How much of the budget may have gone by the end of the present step. */
  share = 1;

  constructor(
    columns: readonly number[],
    private readonly budget: Budget,
  ) {
    this.setBoard(columns);
    isLate = () => (budget.timeUsed?.() ?? 0) >= this.share;
  }

  /** Needed before estimates, and again before proofs. Its size suits so many positions. */
  clearTable(positions: number): void {
    this.kernel.clearTable(Math.min(TABLE_BITS.most, Math.max(TABLE_BITS.least, Math.ceil(Math.log2(positions)) - 2)));
  }

  setBoard(columns: readonly number[]): void {
    this.kernel.clearBoard();
    for (const column of columns) this.play(column);
  }

  play(column: number): void {
    this.kernel.play(column);
  }

  openColumns(): number[] {
    return CENTRE_FIRST.filter((column) => this.kernel.isOpen(column));
  }

  winningColumn(): number | undefined {
    return CENTRE_FIRST.find((column) => this.kernel.wins(column));
  }

  estimate(column: number, depth: number, floor: number, sight: Sight): number | undefined {
    return this.within(this.allowance(), () =>
      this.kernel.estimate(column, depth, Math.max(floor, -this.win), sight !== 'straight', sight === 'learnt'),
    );
  }

  /** Whether the move scores `target` or more: 0 is a draw, and a quicker end is further from it. */
  scores(column: number, target: number, allowance: number = this.allowance()): boolean | undefined {
    return this.within(allowance, () => this.kernel.scores(column, target) === 1);
  }

  /** Whether an estimate stands for a four that the search saw. */
  isDecided(score: number): boolean {
    return Math.abs(score) > this.win / 2;
  }

  isSpent(): boolean {
    return this.allowance() <= 0;
  }

  private allowance(): number {
    return isLate() ? 0 : this.budget.positions * this.share - this.positions;
  }

  private within<T>(allowance: number, ask: () => T): T | undefined {
    this.kernel.allow(Math.min(allowance, MOST_POSITIONS));
    const answer = ask();
    this.positions += this.kernel.positions.value;
    return this.kernel.stopped.value ? undefined : answer;
  }
}
