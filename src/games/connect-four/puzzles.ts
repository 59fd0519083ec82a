import type { BoardPosition, BoardState } from '../board/board-rules.js';
import { rowsOf } from '../board/cells.js';
import type { FoundPuzzle, Puzzle, Puzzles } from '../puzzle.js';
import type { Random } from '../random.js';
import { columnAtSetting } from './dial.js';
import { columnName, columnNamed, COLUMNS, ROWS } from './read-column.js';
import { columnsPlayed, dropDisc, EMPTY_BOARD } from './rules.js';
import { Search } from './search.js';
import { bestColumn } from './thinking.js';

export interface FourPosition extends BoardPosition {
  puzzle?: Puzzle;
  puzzleFailed?: true;
}
export type FourState = BoardState & { puzzle?: Puzzle };
type Options = Record<string, never>;

/** From so many discs a proof takes milliseconds, which lets a move be judged where it is applied. */
const FEWEST_DISCS = 16;
const BUDGET = { positions: 200_000, verdict: 60_000 };
const PLAYERS = { weakest: 0.25, strongest: 0.6 };
const MOST_GAMES = 60;
const LONGEST_MISSED = 5;
const LONGEST = 7;
/** Settings of the dial. The length of a win says little of how hard it is, so a puzzle is rated by how many of these fail it. */
const PANEL = [0.1, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.55, 0.6];
const RATINGS = { easiest: 900, hardest: 2300, margin: 150 };
/** A score counts the winner's discs to spare. */
const DISCS_EACH = 21;

function searchOf(columns: readonly number[], positions: number): Search {
  const search = new Search(columns, { positions });
  search.clearTable(positions);
  return search;
}

/** The columns that win in so many moves of the side to move, or `undefined` if that cannot be told in time. */
function winningColumns(columns: readonly number[], winIn: number): number[] | undefined {
  const search = searchOf(columns, BUDGET.positions);
  const target = DISCS_EACH + 1 - (Math.floor(columns.length / 2) + winIn);
  const verdicts = search.openColumns().map((column) => [column, target > 0 && search.scores(column, target)] as const);
  return verdicts.some(([, wins]) => wins === undefined)
    ? undefined
    : verdicts.flatMap(([column, wins]) => (wins ? column : []));
}

const keepsTheWin = (columns: readonly number[], column: number): boolean | undefined =>
  searchOf(columns, BUDGET.verdict).scores(column, 1);

/** Only a proof counts against the solver. */
export const losesTheWin = (columns: readonly number[], column: number): boolean =>
  keepsTheWin(columns, column) === false;

/** Whether a player of that setting makes four against a defence that loses as late as it can. */
function solves(start: readonly number[], setting: number, random: Random): boolean {
  for (const columns = [...start]; ;) {
    const column = columnAtSetting(columns, setting, random);
    if (winsAtOnce(columns, column)) return true;
    if (keepsTheWin(columns, column) !== true) return false;
    columns.push(column);
    columns.push(bestColumn(columns, { positions: BUDGET.verdict }, Array<number>(COLUMNS).fill(0)));
  }
}

const boardAfter = (columns: readonly number[]): BoardPosition =>
  columns.reduce((position, column, index) => dropDisc(position, column, index % 2), EMPTY_BOARD);
const winsAtOnce = (columns: readonly number[], column: number): boolean =>
  boardAfter([...columns, column]).winningLine !== null;

function found(columns: number[], winIn: number, random: Random): FoundPuzzle<Options> {
  const { cells } = boardAfter(columns);
  const mirrored = rowsOf(cells, COLUMNS)
    .map((row) => [...row].reverse().join(''))
    .join('');
  const failed = PANEL.filter((setting) => !solves(columns, setting, random)).length / PANEL.length;
  return {
    options: {},
    moves: columns.map(columnName),
    winIn,
    rating: Math.round(RATINGS.easiest + failed * (RATINGS.hardest - RATINGS.easiest)),
    identity: [cells, mirrored].sort()[0]!,
  };
}

/** Between middling players, so that its positions are ones that people could have reached. */
function playGame(random: Random): number[] {
  const setting = PLAYERS.weakest + random.next() * (PLAYERS.strongest - PLAYERS.weakest);
  const columns: number[] = [];
  for (let position = EMPTY_BOARD; columns.length < COLUMNS * ROWS;) {
    const column = columnAtSetting(columns, setting, random);
    position = dropDisc(position, column, columns.length % 2);
    if (position.winningLine) break;
    columns.push(column);
  }
  return columns;
}

/** A position in which most moves win, or one move is forced, leaves nothing to find. */
function isWorthSolving(columns: number[]): boolean {
  const search = searchOf(columns, BUDGET.positions);
  const open = search.openColumns();
  const wins = open.filter((column) => search.scores(column, 1) !== false);
  const safe = open.filter(
    (column) => new Search([...columns, column], { positions: 1 }).winningColumn() === undefined,
  );
  return safe.length >= 3 && wins.length <= Math.min(2, safe.length / 2);
}

export const puzzles: Puzzles<Options, FourPosition, FourState> = {
  compose(rating, { random }) {
    for (let game = 0; game < MOST_GAMES; game++) {
      const [played, winIn] = [playGame(random), 2 + random.below(LONGEST - 1)];
      for (let count = Math.min(played.length, COLUMNS * ROWS - 2 * winIn); count >= FEWEST_DISCS; count--) {
        const columns = played.slice(0, count);
        if (winningColumns(columns, winIn - 1)?.length !== 0 || !winningColumns(columns, winIn)?.length) continue;
        const puzzle = isWorthSolving(columns) && found(columns, winIn, random);
        if (puzzle && Math.abs(puzzle.rating - rating) <= RATINGS.margin) return puzzle;
      }
    }
    return null;
  },

  missedWin({ moves }, seat, { random }) {
    const played = columnsPlayed(moves);
    for (let count = played.length - 1; count > 0; count--) {
      if (count % 2 !== seat) continue;
      const columns = played.slice(0, count);
      for (let winIn = 1; winIn <= LONGEST_MISSED; winIn++) {
        const wins = winningColumns(columns, winIn);
        if (wins?.length === 0) continue;
        if (wins && !wins.includes(played[count]!) && keepsTheWin(columns, played[count]!) !== true)
          return found(columns, winIn, random);
        break;
      }
    }
    return null;
  },

  begin({ moves, winIn }) {
    const played = moves.map((move, index) => ({ seat: index % 2, move }));
    const board = boardAfter(moves.map(columnNamed));
    return {
      options: {},
      position: { ...board, puzzle: { seat: moves.length % 2, winIn, stones: moves.length } },
      moves: played,
    };
  },
};
