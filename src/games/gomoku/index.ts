import { type BoardPosition, boardRules, type BoardState, seatOnTurn } from '../board/board-rules.js';
import { cellName } from '../board/cells.js';
import type { Rules } from '../rules.js';
import { easyMove } from './easy.js';
import { DEFAULT_OPTIONS, type GomokuOptions, OPTION_SPECS, runWins } from './options.js';
import { forbiddenCells } from './renju.js';

export type { GomokuOptions } from './options.js';

export const gomoku: Rules<GomokuOptions, BoardPosition, BoardState> = {
  type: 'gomoku',
  name: 'Gomoku',
  summary:
    'Black (x) and white (o) take turns placing a stone, black first. Five in a row, across, down or diagonally, wins. A full board is a draw.',
  optionSpecs: OPTION_SPECS,
  resolveOptions: (given) => ({
    size: given.size ?? DEFAULT_OPTIONS.size,
    variant: given.variant ?? DEFAULT_OPTIONS.variant,
  }),

  ...boardRules<GomokuOptions>({
    style: 'stones',
    size: ({ size }) => size,
    wins: (length, seat, { variant }) => runWins(length, seat, variant),
    forbiddenCells: (cells, { size, variant }) => (variant === 'renju' ? forbiddenCells(cells, size) : undefined),
    analyse(seen, tools) {
      const move = cellName(easyMove(seen, seatOnTurn(seen.moves.length), tools.random), seen.options.size);
      return { best: [{ move, winChance: 0.5, line: [move] }] };
    },
  }),

  choose: (seen, seat, _level, tools) => ({ move: cellName(easyMove(seen, seat, tools.random), seen.options.size) }),
  needsWorker: (level) => level !== 'easy',
};
