import type { Search } from './search.js';

const BEST_SCORE = 21;
const FIRST_ALLOWANCE = 16;

/** Proved bounds on each move's result in one position. Between moves that seem equal, the given order decides. */
export class Proofs {
  readonly moves: { column: number; least: number; most: number }[];

  constructor(
    private readonly search: Search,
    order: readonly number[],
  ) {
    this.moves = order.map((column) => ({ column, least: -BEST_SCORE, most: BEST_SCORE }));
  }

  /** A move that is known not to lose, or else one that may lose the latest. */
  get choice(): number {
    const bound = this.isSafe ? 'least' : 'most';
    return this.moves.find((move) => move[bound] === this[bound])!.column;
  }

  /** The moves that are not known to lose, or all of them if every one is. */
  get hopes(): number[] {
    return this.moves.filter(({ most }) => most >= 0 || this.most < 0).map(({ column }) => column);
  }

  /** Whether some move is known not to lose. */
  get isSafe(): boolean {
    return this.least >= 0;
  }

  /** 1, 0 or -1 for the side to move, once it is proved. */
  get outcome(): number | undefined {
    return Math.sign(this.least) === Math.sign(this.most) ? Math.sign(this.least) : undefined;
  }

  findOutcome(): void {
    if (this.anyScores(0)) this.anyScores(1);
  }

  /** The quickest win, or the slowest loss. */
  findBest(): void {
    this.findOutcome();
    while (this.outcome !== undefined && this.least < this.most) {
      if (this.anyScores(this.outcome > 0 ? this.least + 1 : this.most) === undefined) return;
    }
  }

  findEveryOutcome(): void {
    for (const move of this.moves) if (this.scores(move, 0)) this.scores(move, 1);
  }

  /** For a position that is known to be won. Whichever win is cheapest to prove again is found, whatever the budget. */
  findKnownWin(): void {
    for (let allowance = FIRST_ALLOWANCE; this.least <= 0 && this.most > 0; allowance *= 2) {
      this.moves.some((move) => this.scores(move, 1, allowance));
    }
  }

  private get least(): number {
    return Math.max(...this.moves.map(({ least }) => least));
  }

  private get most(): number {
    return Math.max(...this.moves.map(({ most }) => most));
  }

  private anyScores(target: number): boolean | undefined {
    for (const move of this.moves) {
      const scores = this.scores(move, target);
      if (scores !== false) return scores;
    }
    return false;
  }

  private scores(move: Proofs['moves'][number], target: number, allowance?: number): boolean | undefined {
    if (move.least >= target || move.most < target) return move.least >= target;
    const scores = this.search.scores(move.column, target, allowance);
    if (scores) move.least = target;
    else if (scores === false) move.most = target - 1;
    return scores;
  }
}
