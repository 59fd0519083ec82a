import { defineGame, otherSeat, rowsOf, type Seat } from '../../game-kit/index.js';
import { messages } from './messages.js';
import { canMove, CELLS, discsOf, movesOf, SIZE, withDisc } from './rules.js';
import { cover, scene } from './scene.js';

const START = `${'.'.repeat(27)}ox${'.'.repeat(6)}xo${'.'.repeat(27)}`;
const ROWS_SCHEMA = {
  type: 'array',
  description: 'Row 1 first; of `.`, `x` (black) and `o`.',
  items: { type: 'string' },
};
const NUMBERS = new Map(CELLS.map((name, cell) => [name, cell]));

/** `turn` is `null` when neither can move. */
export const reversi = defineGame<Record<string, never>, { cells: string; turn: Seat | null }, { rows: string[] }>({
  type: 'reversi',
  messages,
  schemas: { state: { required: ['rows'], properties: { rows: ROWS_SCHEMA } } },
  start: () => ({ cells: START, turn: 0 }),
  turn: ({ position }) => position.turn ?? 0,
  legalMoves: ({ state }, seat) => movesOf(state.rows.join(''), seat),
  apply: ({ position }, move, seat) => {
    const cells = withDisc(position.cells, NUMBERS.get(move)!, seat);
    return { cells, turn: [otherSeat(seat), seat].find((next) => canMove(cells, next)) ?? null };
  },
  ending: ({ position: { cells, turn } }) => {
    if (turn !== null) return null;
    const [black = 0, white = 0] = discsOf(cells);
    return { reason: 'no-moves', winner: black === white ? null : Number(white > black) };
  },
  view: ({ position }) => ({ rows: rowsOf(position.cells, SIZE) }),
  scene,
  cover,
});
