// A whole game for Parlor. Start the service with PARLOR_GAMES=examples/nim, and see docs/own-game.md.
import { defineGame } from 'parlor/game';

const ROWS = 'abcde';
const STONE = '<circle cx="50" cy="50" r="34" fill="#3d6b8c"/><circle cx="39" cy="38" r="9" fill="#a9c9e0"/>';

/** `b3` takes three stones from row b. */
const movesIn = (heaps) =>
  heaps.flatMap((stones, row) => Array.from({ length: stones }, (_, less) => ROWS[row] + (less + 1)));
const after = (heaps, move) => heaps.map((stones, row) => (ROWS[row] === move[0] ? stones - Number(move[1]) : stones));

/** Pressing a stone takes it and those to its right. */
function tilesOf(stones, row) {
  const stone = (_, at) => ({ piece: 'stone', text: '●', move: ROWS[row] + (stones - at) });
  return [{ text: ROWS[row] }, ...Array.from({ length: stones }, stone)];
}

export default defineGame({
  type: 'nim',
  seats: { min: 2, max: 4 },
  options: [{ name: 'rows', description: 'Rows of stones', type: 'integer', minimum: 2, maximum: 5, default: 3 }],
  messages: {
    en: {
      name: 'Nim',
      tagline: 'Take the last stone',
      rules: 'Take turns to take any number of stones from one row. Whoever takes the last stone wins.',
      howToMove: 'Send a row and how many to take, such as b2.',
      'option.rows': 'Rows',
      'end.last-stone': 'The last stone is taken.',
    },
  },

  start: ({ rows }) => ({ heaps: Array.from({ length: rows }, (_, row) => row + 3) }),
  legalMoves: ({ state }) => movesIn(state.heaps),
  apply: ({ position }, move) => ({ heaps: after(position.heaps, move) }),
  ending: ({ position, moves }) =>
    position.heaps.some((stones) => stones > 0) ? null : { reason: 'last-stone', winner: moves.at(-1).seat },

  // Between two, leaving heaps whose exclusive or is 0 always wins. Among more it never leaves a single row to take.
  bestMove({ state: { heaps } }, _seat, { random }) {
    const moves = random.shuffled(movesIn(heaps));
    const balances = (move) => after(heaps, move).reduce((sum, stones) => sum ^ stones) === 0;
    return moves.find(balances) ?? moves.find((move) => move[1] === '1');
  },

  scene: ({ state }) => ({
    pieces: { stone: STONE },
    parts: [{ kind: 'tiles', id: 'heaps', rows: state.heaps.map(tilesOf) }],
  }),
});
