// Renju's forbidden moves. The engine has a form of its own, tested against this one.
import { EMPTY, emptyCells, MARKS } from '../board/cells.js';
import { BLACK, BLOCKED, FREE, lineFacts, REACH, type Shape } from './renju-lines.js';

/** Threes that hang on other threes this many times over count as real, which bounds the work on a contrived board. */
const DEEPEST_NESTING = 8;

export interface Foul {
  kind: 'double-three' | 'double-four' | 'overline';
  /** The stones of each line, the forbidden one included. */
  lines: number[][];
}

/** A board with a margin, so that a step along a line is one addition. */
export class RenjuBoard {
  private readonly width: number;
  private readonly points: Uint8Array;
  private readonly steps: number[];

  constructor(
    cells: string,
    private readonly size: number,
  ) {
    this.width = size + REACH;
    this.points = new Uint8Array(this.width * (size + 2 * REACH + 2));
    this.steps = [1, this.width, this.width + 1, this.width - 1];
    for (let cell = 0; cell < cells.length; cell++) this.put(cell, cells[cell]!);
  }

  put(cell: number, mark: string): void {
    this.points[this.pointOf(cell)] = mark === EMPTY ? FREE : mark === MARKS[0] ? BLACK : BLOCKED;
  }

  /** Whether black may not take this empty cell. A five is never forbidden. */
  forbids(cell: number): boolean {
    const verdict = this.judge(this.pointOf(cell), 0);
    return verdict !== 'five' && verdict !== 'allowed';
  }

  foulAt(cell: number): Foul | undefined {
    const point = this.pointOf(cell);
    const kind = this.judge(point, 0);
    if (kind === 'five' || kind === 'allowed') return undefined;
    const lines = this.steps.flatMap((step) => {
      const { run, fours } = lineFacts(this.points, point, step);
      const three = this.realThree(point, step, 0);
      const found = {
        overline: run.length > 5 ? [run] : [],
        'double-four': fours.map(({ stones }) => stones),
        'double-three': three ? [three.stones] : [],
      };
      return found[kind].map((offsets) => offsets.map((offset) => this.cellOf(point + offset * step)));
    });
    return { kind, lines };
  }

  private pointOf(cell: number): number {
    return (Math.floor(cell / this.size) + REACH + 1) * this.width + (cell % this.size);
  }

  private cellOf(point: number): number {
    return (Math.floor(point / this.width) - REACH - 1) * this.size + (point % this.width);
  }

  private judge(point: number, nesting: number): 'five' | 'allowed' | Foul['kind'] {
    let longest = 0;
    let fours = 0;
    let threes = 0;
    for (const step of this.steps) {
      const line = lineFacts(this.points, point, step);
      if (line.run.length === 5) return 'five';
      longest = Math.max(longest, line.run.length);
      fours += line.fours.length;
      if (line.threes.length > 0) threes++;
    }
    if (longest > 5) return 'overline';
    if (fours >= 2) return 'double-four';
    if (threes < 2) return 'allowed';

    let real = 0;
    for (const step of this.steps) {
      if (lineFacts(this.points, point, step).threes.length === 0) continue;
      if (!this.realThree(point, step, nesting)) threes--;
      else if (++real === 2) return 'double-three';
      if (threes < 2) break;
    }
    return 'allowed';
  }

  /** A three is real only if black may go on to make its straight four. */
  private realThree(point: number, step: number, nesting: number): Shape | undefined {
    for (const three of lineFacts(this.points, point, step).threes) {
      this.points[point] = BLACK;
      const isReal =
        nesting === DEEPEST_NESTING || this.judge(point + three.completion * step, nesting + 1) === 'allowed';
      this.points[point] = FREE;
      if (isReal) return three;
    }
    return undefined;
  }
}

/** The empty cells where black would make a double three, a double four or an overline, and no five. */
export function forbiddenCells(cells: string, size: number): number[] {
  const board = new RenjuBoard(cells, size);
  return emptyCells(cells).filter((cell) => board.forbids(cell));
}
