import { cellName } from '../board/cells.js';
import type { GameModule, Level, MoveInput, Seat, ThinkingTools } from '../module.js';
import { dialMove } from './dial.js';
import { easyMove } from './easy.js';
import { mediumMove } from './medium.js';
import { messages } from './messages.js';
import { balancedOpening } from './openings.js';
import { DEFAULT_OPTIONS, OPTION_SPECS, VARIANTS, type GomokuOptions } from './options.js';
import { daily } from './puzzle/daily.js';
import { longestDefence } from './puzzle/defence.js';
import { puzzles } from './puzzle/puzzles.js';
import { gomokuRules, type GomokuPosition, type GomokuState } from './rules.js';
import { SCALES } from './scales.generated.js';
import { hardMove, masterMove } from './searching-levels.js';
import { withSwap2 } from './swap2.js';
import { cellsPlayed, engineAfter, POSITIONS_A_MS, type SeenGomoku } from './thinking.js';

export type { GomokuOptions } from './options.js';

const PLAYERS: Record<Level, (seen: SeenGomoku, seat: Seat, tools: ThinkingTools) => number> = {
  easy: (seen, seat, { random }) => easyMove(seen, seat, random),
  medium: (seen, seat, { random }) => mediumMove(seen, seat, random),
  hard: (seen, _seat, { random }) => hardMove(seen, random),
  master: (seen, _seat, tools) => masterMove(seen, tools),
};
const EVEN_OPENING = { margin: 120, positions: 2000 };

const moveTo = (cell: number, { options }: SeenGomoku): MoveInput => ({ move: cellName(cell, options.size) });

export const gomoku: GameModule<GomokuOptions, GomokuPosition, GomokuState> = withSwap2({
  type: 'gomoku',
  messages,
  cover: {
    parts: [
      {
        id: 'cover',
        kind: 'grid',
        style: 'stones',
        rows: ['.........', '...xo.o..', '....xx...', '....oxo..', '.....ox..'],
      },
    ],
  },
  options: OPTION_SPECS,
  resolveOptions: (given) => ({
    size: given.size ?? DEFAULT_OPTIONS.size,
    variant: given.variant ?? DEFAULT_OPTIONS.variant,
    ...(given.opening === 'swap2' && { opening: given.opening }),
  }),

  ...gomokuRules,

  choose(seen, seat, level, tools) {
    const { puzzle } = seen.state;
    const defends = puzzle && puzzle.seat !== seat;
    return moveTo(defends ? longestDefence(seen, puzzle) : PLAYERS[level](seen, seat, tools), seen);
  },
  isInstant: (task) => task === 'easy',
  dial: {
    scale: ({ variant }) => SCALES[variant],
    fittedFor: Object.fromEntries(VARIANTS.map((variant) => [variant, { variant }])),
    choose: (seen, _seat, setting, { random, thinkMs }) =>
      moveTo(dialMove(seen.options, cellsPlayed(seen), setting, random, thinkMs * POSITIONS_A_MS), seen),
    opening: (options, { random }) =>
      balancedOpening(engineAfter(options, []), options, EVEN_OPENING, random).map((cell) =>
        cellName(cell, options.size),
      ),
  },
  daily,
  puzzles,
});
