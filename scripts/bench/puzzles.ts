// Composes puzzles at five ratings, and has the dial's players of three strengths try them against the puzzle's defence.
import { connectFour } from '../../src/games/connect-four/index.js';
import { gomoku } from '../../src/games/gomoku/index.js';
import type { GameModule, Table } from '../../src/games/module.js';
import type { FoundPuzzle } from '../../src/games/puzzle.js';
import { createRandom } from '../../src/games/random.js';

const EACH = Number(process.argv[2] ?? 20);
const SETTINGS = { gomoku: [0.15, 0.3, 0.4], 'connect-four': [0.15, 0.3, 0.45] } as Record<string, number[]>;

const toolsFor = (seed: string) => ({
  random: createRandom(seed),
  dictionaries: {},
  now: () => performance.now(),
  thinkMs: 20,
  repeatable: true,
});
const cpuMs = (): number => process.cpuUsage().user / 1000;

function solves(module: GameModule, found: FoundPuzzle, setting: number): boolean {
  const tools = toolsFor(`${found.identity} ${setting}`);
  const solver = found.moves.length % 2;
  let table: Table<unknown, unknown> = { ...module.puzzles!.begin(found, tools), seatCount: 2, left: [] };
  for (let ending = module.ending(table); ; ending = module.ending(table)) {
    if (ending) return 'winner' in ending && ending.winner === solver;
    const seat = module.turn!(table);
    const seen = { ...table, state: module.view(table, seat, false) };
    const input =
      seat === solver ? module.dial!.choose(seen, seat, setting, tools) : module.choose!(seen, seat, 'master', tools);
    const { position, move } = module.play(table, { ...input, seat }, tools);
    table = { ...table, position, moves: [...table.moves, move] };
  }
}

for (const module of [connectFour, gomoku] as GameModule[]) {
  for (const band of [1100, 1450, 1750, 2000, 2200]) {
    const [puzzles, started] = [[] as FoundPuzzle[], cpuMs()];
    for (let seed = 0; puzzles.length < EACH; seed++)
      puzzles.push(...[module.puzzles!.compose(band, toolsFor(`${band} ${seed}`)) ?? []].flat());
    const makingMs = Math.round((cpuMs() - started) / EACH);
    const rating = Math.round(puzzles.reduce((sum, found) => sum + found.rating, 0) / EACH);
    const solved = SETTINGS[module.type]!.map(
      (setting) => puzzles.filter((found) => solves(module, found, setting)).length,
    );
    console.log(
      `${module.type}, asked ${band}: rated ${rating}, ${makingMs} ms to make, solved ${solved.join(', ')} of ${EACH}`,
    );
  }
}
