import {
  cellName,
  EMPTY,
  emptyCells,
  MARKS,
  otherSeat,
  withMark,
  type Analysis,
  type Seat,
} from '../../game-kit/index.js';

export const SIZE = 3;
export const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));

const hasLine = (cells: string, seat: Seat) => LINES.some((line) => line.every((cell) => cells[cell] === MARKS[seat]));

interface ScoredCell {
  cell: number;
  /** With perfect play: 0 is a draw, above is a win and below a loss. A quicker end is further from 0. */
  score: number;
}

const solved = new Map<string, readonly ScoredCell[]>();

function scoreOfMove(cells: string, seat: Seat, cell: number): number {
  const next = withMark(cells, cell, MARKS[seat]!);
  if (hasLine(next, seat)) return 1 + emptyCells(next).length;
  return next.includes(EMPTY) ? 0 - scoredCells(next, otherSeat(seat))[0]!.score : 0;
}

/** Every move of the seat on turn, best first. */
export function scoredCells(cells: string, seat: Seat): readonly ScoredCell[] {
  let scored = solved.get(cells);
  if (!scored) {
    scored = emptyCells(cells)
      .map((cell) => ({ cell, score: scoreOfMove(cells, seat, cell) }))
      .sort((first, second) => second.score - first.score);
    solved.set(cells, scored);
  }
  return scored;
}

/** `cell`, then perfect play by both to the end. */
function perfectLine(cells: string, seat: Seat, cell: number): number[] {
  const next = withMark(cells, cell, MARKS[seat]!);
  if (hasLine(next, seat) || !next.includes(EMPTY)) return [cell];
  const opponent = otherSeat(seat);
  return [cell, ...perfectLine(next, opponent, scoredCells(next, opponent)[0]!.cell)];
}

export function analyse(cells: string, seat: Seat): Analysis {
  const best = scoredCells(cells, seat).map(({ cell, score }) => ({
    move: cellName(cell, SIZE),
    winChance: (Math.sign(score) + 1) / 2,
    line: perfectLine(cells, seat, cell).map((each) => cellName(each, SIZE)),
  }));
  const { winChance, line } = best[0]!;
  if (winChance === 0.5) return { best, proved: true };
  return { best, proved: true, forcedWin: { seat: winChance === 1 ? seat : otherSeat(seat), line } };
}
