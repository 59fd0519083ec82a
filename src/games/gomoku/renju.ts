// Renju's forbidden moves. The engine has a form of its own, tested against this one.
import { EMPTY, emptyCells, MARKS } from '../board/cells.js';
import { BLACK, BLOCKED, FREE, lineFacts, REACH } from './renju-lines.js';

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

  /** The foul that black would make on an empty cell. A five is never one. */
  foulAt(cell: number): Foul | undefined {
    const verdict = this.judge(this.pointOf(cell), 0);
    if (typeof verdict === 'string') return undefined;
    return { kind: verdict.kind, lines: verdict.lines.map((line) => line.map((point) => this.cellOf(point))) };
  }

  private pointOf(cell: number): number {
    return (Math.floor(cell / this.size) + REACH + 1) * this.width + (cell % this.size);
  }

  private cellOf(point: number): number {
    return (Math.floor(point / this.width) - REACH - 1) * this.size + (point % this.width);
  }

  private judge(point: number, nesting: number): 'five' | 'allowed' | Foul {
    const lines = this.steps.map((step) => lineFacts(this.points, point, step));
    let [longest, fours, threes] = [0, 0, 0];
    for (const line of lines) {
      if (line.run.length === 5) return 'five';
      longest = Math.max(longest, line.run.length);
      fours += line.fours.length;
      threes += Math.sign(line.threes.length);
    }
    const along = (direction: number, offsets: number[]): number[] =>
      offsets.map((offset) => point + offset * this.steps[direction]!);
    if (longest > 5) {
      return { kind: 'overline', lines: lines.flatMap(({ run }, way) => (run.length > 5 ? [along(way, run)] : [])) };
    }
    if (fours >= 2) {
      return {
        kind: 'double-four',
        lines: lines.flatMap((line, way) => line.fours.map((four) => along(way, four.stones))),
      };
    }
    if (threes < 2) return 'allowed';

    // A three is real only if black may go on to make its straight four.
    const real: number[][] = [];
    this.points[point] = BLACK;
    for (let way = 0; way < lines.length && real.length < 2 && real.length + threes >= 2; way++) {
      const three = lines[way]!.threes.find(
        ({ completion }) =>
          nesting === DEEPEST_NESTING || this.judge(point + completion * this.steps[way]!, nesting + 1) === 'allowed',
      );
      if (three) real.push(along(way, three.stones));
      threes -= Math.sign(lines[way]!.threes.length);
    }
    this.points[point] = FREE;
    return real.length >= 2 ? { kind: 'double-three', lines: real } : 'allowed';
  }
}

/** The empty cells where black would make a double three, a double four or an overline, and no five. */
export function forbiddenCells(cells: string, size: number): number[] {
  const board = new RenjuBoard(cells, size);
  return emptyCells(cells).filter((cell) => board.foulAt(cell));
}
