/** Cells are numbered in reading order: `row * columns + column`, from 0 at `a1`, top left. */

export const EMPTY = '.';
export const MARKS = ['x', 'o'] as const;

export interface BoardSize {
  columns: number;
  rows: number;
}

const LETTER_A = 'a'.charCodeAt(0);

export const columnLetter = (column: number): string => String.fromCharCode(LETTER_A + column);

export function cellName(cell: number, columns: number): string {
  return `${columnLetter(cell % columns)}${Math.floor(cell / columns) + 1}`;
}

/** For names that the service itself wrote. What people type goes through `readCell`. */
export function coordinatesOf(name: string): { column: number; row: number } {
  return { column: name.charCodeAt(0) - LETTER_A, row: Number(name.slice(1)) - 1 };
}

export function cellNumber(name: string, columns: number): number {
  const { column, row } = coordinatesOf(name);
  return row * columns + column;
}

export function withMark(cells: string, cell: number, mark: string): string {
  return cells.slice(0, cell) + mark + cells.slice(cell + 1);
}

export function emptyCells(cells: string): number[] {
  const found: number[] = [];
  for (let cell = cells.indexOf(EMPTY); cell >= 0; cell = cells.indexOf(EMPTY, cell + 1)) found.push(cell);
  return found;
}

export function rowsOf(cells: string, columns: number): string[] {
  const rows: string[] = [];
  for (let start = 0; start < cells.length; start += columns) rows.push(cells.slice(start, start + columns));
  return rows;
}
