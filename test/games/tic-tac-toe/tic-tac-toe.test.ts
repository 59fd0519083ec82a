import { cellName, emptyCells } from '../../../src/games/board/cells.js';
import { createRandom } from '../../../src/games/random.js';
import { ticTacToe } from '../../../src/games/tic-tac-toe/index.js';
import { STRATEGIES } from '../../../src/games/tic-tac-toe/levels.js';

const tools = { random: createRandom('test') } as any;
const start = { options: {}, position: ticTacToe.start({}, [null, null], tools), moves: [] };

/** Every position that can be reached when the seat on turn picks among `choices`, with its outcome. */
function explore(choices, table: any = start, found = new Map()) {
  const { cells } = table.position;
  if (found.has(cells)) return found;
  found.set(cells, ticTacToe.ending(table));
  for (const cell of found.get(cells) ? [] : choices(cells, ticTacToe.turn(table))) {
    const { position, move } = ticTacToe.play(table, { move: cellName(cell, 3) }, tools);
    explore(choices, { ...table, position, moves: [...table.moves, move] }, found);
  }
  return found;
}

const winnersAgainst = (level, computer) =>
  new Set(
    [
      ...explore((cells, seat) =>
        seat === computer ? STRATEGIES[level](cells, seat, tools.random) : emptyCells(cells),
      ).values(),
    ].map((outcome) => outcome?.winner),
  );

test('has 5,478 reachable positions, 958 of them final', () => {
  const outcomes = [...explore(emptyCells).values()];
  expect([outcomes.length, outcomes.filter(Boolean).length]).toEqual([5478, 958]);
});

test.each([0, 1])('master loses no line of play from seat %i, and medium does', (seat) => {
  expect(winnersAgainst('master', seat)).not.toContain(1 - seat);
  expect(winnersAgainst('medium', seat)).toContain(1 - seat);
});

test.each([
  ['easy takes a win', 'easy', 'xx.oo....', 0, [2]],
  ['easy does not block', 'easy', 'xx.o.....', 1, [2, 4, 5, 6, 7, 8]],
  ['medium wins before it blocks', 'medium', 'xx.oo.x..', 1, [5]],
  ['medium blocks', 'medium', 'xx.o.....', 1, [2]],
  ['master opens in a corner, where seven of eight replies lose', 'master', '.........', 0, [0, 2, 6, 8]],
])('%s', (_name, level, cells, seat, expected) => {
  expect(STRATEGIES[level](cells, seat, tools.random)).toEqual(expected);
});
