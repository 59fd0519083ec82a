import { boardRules, cellName, defineGame } from '../../game-kit/index.js';
import { STRATEGIES } from './levels.js';
import { messages } from './messages.js';
import { analyse, SIZE } from './solver.js';

export const ticTacToe = defineGame({
  type: 'tic-tac-toe',
  messages,
  cover: { parts: [{ kind: 'grid', id: 'cover', style: 'marks', rows: ['x.o', '.xo', '..x'] }] },
  ...boardRules<Record<string, never>>({
    style: 'marks',
    size: () => SIZE,
    wins: (length) => length === SIZE,
    analyse: ({ state, moves }) => analyse(state.rows.join(''), moves.length % 2),
  }),
  choose: ({ state }, seat, level, { random }) => ({
    move: cellName(random.pick(STRATEGIES[level](state.rows.join(''), seat, random)), SIZE),
  }),
  isInstant: () => true,
});
