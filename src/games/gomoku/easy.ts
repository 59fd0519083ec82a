import type { BoardState } from '../board/board-rules.js';
import { cellNumber, emptyCells, MARKS, withMark } from '../board/cells.js';
import { runsThrough } from '../board/lines.js';
import { otherSeat, type Seat, type Seen } from '../module.js';
import type { Random } from '../random.js';
import { runWins, type GomokuOptions } from './options.js';

const SHORTEST_RUN_WORTH_BLOCKING = 2;

/** Takes a win, else blocks the end of the other side's longest run, else plays beside the last stone. */
export function easyMove(
  { options, state, moves }: Seen<GomokuOptions, BoardState>,
  seat: Seat,
  random: Random,
): number {
  const { size, variant } = options;
  const cells = state.rows.join('');
  const closed = new Set(seat === 0 ? state.forbidden?.map((name) => cellNumber(name, size)) : []);
  const open = emptyCells(cells).filter((cell) => !closed.has(cell));
  const distance = (from: number, to: number): number =>
    Math.max(Math.abs((from % size) - (to % size)), Math.abs(Math.floor(from / size) - Math.floor(to / size)));
  const runsWith = (cell: number, owner: Seat): number[][] =>
    runsThrough(withMark(cells, cell, MARKS[owner]!), size, cell);
  const touches = (cell: number, owner: Seat): boolean =>
    [-size, 0, size].some((row) => [-1, 0, 1].some((column) => cells[cell + row + column] === MARKS[owner]));

  const wins = open.filter(
    (cell) => touches(cell, seat) && runsWith(cell, seat).some((run) => runWins(run.length, seat, variant)),
  );
  if (wins.length > 0) return random.pick(wins);

  // `easy` sees only unbroken runs, so a line with a gap beats it.
  const rival = otherSeat(seat);
  const runBlockedBy = (cell: number): number =>
    touches(cell, rival)
      ? Math.max(...runsWith(cell, rival).map((run) => Math.max(run.indexOf(cell), run.length - 1 - run.indexOf(cell))))
      : 0;
  const blocks = bestOf(open, runBlockedBy);
  if (runBlockedBy(blocks[0]!) >= SHORTEST_RUN_WORTH_BLOCKING) return random.pick(blocks);

  const lastMove = moves.at(-1)?.move;
  const anchor = lastMove ? cellNumber(lastMove, size) : Math.floor(size / 2) * (size + 1);
  return random.pick(bestOf(open, (cell) => -Math.max(1, distance(cell, anchor))));
}

function bestOf(cells: number[], worth: (cell: number) => number): number[] {
  const worths = cells.map(worth);
  const best = Math.max(...worths);
  return cells.filter((_, index) => worths[index] === best);
}
