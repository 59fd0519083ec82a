import { type BoardPosition, boardRules, type BoardState } from '../board/board-rules.js';
import { cellName } from '../board/cells.js';
import type { Level, GameModule, Seat, ThinkingTools } from '../module.js';
import { analyse } from './analysis.js';
import { easyMove } from './easy.js';
import { mediumMove } from './medium.js';
import { DEFAULT_OPTIONS, type GomokuOptions, OPTION_SPECS, runWins } from './options.js';
import { forbiddenCells } from './renju.js';
import { hardMove, masterMove } from './searching-levels.js';
import type { SeenGomoku } from './thinking.js';
import { messages } from './messages.js';

export type { GomokuOptions } from './options.js';

const PLAYERS: Record<Level, (seen: SeenGomoku, seat: Seat, tools: ThinkingTools) => number> = {
  easy: (seen, seat, { random }) => easyMove(seen, seat, random),
  medium: (seen, seat, { random }) => mediumMove(seen, seat, random),
  hard: (seen, _seat, { random }) => hardMove(seen, random),
  master: (seen, _seat, tools) => masterMove(seen, tools),
};

export const gomoku: GameModule<GomokuOptions, BoardPosition, BoardState> = {
  type: 'gomoku',
  messages,
  options: OPTION_SPECS,
  resolveOptions: (given) => ({
    size: given.size ?? DEFAULT_OPTIONS.size,
    variant: given.variant ?? DEFAULT_OPTIONS.variant,
  }),

  ...boardRules<GomokuOptions>({
    style: 'stones',
    size: ({ size }) => size,
    wins: (length, seat, { variant }) => runWins(length, seat, variant),
    forbiddenCells: (cells, { size, variant }) => (variant === 'renju' ? forbiddenCells(cells, size) : undefined),
    analyse,
  }),

  choose: (seen, seat, level, tools) => ({ move: cellName(PLAYERS[level](seen, seat, tools), seen.options.size) }),
  isInstant: (task) => task === 'easy',
};
