// Finds the board in a game's positions, and reads it as numbers.
import type { AnyTable, Rules } from '../rules.js';
import { byFrequency, isPlain, keysOf, valueAt, type Path, type Plain } from './data.js';

const FEWEST_CELLS = 9;
const MOST_SIGNS = 13;
const DEEPEST = 3;

export interface Board {
  /** Where the position has it. With `null`, only the scene's grid does. */
  path: Path | null;
  /** One text or list of all cells, or a list of rows that are texts or lists. */
  hasRows: boolean;
  isText: boolean;
  columns: number;
  rows: number;
  /** What a cell may hold. A cell's code is the index here. */
  signs: Plain[];
}

type Line = string | readonly Plain[];

function gridOf({ view, scene }: Rules, table: AnyTable): readonly string[] | null {
  const { position: _position, ...open } = table;
  const { parts } = scene(
    { ...open, state: view(table, null, false) },
    { viewer: null, turn: null, toMove: [], finished: false },
  );
  return parts.find((part) => part.kind === 'grid')?.rows ?? null;
}

const isLine = (value: unknown): value is Line =>
  typeof value === 'string' || (Array.isArray(value) && value.every(isPlain));

function boardOf(values: readonly unknown[], path: Path | null, grid: readonly string[] | null): Board | undefined {
  if (!values.every((value) => typeof value === 'string' || Array.isArray(value))) return undefined;
  const wholes = values as readonly (readonly unknown[])[];
  const { length } = wholes[0]!;
  if (wholes.some((whole) => whole.length !== length)) return undefined;
  const items = wholes.flatMap((whole) => [...whole]);
  const hasRows = byFrequency(items).length > MOST_SIGNS && items.every(isLine);
  if (!hasRows && !items.every(isPlain)) return undefined;

  const lines = (hasRows ? items : wholes) as Line[];
  const side = Math.sqrt(length);
  const flatColumns = grid?.join('').length === length ? grid[0]!.length : Number.isInteger(side) ? side : length;
  const columns = hasRows ? lines.reduce((most, line) => Math.max(most, line.length), 0) : flatColumns;
  const cellsOf = (line: Line): Plain[] =>
    Array.from({ length: hasRows ? columns : length }, (_, at) => line[at] ?? null);
  const signs = byFrequency(lines.flatMap(cellsOf));
  const rows = hasRows ? length : length / columns;
  if (columns * rows < FEWEST_CELLS || signs.length < 2 || signs.length > MOST_SIGNS) return undefined;
  return { path, hasRows, isText: typeof lines[0] === 'string', columns, rows, signs };
}

/** The largest run of cells that keeps its size through these tables. */
export function findBoard(rules: Rules, tables: readonly AnyTable[]): Board | undefined {
  const grid = gridOf(rules, tables[0]!);
  const under = (path: Path): Board[] => {
    const values = tables.map(({ position }) => valueAt(position, path));
    const board = boardOf(values, path, grid);
    return board ? [board] : path.length < DEEPEST ? keysOf(values).flatMap((key) => under([...path, key])) : [];
  };
  const [largest] = under([]).sort((one, other) => other.columns * other.rows - one.columns * one.rows);
  if (largest || !grid) return largest;
  const grids = tables.map((table) => gridOf(rules, table));
  return boardOf(grids, null, grid);
}

/** Gives a function that writes the code of each cell, in reading order. An unknown sign reads as the commonest. */
export function boardReader(rules: Rules, board: Board): (table: AnyTable, codes: Uint8Array) => void {
  const { path, hasRows, columns, rows, signs } = board;
  const byCharacter = new Uint8Array(2 ** 16);
  for (const [code, sign] of signs.entries()) if (board.isText) byCharacter[String(sign ?? '\0').charCodeAt(0)] = code;
  const readLine = (line: Line | null | undefined, codes: Uint8Array, from: number, count: number): void => {
    if (typeof line === 'string')
      for (let at = 0; at < count; at++) codes[from + at] = byCharacter[line.charCodeAt(at) | 0]!;
    else for (let at = 0; at < count; at++) codes[from + at] = Math.max(0, signs.indexOf(line?.[at] ?? null));
  };
  return (table, codes) => {
    const whole = path ? valueAt(table.position, path) : gridOf(rules, table);
    if (!hasRows) return readLine(whole as Line, codes, 0, columns * rows);
    for (let row = 0; row < rows; row++) readLine((whole as Line[] | null)?.[row], codes, row * columns, columns);
  };
}

/** The board as the position keeps it. */
export function writeBoard({ hasRows, isText, columns, rows, signs }: Board, codes: Uint8Array): unknown {
  const line = (part: Uint8Array): Line => {
    const cells = Array.from(part, (code) => signs[code] as Plain);
    return isText ? cells.join('') : cells;
  };
  if (!hasRows) return line(codes);
  return Array.from({ length: rows }, (_, row) => line(codes.subarray(row * columns, (row + 1) * columns)));
}
