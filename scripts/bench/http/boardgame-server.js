// The peer: the same game on boardgame.io, kept only in memory.
import { createRequire } from 'node:module';
import { DIRECTIONS } from '../../../dist/games/board/lines.js';

const require = createRequire(`${process.env.PEER_FOLDER}/`);
const { Server } = require('boardgame.io/server');
const { INVALID_MOVE } = require('boardgame.io/core');

const SIZE = 15;

function makesFive({ cells, last }) {
  const holds = (column, row) => column >= 0 && column < SIZE && cells[row * SIZE + column] === cells[last];
  const reach = (across, down) => {
    let steps = 1;
    while (holds((last % SIZE) + steps * across, Math.floor(last / SIZE) + steps * down)) steps++;
    return steps - 1;
  };
  return DIRECTIONS.some(([across, down]) => reach(across, down) + reach(-across, -down) >= 4);
}

const gomoku = {
  name: 'gomoku',
  setup: () => ({ cells: Array(SIZE * SIZE).fill(null), last: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  // boardgame.io's undo copies the state, which would make the comparison unfair.
  disableUndo: true,
  moves: {
    place({ G, playerID }, cell) {
      if (G.cells[cell] !== null) return INVALID_MOVE;
      G.cells[cell] = playerID;
      G.last = cell;
    },
  },
  endIf: ({ G }) => (G.last !== null && makesFive(G) ? { winner: G.cells[G.last] } : undefined),
};

await Server({ games: [gomoku], origins: false }).run({ port: { port: 0, host: '127.0.0.1' } });
