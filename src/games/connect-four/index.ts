import { seatOnTurn } from '../board/board-rules.js';
import { EMPTY, rowsOf } from '../board/cells.js';
import { BOARD_STATE_SCHEMA } from '../board/schema.js';
import { otherSeat, type GameModule } from '../module.js';
import { taskNote } from '../puzzle.js';
import { analyse } from './analysis.js';
import { columnAtLevel, columnAtSetting, evenOpening } from './dial.js';
import { messages } from './messages.js';
import { losesTheWin, puzzles, type FourPosition, type FourState } from './puzzles.js';
import { columnName, COLUMNS, looksLikeColumn, readColumn, splitColumns } from './read-column.js';
import { columnsPlayed, dropDisc, EMPTY_BOARD, liftDisc, sceneOf } from './rules.js';
import { SCALES } from './scales.generated.js';

export const connectFour: GameModule<Record<string, never>, FourPosition, FourState> = {
  type: 'connect-four',
  seats: { min: 2, max: 2 },
  options: [],
  endReasons: ['line', 'board-full', 'puzzle-failed'],
  refusalCodes: ['unreadable-move', 'ambiguous-move', 'off-board', 'column-full'],
  schemas: { state: BOARD_STATE_SCHEMA },
  messages,
  cover: { parts: [{ kind: 'grid', id: 'cover', style: 'discs', rows: ['....x..', '...xo..', '..xoo..', '.xoxxo.'] }] },
  ranksFewestMoves: true,

  resolveOptions: () => ({}),
  start: () => EMPTY_BOARD,
  turn: ({ moves }) => seatOnTurn(moves.length),
  play({ position, moves }, { seat, move = '' }) {
    const column = readColumn(move);
    const [dropped, { puzzle }] = [dropDisc(position, column, seat), position];
    const failed = puzzle?.seat === seat && !dropped.winningLine && losesTheWin(columnsPlayed(moves), column);
    const next: FourPosition = puzzle ? { ...dropped, puzzle, puzzleFailed: failed || undefined } : dropped;
    return { position: next, move: { seat, move: columnName(column) } };
  },
  ending({ position: { cells, winningLine, puzzle, puzzleFailed }, moves }) {
    if (puzzleFailed) return { winner: otherSeat(puzzle!.seat), reason: 'puzzle-failed' };
    if (winningLine) return { winner: otherSeat(seatOnTurn(moves.length)), reason: 'line' };
    return cells.includes(EMPTY) ? null : { winner: null, reason: 'board-full' };
  },

  view: ({ position: { cells, winningLine, puzzle } }) => ({
    rows: rowsOf(cells, COLUMNS),
    winningLine,
    ...(puzzle && { puzzle }),
  }),

  scene(seen, viewing) {
    const [scene, { puzzle }] = [sceneOf(seen, viewing.finished), seen.state];
    return puzzle
      ? { ...scene, parts: [taskNote(puzzle, seen.moves.length, viewing, ['red', 'yellow']), ...scene.parts] }
      : scene;
  },
  looksLikeMove: (_seen, _seat, text) => looksLikeColumn(text),

  choose: ({ moves }, _seat, level, tools) => ({ move: columnName(columnAtLevel(columnsPlayed(moves), level, tools)) }),
  isInstant: (task) => task === 'easy' || task === 'medium',
  dial: {
    scale: () => SCALES.default,
    choose: ({ moves }, _seat, setting, { random }) => ({
      move: columnName(columnAtSetting(columnsPlayed(moves), setting, random)),
    }),
    opening: (_options, { random }) => evenOpening(random).map(columnName),
  },
  board: {
    undo: ({ position, moves }) => liftDisc(position, columnsPlayed(moves).at(-1)!),
    analyse: ({ moves }, tools) => analyse(columnsPlayed(moves), tools),
    splitMoves: splitColumns,
  },
  puzzles,
};
