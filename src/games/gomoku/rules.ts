// Gomoku's additions to `boardRules`: renju's fouls, and the daily puzzle.
import { boardRules, seatOnTurn, type BoardPosition, type BoardState } from '../board/board-rules.js';
import { cellName, EMPTY, MARKS, withMark } from '../board/cells.js';
import { runsThrough } from '../board/lines.js';
import { readCell } from '../board/read-cell.js';
import { otherSeat, type GameModule, type PlayedMove, type Table } from '../module.js';
import { taskNote, type Puzzle } from '../puzzle.js';
import { Refusal } from '../refusal.js';
import { analyse } from './analysis.js';
import { runWins, type GomokuOptions } from './options.js';
import { hasLostTheWin } from './puzzle/puzzle.js';
import { forbiddenCells, RenjuBoard } from './renju.js';

export interface GomokuPosition extends BoardPosition {
  /** The last move was forbidden. Only a record can have one. */
  foul?: true;
  puzzle?: Puzzle;
  puzzleFailed?: true;
}

export interface GomokuState extends BoardState {
  puzzle?: Puzzle;
}

export type GomokuTable = Table<GomokuOptions, GomokuPosition>;

type Module = GameModule<GomokuOptions, GomokuPosition, GomokuState>;
type Played = ReturnType<Module['play']>;

const FOULS = { 'double-three': 'a double three', 'double-four': 'a double four', overline: 'an overline' };

const shared = boardRules<GomokuOptions>({
  style: 'stones',
  size: ({ size }) => size,
  wins: (length, seat, { variant }) => runWins(length, seat, variant),
  forbiddenCells: (cells, { size, variant }) => (variant === 'renju' ? forbiddenCells(cells, size) : undefined),
  analyse,
});

/** `undefined` where `play` would refuse the text. */
function cellIfReadable(typed: string, size: number): number | undefined {
  try {
    return readCell(typed, { columns: size, rows: size });
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function forbiddenCellIn({ options, position, moves }: GomokuTable, typed?: string): number | undefined {
  if (typed === undefined || seatOnTurn(moves.length) !== 0 || !position.forbidden?.length) return undefined;
  const cell = cellIfReadable(typed, options.size);
  return cell !== undefined && position.forbidden.includes(cellName(cell, options.size)) ? cell : undefined;
}

function refuseFoul(table: GomokuTable, typed?: string): void {
  const { size } = table.options;
  const cell = forbiddenCellIn(table, typed);
  const foul = cell !== undefined && new RenjuBoard(table.position.cells, size).foulAt(cell);
  if (!foul) return;
  const move = cellName(cell, size);
  const lines = foul.lines.map((line) => line.map((each) => cellName(each, size)));
  const detail = `${move} would make ${FOULS[foul.kind]}, which black may not. Choose another cell.`;
  throw new Refusal('forbidden-move', detail, { move, reason: foul.kind, lines });
}

function playFoul(table: GomokuTable, typed: string): Played | null {
  const cell = forbiddenCellIn(table, typed);
  if (cell === undefined) return null;
  return {
    position: { cells: withMark(table.position.cells, cell, MARKS[0]), winningLine: null, forbidden: [], foul: true },
    move: { seat: 0, move: cellName(cell, table.options.size) },
  };
}

/** Judges only the cells that are played, where `play` lists every forbidden cell after each move. */
function playAll(table: GomokuTable, typedMoves: readonly string[]): GomokuTable | null {
  const { size, variant } = table.options;
  const moves: PlayedMove[] = [...table.moves];
  let { cells, winningLine } = table.position;
  const renju = variant === 'renju' ? new RenjuBoard(cells, size) : undefined;
  const names = (list: number[]): string[] => list.map((cell) => cellName(cell, size));
  for (const typed of typedMoves) {
    const seat = seatOnTurn(moves.length);
    const cell = cellIfReadable(typed, size);
    if (winningLine || cell === undefined || cells[cell] !== EMPTY || (seat === 0 && renju?.forbids(cell))) return null;
    cells = withMark(cells, cell, MARKS[seat]);
    renju?.put(cell, MARKS[seat]);
    moves.push({ seat, move: cellName(cell, size) });
    const line = runsThrough(cells, size, cell).find((run) => runWins(run.length, seat, variant));
    if (line) winningLine = names(line);
  }
  const forbidden = renju && { forbidden: names(forbiddenCells(cells, size)) };
  return { ...table, moves, position: { ...table.position, cells, winningLine, ...forbidden } };
}

const withPuzzle = <T>(rest: T, { puzzle }: GomokuPosition): T => (puzzle ? { ...rest, puzzle } : rest);

export const gomokuRules: Pick<Module, keyof typeof shared> = {
  ...shared,
  endReasons: [...shared.endReasons, 'foul', 'puzzle-failed'],
  board: { analyse, playAll, playFoul, undo: (table) => withPuzzle(shared.board!.undo!(table), table.position) },

  play(table, input, tools) {
    refuseFoul(table, input.move);
    const { position, move } = shared.play(table, input, tools);
    const { puzzle } = table.position;
    if (!puzzle) return { position, move };
    const failed = !position.winningLine && hasLostTheWin(puzzle, { ...table, moves: [...table.moves, move] });
    return { position: { ...position, puzzle, ...(failed && { puzzleFailed: true }) }, move };
  },

  ending(table) {
    const { foul, puzzle, puzzleFailed } = table.position;
    if (foul) return { winner: 1, reason: 'foul' };
    return puzzleFailed ? { winner: otherSeat(puzzle!.seat), reason: 'puzzle-failed' } : shared.ending(table);
  },

  view: (table, viewer, finished) => withPuzzle(shared.view(table, viewer, finished), table.position),

  scene(seen, viewing) {
    const scene = shared.scene(seen, viewing);
    const { puzzle } = seen.state;
    return puzzle
      ? { ...scene, parts: [taskNote(puzzle, seen.moves.length, viewing, ['black', 'white']), ...scene.parts] }
      : scene;
  },
};
