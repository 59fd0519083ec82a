import { coordinatesOf } from '../board/cells.js';
import { columnLettersFor } from '../board/column-letters.js';
import { unclearMove } from '../board/read-cell.js';
import { invalidField, Refusal } from '../refusal.js';
import { tidyTyped } from '../typed-text.js';

export const COLUMNS = 7;
export const ROWS = 6;

/** A move is recorded as its column's number, from 1 at the left. */
export const columnName = (column: number): string => String(column + 1);
export const columnNamed = (name: string): number => Number(name) - 1;

const isOnBoard = (column: number): boolean => column >= 0 && column < COLUMNS;
const columnsOf = (letters: string[]): number[] => letters.map((letter) => coordinatesOf(`${letter}1`).column);

function readingsOf(text: string): { plain: number[]; guesses: number[] } {
  if (/^\d{1,3}$/.test(text)) return { plain: [columnNamed(text)], guesses: [] };
  const [, letter, row] = /^(\p{L})\s*([1-6])?$/u.exec(text) ?? [];
  if (!letter) return { plain: [], guesses: [] };
  const { plain, guesses } = columnLettersFor(letter);
  // A disc may not land in the cell that was named.
  return row ? { plain: [], guesses: columnsOf(plain) } : { plain: columnsOf(plain), guesses: columnsOf(guesses) };
}

/** A lone letter is more often talk. */
export const looksLikeColumn = (typed: string): boolean => /^[1-7]$/.test(tidyTyped(typed));

export function readColumn(typed: string): number {
  const { plain, guesses } = readingsOf(tidyTyped(typed));
  const read = plain.filter(isOnBoard);
  if (read.length === 1) return read[0]!;
  const meant = read.length > 0 ? read : guesses.filter(isOnBoard);
  if (meant.length > 0) throw unclearMove(meant.map(columnName));
  if (plain.length === 0) throw new Refusal('unreadable-move', `Name one column by its number, from 1 to ${COLUMNS}.`);
  throw new Refusal('off-board', `There is no such column: they run from 1 to ${COLUMNS}.`, {
    limit: COLUMNS,
    columns: COLUMNS,
    rows: ROWS,
  });
}

export function splitColumns(text: string): string[] {
  const columns = tidyTyped(text).replace(/[\s,;]/g, '');
  if (!/^(\d*|[a-z]*)$/.test(columns))
    throw invalidField('/moves', 'must be a list of columns, or columns run together such as "4453".');
  return [...columns];
}
