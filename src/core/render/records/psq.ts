import type { Schema } from '../../../contract/index.js';
import { coordinatesOf } from '../../../games/board/cells.js';

/** Piskvork reads a time as a 32-bit integer, which a month's clock would overflow. */
const LONGEST_MS = 2 ** 31 - 1;
const NO_ERROR = '-1';

/**
 * Piskvork's format: `column,row,milliseconds` for each move, counted from 1 at the top left.
 * `0:0` seats two people, so that opening the file starts no engine. Names are left out: their lines name programs.
 */
export function writePsq({ moves }: Schema<'Game'>, size: number): string {
  const lines = moves.map(({ move, at }, index) => {
    const { column, row } = coordinatesOf(move!);
    const elapsed = Date.parse(at!) - Date.parse(moves[index - 1]?.at ?? at!);
    return `${column + 1},${row + 1},${Math.min(Math.max(elapsed, 0), LONGEST_MS)}`;
  });
  return [`Piskvorky ${size}x${size}, 0:0, 0`, ...lines, NO_ERROR, ''].join('\n');
}
