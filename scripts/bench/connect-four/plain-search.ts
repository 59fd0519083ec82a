// Connect Four as a textbook would write it, sharing nothing with the game's own search.
import { columnName } from '../../../src/games/connect-four/read-column.js';
import { columnsPlayed } from '../../../src/games/connect-four/rules.js';
import type { Random } from '../../../src/games/random.js';
import type { Player } from '../playout.js';

const COLUMNS = 7;
const ROWS = 6;
const CENTRE_FIRST = [3, 2, 4, 1, 5, 0, 6];
const WIN = 1_000_000;
/** By the discs in a line of four that the other side has none of. */
const WORTH = [0, 1, 10, 50, 0];

const CELLS = Array.from({ length: COLUMNS * ROWS }, (_, cell) => cell);
const LINES = CELLS.flatMap((cell) =>
  [
    [1, 0],
    [0, 1],
    [1, 1],
    [1, -1],
  ].flatMap(([across, up]) => {
    const line = [0, 1, 2, 3].map(
      (step) => [Math.floor(cell / ROWS) + step * across!, (cell % ROWS) + step * up!] as const,
    );
    const fits = line.every(([column, row]) => column < COLUMNS && row >= 0 && row < ROWS);
    return fits ? [line.map(([column, row]) => column * ROWS + row)] : [];
  }),
);
const LINES_THROUGH = CELLS.map((cell) => LINES.flatMap((line, at) => (line.includes(cell) ? [at] : [])));

export class PlainBoard {
  private readonly heights = new Uint8Array(COLUMNS);
  private readonly counts = [new Uint8Array(LINES.length), new Uint8Array(LINES.length)];
  private discs = 0;

  constructor(columns: readonly number[]) {
    for (const column of columns) this.drop(column);
  }

  openColumns(): number[] {
    return CENTRE_FIRST.filter((column) => this.heights[column]! < ROWS);
  }

  /** Alpha-beta, `plies` deep with this move. `lead` is what the position is worth to the mover so far. */
  scoreOf(column: number, plies: number, lead = 0, alpha = -Infinity, beta = Infinity): number {
    const gain = this.drop(column);
    let score = gain === WIN ? WIN + plies : this.discs === CELLS.length ? 0 : lead + gain;
    if (gain !== WIN && this.discs < CELLS.length && plies > 1) {
      score = Infinity;
      for (const reply of CENTRE_FIRST) {
        if (this.heights[reply] === ROWS) continue;
        score = Math.min(score, -this.scoreOf(reply, plies - 1, -lead - gain, -Math.min(beta, score), -alpha));
        if (score <= alpha) break;
      }
    }
    this.lift(column);
    return score;
  }

  /** Any of the best. */
  bestColumn(plies: number, random: Random): number {
    let best = -Infinity;
    const scored = this.openColumns().map((column) => {
      const score = this.scoreOf(column, plies, 0, best - 1);
      best = Math.max(best, score);
      return { column, score };
    });
    return random.pick(scored.filter(({ score }) => score === best)).column;
  }

  /** Returns the gain in the mover's lead, or `WIN`. */
  private drop(column: number): number {
    const own = this.counts[this.discs % 2]!;
    const other = this.counts[++this.discs % 2]!;
    let gain = 0;
    for (const line of LINES_THROUGH[column * ROWS + this.heights[column]!++]!) {
      const count = ++own[line]!;
      if (count === 4) gain = Infinity;
      else if (other[line] === 0) gain += WORTH[count]! - WORTH[count - 1]!;
      else if (count === 1) gain += WORTH[other[line]!]!;
    }
    return Math.min(gain, WIN);
  }

  private lift(column: number): void {
    const own = this.counts[--this.discs % 2]!;
    for (const line of LINES_THROUGH[column * ROWS + --this.heights[column]!]!) own[line]!--;
  }
}

/** A game in which nobody has missed a win, stopped at so many discs. Each move is the best at a random small depth. */
export function positionWith(discs: number, random: Random): number[] {
  for (;;) {
    const columns: number[] = [];
    const care = random.next();
    for (;;) {
      const board = new PlainBoard(columns);
      if (board.openColumns().some((column) => board.scoreOf(column, 1) >= WIN)) break;
      if (columns.length === discs) return columns;
      columns.push(
        random.next() < care ? board.bestColumn(2 + random.below(3), random) : random.pick(board.openColumns()),
      );
    }
  }
}

/** On the share of moves that are `slips`, it plays any column. */
export const plainPlayer = (plies: number, slips = 0): Player => ({
  level: null,
  choose({ moves }, _seat, { random }) {
    const board = new PlainBoard(columnsPlayed(moves));
    return {
      move: columnName(random.next() < slips ? random.pick(board.openColumns()) : board.bestColumn(plies, random)),
    };
  },
});
