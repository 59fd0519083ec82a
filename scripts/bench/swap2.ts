// Plays master against itself under Swap2, and gives each seat's and each colour's share of the points.
import { gomoku } from '../../src/games/gomoku/index.js';
import type { GomokuTable } from '../../src/games/gomoku/rules.js';
import { createRandom } from '../../src/games/random.js';

// The opening gets the service's usual time, and the rest less, so that a run takes minutes.
const [games = 200, thinkMs = 20, openingMs = 500] = process.argv.slice(2).map(Number);
const MOST_STONES = 150;
const options = { size: 15, variant: 'freestyle', opening: 'swap2' } as const;
const points = { first: 0, black: 0 };
const openings = new Set<string>();

for (let game = 0; game < games; game++) {
  const tools = { random: createRandom(`swap2 ${game}`), dictionaries: {}, now: () => 0, thinkMs, repeatable: true };
  let table: GomokuTable = { options, position: gomoku.start(options, [], tools), moves: [], seatCount: 2, left: [] };
  while (!gomoku.ending(table) && table.moves.length < MOST_STONES) {
    const seat = gomoku.turn!(table);
    const input = gomoku.choose!({ ...table, state: gomoku.view(table, seat, false) }, seat, 'master', {
      ...tools,
      thinkMs: table.moves.length < 4 ? openingMs : thinkMs,
    });
    const { position, move } = gomoku.play(table, { ...input, seat }, tools);
    table = { ...table, position, moves: [...table.moves, move] };
  }
  const { winner = null } = (gomoku.ending(table) ?? {}) as { winner?: number | null };
  const black = table.moves[3]!.action === 'take-black' ? 1 : 0;
  points.first += winner === null ? 0.5 : Number(winner === 0);
  points.black += winner === null ? 0.5 : Number(winner === black);
  openings.add(JSON.stringify(table.moves.slice(0, 3)));
}
const share = (total: number): string => `${((100 * total) / games).toFixed(1)}%`;
console.log(
  `${games} games, ${openings.size} openings: the first seat took ${share(points.first)}, and black ${share(points.black)}.`,
);
