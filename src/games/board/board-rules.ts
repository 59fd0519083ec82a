import { otherSeat, type Analysis, type GameModule, type Seat, type Seen, type ThinkingTools } from '../module.js';
import { invalidField, Refusal } from '../refusal.js';
import type { Grid } from '../scene.js';
import { cellName, cellNumber, EMPTY, MARKS, rowsOf, withMark, type BoardSize } from './cells.js';
import { runsThrough } from './lines.js';
import { looksLikeCell, readCell } from './read-cell.js';
import { BOARD_STATE_SCHEMA } from './schema.js';

export interface BoardPosition {
  /** One character a cell, in reading order. */
  cells: string;
  winningLine: string[] | null;
  /** Stored, so that reading a game needs no engine. */
  forbidden?: string[];
}

export interface BoardState {
  rows: string[];
  winningLine: string[] | null;
  forbidden?: string[];
}

/** The rules in which games of marks in a row differ. */
export interface BoardSpec<Options> {
  style: Exclude<Grid['style'], 'discs' | 'sea'>;
  /** A single number means a square board. */
  size(options: Options): number | BoardSize;
  /** Whether an unbroken run of this length wins for the seat. */
  wins(length: number, seat: Seat, options: Options): boolean;
  /** The empty cells that seat 0 may not take, or `undefined` under rules that forbid none. */
  forbiddenCells?(cells: string, options: Options): number[] | undefined;
  analyse(seen: Seen<Options, BoardState>, tools: ThinkingTools): Analysis;
}

type SharedRules<Options> = Pick<
  GameModule<Options, BoardPosition, BoardState>,
  | 'seats'
  | 'endReasons'
  | 'refusalCodes'
  | 'schemas'
  | 'ranksFewestMoves'
  | 'board'
  | 'start'
  | 'play'
  | 'turn'
  | 'ending'
  | 'view'
  | 'scene'
  | 'looksLikeMove'
>;

export const seatOnTurn = (moveCount: number): 0 | 1 => (moveCount % 2 === 0 ? 0 : 1);

/** The part of a module that all such games share. */
export function boardRules<Options>(spec: BoardSpec<Options>): SharedRules<Options> {
  function sizeOf(options: Options): BoardSize {
    const size = spec.size(options);
    return typeof size === 'number' ? { columns: size, rows: size } : size;
  }

  function positionOf(cells: string, winningLine: string[] | null, options: Options): BoardPosition {
    const forbidden = spec.forbiddenCells?.(cells, options)?.map((cell) => cellName(cell, sizeOf(options).columns));
    return forbidden ? { cells, winningLine, forbidden } : { cells, winningLine };
  }

  return {
    seats: { min: 2, max: 2 },
    endReasons: ['line', 'board-full'],
    refusalCodes: ['unreadable-move', 'ambiguous-move', 'off-board', 'cell-occupied', 'forbidden-move'],
    schemas: { state: BOARD_STATE_SCHEMA },
    ranksFewestMoves: true,
    board: {
      analyse: spec.analyse,
      undo({ options, position, moves }) {
        const cell = cellNumber(moves.at(-1)!.move!, sizeOf(options).columns);
        return positionOf(withMark(position.cells, cell, EMPTY), null, options);
      },
    },

    start: (options) => positionOf(EMPTY.repeat(sizeOf(options).columns * sizeOf(options).rows), null, options),

    play({ options, position, moves }, input) {
      if (input.move === undefined) throw invalidField('/action', 'This game has no such action: send a move.');
      const size = sizeOf(options);
      const seat = seatOnTurn(moves.length);
      const cell = readCell(input.move, size);
      const move = cellName(cell, size.columns);
      if (position.cells[cell] !== EMPTY) {
        throw new Refusal('cell-occupied', `${move} is taken. Choose an empty cell.`, { move });
      }
      if (seat === 0 && position.forbidden?.includes(move)) {
        const detail = `${move} would make a double three, a double four or an overline, which black may not. Choose another cell.`;
        throw new Refusal('forbidden-move', detail, { move });
      }
      const cells = withMark(position.cells, cell, MARKS[seat]);
      const line = runsThrough(cells, size.columns, cell).find((run) => spec.wins(run.length, seat, options));
      return {
        position: positionOf(cells, line?.map((each) => cellName(each, size.columns)) ?? null, options),
        move: { seat, move },
      };
    },

    turn: ({ moves }) => seatOnTurn(moves.length),

    ending({ position, moves }) {
      const seat = seatOnTurn(moves.length);
      if (position.winningLine) return { winner: otherSeat(seat), reason: 'line' };
      // There is no passing, so a board whose last cells are all forbidden is as good as full.
      const closed = seat === 0 ? (position.forbidden?.length ?? 0) : 0;
      return moves.length + closed === position.cells.length ? { winner: null, reason: 'board-full' } : null;
    },

    view({ options, position: { cells, winningLine, forbidden } }, _viewer, finished) {
      const rows = rowsOf(cells, sizeOf(options).columns);
      return forbidden ? { rows, winningLine, forbidden: finished ? [] : forbidden } : { rows, winningLine };
    },

    scene: ({ state: { rows, winningLine, forbidden }, moves }) => ({
      input: 'text',
      parts: [
        {
          kind: 'grid',
          id: 'board',
          style: spec.style,
          rows,
          lastMove: moves.at(-1)?.move,
          winningLine: winningLine ?? [],
          forbidden,
        },
      ],
    }),

    looksLikeMove: ({ options }, _seat, text) => looksLikeCell(text, sizeOf(options)),
  };
}
