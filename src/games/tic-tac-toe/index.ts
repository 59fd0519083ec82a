import { type BoardPosition, boardRules, type BoardState, seatOnTurn } from '../board/board-rules.js';
import { cellName } from '../board/cells.js';
import { type Analysis, otherSeat, type GameModule, type Seen } from '../module.js';
import { STRATEGIES } from './levels.js';
import { perfectLine, scoredCells, SIZE } from './solver.js';
import { messages } from './messages.js';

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
  if (winChance === 0.5) return { best, proved: true };
  return { best, proved: true, forcedWin: { seat: winChance === 1 ? seat : otherSeat(seat), line } };
}

export const ticTacToe: GameModule<NoOptions, BoardPosition, BoardState> = {
  type: 'tic-tac-toe',
  messages,
  cover: { parts: [{ kind: 'grid', id: 'cover', style: 'marks', rows: ['x.o', '.xo', '..x'] }] },
  options: [],
  resolveOptions: () => ({}),
  ...boardRules<NoOptions>({ style: 'marks', size: () => SIZE, wins: (length) => length === SIZE, analyse }),
  choose: ({ state }, seat, level, { random }) => ({
    move: cellName(random.pick(STRATEGIES[level](state.rows.join(''), seat, random)), SIZE),
  }),
  isInstant: () => true,
};
