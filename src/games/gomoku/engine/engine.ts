import { fromBase64 } from '../../base64.js';
import type { Seat } from '../../module.js';
import { VARIANTS, type GomokuOptions, type Variant } from '../options.js';
import { KERNEL } from './kernel.generated.js';
import { networkFor } from './networks.js';
import { instantiate, type Kernel } from './wasm.js';

/** A search limited by positions always does the same, after the same searches since `forget`. */
export type Limit = { positions: number } | { ms: number; now: () => number };

export interface SearchSettings {
  /** How many of the best moves to find. */
  count?: number;
  /** Gives each move a random liking of up to `range`, in points of score. */
  noise?: { seed: number; range: number };
  /** Whether to score even a move that is forced. */
  thorough?: boolean;
  /** Whether to stop as soon as the choice is settled. */
  thrifty?: boolean;
}

export interface Choice {
  cell: number;
  /** For the side to move. */
  score: number;
}

/** The patterns that a stone can make on one line, in the order of their numbers in kernel/patterns.ts. */
const PATTERNS = [
  'nothing',
  'two',
  'open-two',
  'three',
  'open-three',
  'four',
  'open-four',
  'five',
  'two-fours',
  'overline',
] as const;
export type Pattern = (typeof PATTERNS)[number];

/** The transposition table has two to this power bytes. */
const DEFAULT_TABLE_BITS = 22;
export const tableBitsFor = (bytes: number): number => Math.min(DEFAULT_TABLE_BITS, Math.ceil(Math.log2(bytes)));

const LONGEST_EXPECTED_LINE = 12;
const POSITIONS_TO_READ_A_PROOF = 20_000;
const NO_CELL = 0;

/** One board and one search. Cells are numbered in reading order, as everywhere outside the kernel. */
export class Engine {
  readonly kernel: Kernel;
  private size = 0;
  private weights: Uint8Array | undefined;
  private elapsedMs = (): number => 0;

  /** `weightsFor` must give the same array each time for a rule, or it is loaded again. */
  constructor(
    private readonly weightsFor: (variant: Variant) => Uint8Array = networkFor,
    code: Uint8Array = fromBase64(KERNEL),
  ) {
    this.kernel = instantiate(code, () => this.elapsedMs()) as Kernel;
    this.forget();
  }

  /** Drops all that earlier searches found. */
  forget(tableBits = DEFAULT_TABLE_BITS): void {
    this.kernel.forget(tableBits);
  }

  /** Takes up again what earlier searches found, as far as others have not dropped it since. */
  remember(): void {
    this.kernel.sizeTable(DEFAULT_TABLE_BITS);
  }

  /** Starts again from these moves, black first. */
  setUp({ size, variant }: GomokuOptions, moves: readonly number[] = []): void {
    this.size = size;
    this.loadNetwork(variant);
    this.kernel.clearBoard(size, VARIANTS.indexOf(variant));
    for (const cell of moves) this.play(cell);
  }

  /** Plays for `seat`, or else for the side to move. The cell must be empty. */
  play(cell: number, seat?: Seat): void {
    if (seat !== undefined) this.giveTurnTo(seat);
    this.kernel.play(this.toGrid(cell));
  }

  undo(): void {
    this.kernel.undo();
  }

  giveTurnTo(seat: Seat): void {
    this.kernel.setSide(seat);
  }

  /** For the side to move, on an empty cell. */
  isForbidden(cell: number): boolean {
    return this.kernel.isForbidden(this.toGrid(cell)) !== 0;
  }

  /** For the side to move, on an empty cell. */
  makesFive(cell: number): boolean {
    return this.kernel.makesFive(this.toGrid(cell)) !== 0;
  }

  /** The patterns that the seat's stone would make on an empty cell: across, down and on the two diagonals. */
  patternsAt(cell: number, seat: Seat): Pattern[] {
    const packed = this.kernel.patternsAt(seat, this.toGrid(cell));
    return [0, 4, 8, 12].map((shift) => PATTERNS[(packed >> shift) & 15]!);
  }

  /** The best moves, best first; none only if no move is legal. */
  search(limit: Limit, { count = 1, noise, thorough = false, thrifty = false }: SearchSettings = {}): Choice[] {
    this.start(limit);
    this.kernel.setNoise(noise?.seed ?? 0, noise?.range ?? 0);
    const found = this.kernel.think(count, !thorough, thrifty);
    return Array.from({ length: found }, (_, place) => ({
      cell: this.fromGrid(this.kernel.choiceAt(place)),
      score: this.kernel.scoreAt(place),
    }));
  }

  /** By the last search or proof. */
  get positionsSearched(): number {
    return this.kernel.positionsCounted();
  }

  /** Of the last search, in plies. */
  get depthReached(): number {
    return this.kernel.depthReached.value;
  }

  /** Whether the search behind this score saw a win or a loss to its end. */
  isDecisive(score: number): boolean {
    return Math.abs(score) >= this.kernel.LIKELY_WIN.value;
  }

  /** The network's score for the side to move, with no search. */
  evaluate(): number {
    return this.kernel.evaluate();
  }

  /** The natural logarithm of the odds of winning, as the network was trained to give them. */
  logOdds(score: number): number {
    return score / this.kernel.SCORE_UNIT.value;
  }

  /** How the last search expects the game to go on, from this move. */
  expectedLine(first: number): number[] {
    const { line } = this.follow((length) => {
      if (length === 0) return this.toGrid(first);
      return length < LONGEST_EXPECTED_LINE ? this.kernel.expectedMove() : NO_CELL;
    });
    return line;
  }

  /** A line from the side to move to the attacker's five, if a win against every defence is proved in time. */
  prove(attacker: Seat, limit: Limit): number[] | undefined {
    this.start(limit);
    this.kernel.startProof(attacker);
    return this.provedLine();
  }

  /** The same by threats alone, however unpromising each looks. It ends early if there is no such win. */
  proveByThreats(attacker: Seat, limit: Limit): number[] | undefined {
    this.start(limit);
    this.kernel.startProof(attacker);
    if (!this.kernel.proveByThreats()) return undefined;
    this.start({ positions: POSITIONS_TO_READ_A_PROOF });
    return this.provedLine();
  }

  /** The same by fours alone, however many it takes. Most positions have few fours, and then it ends at once. */
  proveByFours(attacker: Seat, limit: Limit): number[] | undefined {
    this.start(limit);
    const length = this.kernel.findChain(attacker);
    return length === 0 ? undefined : Array.from({ length }, (_, ply) => this.fromGrid(this.kernel.chainMoveAt(ply)));
  }

  private provedLine(): number[] | undefined {
    const { line, endsInFive } = this.follow(() =>
      this.kernel.provePlies() > 0 ? this.kernel.provedMove.value : NO_CELL,
    );
    return endsInFive ? line : undefined;
  }

  /**
   * Whether the side to move can force a five within so many of its own moves, by threats alone or by any moves, and
   * with which cell. For freestyle only.
   */
  winWithin(moves: number, by: 'threats' | 'any', limit: Limit): { cell: number } | 'none' | 'unknown' {
    this.start(limit);
    this.kernel.startShortest(by === 'threats');
    if (this.kernel.winsWithin(moves)) return { cell: this.fromGrid(this.kernel.shortestMove.value) };
    return this.kernel.stopped.value ? 'unknown' : 'none';
  }

  /** Plays moves until there are none or one makes five, and takes them back. */
  private follow(nextMove: (length: number) => number): { line: number[]; endsInFive: boolean } {
    const line: number[] = [];
    let endsInFive = false;
    while (!endsInFive) {
      const cell = nextMove(line.length);
      if (cell === NO_CELL) break;
      endsInFive = this.kernel.makesFive(cell) !== 0;
      this.kernel.play(cell);
      line.push(this.fromGrid(cell));
    }
    line.forEach(() => this.kernel.undo());
    return { line, endsInFive };
  }

  private loadNetwork(variant: Variant): void {
    const weights = this.weightsFor(variant);
    if (weights === this.weights) return;
    const { memory, RENJU_PARTS, WEIGHT_COUNT } = this.kernel;
    const lengths = variant === 'renju' ? [WEIGHT_COUNT] : [WEIGHT_COUNT, RENJU_PARTS];
    if (!lengths.some(({ value }) => weights.length === 2 * value))
      throw new Error('The weights do not fit the network.');
    new Uint8Array(memory.buffer).set(weights, this.kernel.weightsAddress());
    this.kernel.loadWeights();
    this.weights = weights;
  }

  private start(limit: Limit): void {
    if ('positions' in limit) return this.kernel.setLimits(limit.positions, Infinity);
    const startedAt = limit.now();
    this.elapsedMs = () => limit.now() - startedAt;
    this.kernel.setLimits(Infinity, Math.max(limit.ms, Number.MIN_VALUE));
  }

  private toGrid(cell: number): number {
    return this.kernel.cellAt(cell % this.size, Math.floor(cell / this.size));
  }

  private fromGrid(cell: number): number {
    return this.kernel.rowOf(cell) * this.size + this.kernel.columnOf(cell);
  }
}
