import { moduleFault } from '../../src/game-kit/module-fault.js';
import { computer, match, shareOf } from '../../src/game-kit/trials/match.js';
import { LEVELS } from '../../src/games/module.js';
import { countdown } from './countdown.js';

const game = countdown();
const table = { options: {}, position: { count: 20 }, moves: [], seatCount: 4, left: [] };

test('a typed move is matched loosely, and recorded as the game writes it', () => {
  expect(game.play(table, { seat: 0, move: ' TAKE２.' }, null)).toEqual({
    position: { count: 18 },
    move: { seat: 0, move: 'Take 2' },
  });
  expect(() => game.play(table, { seat: 0, move: 'take 3' }, null)).toThrow(
    expect.objectContaining({ code: 'illegal-move', facts: { suggestions: ['Take 1', 'Take 2'] } }),
  );
});

test('turns go round, past those who have left', () => {
  const after = (seat: number, left: number[]) => game.turn({ ...table, moves: [{ seat }], left });
  expect([game.turn(table), after(0, []), after(3, []), after(0, [1]), after(2, [3, 0])]).toEqual([0, 1, 0, 2, 1]);
});

test('one best move makes four levels, each stronger than the last', () => {
  const arena = { rules: game, options: {}, dictionaries: {} };
  const shares = LEVELS.slice(1).map((level, below) =>
    shareOf(match(arena, [computer(game, level), computer(game, LEVELS[below])], 400)),
  );
  expect(Math.min(...shares)).toBeGreaterThan(0.55);
});

test('legal moves are buttons, unless they would give a secret away', () => {
  const buttons = (rules, viewer) =>
    rules.scene({ ...table, state: table.position }, { viewer, turn: 0, finished: false }).buttons?.flat().length;
  const secretive = countdown({ hiddenInformation: true, view: ({ position }) => position });
  expect([buttons(game, null), buttons(secretive, 0), buttons(secretive, 1), buttons(secretive, null)]).toEqual([
    2,
    2,
    undefined,
    undefined,
  ]);
});

test.each([
  [{ type: 'Count Down' }, 'its type must be'],
  [{ type: 'all' }, 'reserved'],
  [{ seats: { min: 3, max: 2 } }, 'its seats'],
  [{ start: undefined }, 'its start must be a function'],
  [{ board: {} }, 'its board.analyse'],
  [{ endReasons: 'zero' }, 'its endReasons'],
  [{ options: [{ name: 'size', type: 'float' }] }, 'its option size'],
  [{ messages: { en: { name: 'Countdown' } } }, 'messages.en.rules'],
])('a module with %j is not loaded', (changes, fault) => {
  expect(moduleFault(countdown(changes))).toContain(fault);
});
