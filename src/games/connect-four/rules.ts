import type { BoardPosition, BoardState } from '../board/board-rules.js';
import { cellName, EMPTY, MARKS, withMark } from '../board/cells.js';
import { runsThrough } from '../board/lines.js';
import type { PlayedMove, Seat, Seen } from '../module.js';
import { Refusal } from '../refusal.js';
import type { Scene } from '../scene.js';
import { columnName, columnNamed, COLUMNS, ROWS } from './read-column.js';

const WINNING_RUN = 4;

export const EMPTY_BOARD: BoardPosition = { cells: EMPTY.repeat(COLUMNS * ROWS), winningLine: null };

export const columnsPlayed = (moves: readonly PlayedMove[]): number[] => moves.map(({ move }) => columnNamed(move!));

/** The cell of the column's highest disc, which is below the board when it has none. */
function topDisc(cells: string, column: number): number {
  let cell = column;
  while (cells[cell] === EMPTY) cell += COLUMNS;
  return cell;
}

export function dropDisc({ cells: before }: BoardPosition, column: number, seat: Seat): BoardPosition {
  const cell = topDisc(before, column) - COLUMNS;
  const move = columnName(column);
  if (cell < 0) throw new Refusal('column-full', `Column ${move} is full. Choose another.`, { move });
  const cells = withMark(before, cell, MARKS[seat]!);
  const line = runsThrough(cells, COLUMNS, cell).find((run) => run.length >= WINNING_RUN);
  return { cells, winningLine: line?.map((each) => cellName(each, COLUMNS)) ?? null };
}

export function liftDisc({ cells }: BoardPosition, column: number): BoardPosition {
  return { cells: withMark(cells, topDisc(cells, column), EMPTY), winningLine: null };
}

export function sceneOf({ state: { rows, winningLine }, moves }: Seen<unknown, BoardState>, finished: boolean): Scene {
  const last = moves.at(-1)?.move;
  const lastMove = last && cellName(topDisc(rows.join(''), columnNamed(last)), COLUMNS);
  // A full column keeps its button, so that the others stay under their columns.
  const buttons = Array.from({ length: COLUMNS }, (_, column) => ({
    label: columnName(column),
    input: { move: columnName(column) },
  }));
  return {
    input: 'text',
    parts: [{ kind: 'grid', id: 'board', style: 'discs', rows, lastMove, winningLine: winningLine ?? [] }],
    buttons: finished ? [] : [buttons],
  };
}
