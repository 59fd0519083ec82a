import { type BoardPosition, boardRules, type BoardState, seatOnTurn } from '../board/board-rules.js';
import { cellName } from '../board/cells.js';
import { type Analysis, otherSeat, type Rules, type Seen } from '../rules.js';
import { STRATEGIES } from './levels.js';
import { perfectLine, scoredCells, SIZE } from './solver.js';

type NoOptions = Record<string, never>;

function analyse({ state, moves }: Seen<NoOptions, BoardState>): Analysis {
  const cells = state.rows.join('');
  const seat = seatOnTurn(moves.length);
  const best = scoredCells(cells, seat).map(({ cell, score }) => ({
    move: cellName(cell, SIZE),
    winChance: (Math.sign(score) + 1) / 2,
    line: perfectLine(cells, seat, cell).map((each) => cellName(each, SIZE)),
  }));
  const { winChance, line } = best[0]!;
  if (winChance === 0.5) return { best };
  return { best, forcedWin: { seat: winChance === 1 ? seat : otherSeat(seat), line } };
}

export const ticTacToe: Rules<NoOptions, BoardPosition, BoardState> = {
  type: 'tic-tac-toe',
  name: 'Tic-tac-toe',
  summary:
    'X and O take turns on a 3×3 board, X first. Three in a row, column or diagonal win, and a full board is a draw. ' +
    'Name a cell as b2, or count from 1 to 9 in reading order.',
  optionSpecs: [],
  resolveOptions: () => ({}),
  ...boardRules<NoOptions>({ style: 'marks', size: () => SIZE, wins: (length) => length === SIZE, analyse }),
  choose: ({ state }, seat, level, { random }) => ({
    move: cellName(random.pick(STRATEGIES[level](state.rows.join(''), seat, random)), SIZE),
  }),
  needsWorker: () => false,
};
