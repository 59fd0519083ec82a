import {
  EMPTY,
  emptyCells,
  MARKS,
  otherSeat,
  withMark,
  type Level,
  type Random,
  type Seat,
} from '../../game-kit/index.js';
import { LINES, scoredCells } from './solver.js';

const HARD_SLIP_CHANCE = 0.08;

/** The cells that a level thinks equally good. */
type Strategy = (cells: string, seat: Seat, random: Random) => number[];

/** The empty cells of lines that hold `count` marks of the seat and none of the other's. */
function cellsOnLinesWith(cells: string, seat: Seat, count: number): number[] {
  return LINES.flatMap((line) => {
    const empty = line.filter((cell) => cells[cell] === EMPTY);
    const own = line.filter((cell) => cells[cell] === MARKS[seat]!);
    return own.length === count && own.length + empty.length === line.length ? empty : [];
  });
}

const firstFound = (...choices: number[][]): number[] => choices.find((choice) => choice.length > 0) ?? [];

const easy: Strategy = (cells, seat) => firstFound(cellsOnLinesWith(cells, seat, 2), emptyCells(cells));

const medium: Strategy = (cells, seat) =>
  firstFound(
    cellsOnLinesWith(cells, seat, 2),
    cellsOnLinesWith(cells, otherSeat(seat), 2),
    cellsOnLinesWith(cells, seat, 1),
    cellsOnLinesWith(cells, otherSeat(seat), 1),
    cellsOnLinesWith(cells, seat, 0),
    emptyCells(cells),
  );

function perfect(cells: string, seat: Seat): number[] {
  const scored = scoredCells(cells, seat);
  return scored.filter(({ score }) => score === scored[0]!.score).map(({ cell }) => cell);
}

const hard: Strategy = (cells, seat, random) =>
  random.next() < HARD_SLIP_CHANCE ? medium(cells, seat, random) : perfect(cells, seat);

const master: Strategy = (cells, seat) => {
  const choices = perfect(cells, seat).map((cell) => {
    const replies = scoredCells(withMark(cells, cell, MARKS[seat]!), otherSeat(seat));
    return { cell, losingReplies: replies.filter(({ score }) => score < 0).length };
  });
  const most = Math.max(...choices.map(({ losingReplies }) => losingReplies));
  return choices.filter(({ losingReplies }) => losingReplies === most).map(({ cell }) => cell);
};

export const STRATEGIES: Readonly<Record<Level, Strategy>> = { easy, medium, hard, master };
