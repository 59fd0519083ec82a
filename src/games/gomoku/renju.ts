// Renju's forbidden moves, straight from their definitions. The engine has a faster form, tested against this one.
import { EMPTY, emptyCells, MARKS } from '../board/cells.js';

const OFF_BOARD = 0;
const FREE = 1;
const BLACK = 2;
const WHITE = 3;

/** How far from a stone another stone of the same five can be. */
const REACH = 4;
const OFFSETS = [-4, -3, -2, -1, 1, 2, 3, 4];
/** Threes that hang on other threes this many times over count as real, which bounds the work on a contrived board. */
const DEEPEST_NESTING = 8;

/** A board with a margin, so that a step along a line is one addition. */
class RenjuBoard {
  private readonly width: number;
  private readonly points: Uint8Array;
  private readonly steps: number[];

  constructor(
    cells: string,
    private readonly size: number,
  ) {
    this.width = size + REACH;
    this.points = new Uint8Array(this.width * (size + 2 * REACH + 2)).fill(OFF_BOARD);
    this.steps = [1, this.width, this.width + 1, this.width - 1];
    for (let cell = 0; cell < cells.length; cell++) {
      this.points[this.pointOf(cell)] = cells[cell] === EMPTY ? FREE : cells[cell] === MARKS[0] ? BLACK : WHITE;
    }
  }

  forbids(cell: number): boolean {
    return this.judge(this.pointOf(cell), 0) === 'forbidden';
  }

  private pointOf(cell: number): number {
    return (Math.floor(cell / this.size) + REACH + 1) * this.width + (cell % this.size);
  }

  private blackNeighbours(point: number, step: number): number {
    let stones = 0;
    for (const offset of OFFSETS) if (this.points[point + offset * step] === BLACK) stones++;
    return stones;
  }

  private judge(point: number, nesting: number): 'five' | 'forbidden' | 'allowed' {
    // A three takes two more stones on its line; a five, or a foul on one line, takes four.
    const steps = this.steps.filter((step) => this.blackNeighbours(point, step) >= 2);
    if (steps.length < 2 && steps.every((step) => this.blackNeighbours(point, step) < 4)) return 'allowed';

    return this.withBlack(point, () => {
      const runs = steps.map((step) => this.runLength(point, step));
      if (runs.includes(5)) return 'five';
      if (runs.some((length) => length > 5)) return 'forbidden';

      const fours = steps.map((step) => this.countFours(point, step));
      if (fours.reduce((sum, count) => sum + count) >= 2) return 'forbidden';

      const threes = steps
        .filter((_, index) => fours[index] === 0)
        .map((step) => this.completions(point, step, () => this.isStraightFour(point, step)))
        .filter((completions) => completions.length > 0);
      if (threes.length < 2) return 'allowed';
      if (nesting === DEEPEST_NESTING) return 'forbidden';
      // A three is real only if black may go on to make its straight four.
      const isReal = (completions: number[]): boolean =>
        completions.some((next) => this.judge(next, nesting + 1) === 'allowed');
      const first = threes.slice(0, -1).findIndex(isReal);
      return first >= 0 && threes.slice(first + 1).some(isReal) ? 'forbidden' : 'allowed';
    });
  }

  private countFours(point: number, step: number): number {
    if (this.blackNeighbours(point, step) < 3) return 0;
    return this.isStraightFour(point, step) ? 1 : this.fivePoints(point, step).length;
  }

  private isStraightFour(point: number, step: number): boolean {
    return this.runLength(point, step) === 4 && this.fivePoints(point, step).length === 2;
  }

  private fivePoints(point: number, step: number): number[] {
    return this.completions(point, step, () => this.runLength(point, step) === 5);
  }

  /** The free points of the line where one more black stone makes `holds` true. */
  private completions(point: number, step: number, holds: () => boolean): number[] {
    return OFFSETS.map((offset) => point + offset * step).filter(
      (other) => this.points[other] === FREE && this.withBlack(other, holds),
    );
  }

  private runLength(point: number, step: number): number {
    let length = 1;
    for (let next = point + step; this.points[next] === BLACK; next += step) length++;
    for (let next = point - step; this.points[next] === BLACK; next -= step) length++;
    return length;
  }

  private withBlack<T>(point: number, look: () => T): T {
    this.points[point] = BLACK;
    const result = look();
    this.points[point] = FREE;
    return result;
  }
}

/** The empty cells where black would make a double three, a double four or an overline, and no five. */
export function forbiddenCells(cells: string, size: number): number[] {
  const board = new RenjuBoard(cells, size);
  return emptyCells(cells).filter((cell) => board.forbids(cell));
}
