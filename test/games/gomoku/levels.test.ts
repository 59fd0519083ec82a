import { cellName, emptyCells, withMark } from '../../../src/games/board/cells.js';
import { runsThrough } from '../../../src/games/board/lines.js';
import { gomoku } from '../../../src/games/gomoku/index.js';
import { VARIANTS } from '../../../src/games/gomoku/options.js';
import { createRandom } from '../../../src/games/random.js';
import { LEVELS } from '../../../src/games/module.js';
import {
  analyse,
  choose,
  FREESTYLE,
  legalMoves,
  namesInPos,
  playOn,
  randomTable,
  RENJU,
  replay,
  seenOf,
  STANDARD,
  toolsFor,
  withStones,
} from './helpers.js';

function playGame(options, levels, seed) {
  let table = replay(options, []);
  while (!gomoku.ending(table)) {
    table = playOn(table, [choose(table, levels[gomoku.turn(table)], `${seed} ${table.moves.length}`, 5)]);
  }
  return table;
}

describe.each(LEVELS)('%s', (level) => {
  test('takes a win before it blocks one', () => {
    expect(choose(withStones(FREESTYLE, 'd8 e8 g8 h8', 'd4 e4 f4 g4', 0), level)).toBe('f8');
  });

  test('blocks a four', () => {
    expect(choose(withStones(FREESTYLE, 'c4 h8 i8 j8', 'd4 e4 f4 g4', 0), level)).toBe('h4');
  });

  test('knows that six is not five in standard', () => {
    expect(choose(withStones(STANDARD, 'd8 e8 f8 h8 i8 c4', 'd4 e4 f4 g4', 0), level)).toBe('h4');
  });

  test('plays elsewhere when its only defence is forbidden', () => {
    const table = withStones(RENJU, 'f8 g8 h6 h7 m13', 'i9 j10 k11 l12', 0);
    expect(table.position.forbidden).toEqual(['h8']);
    expect(legalMoves(table)).toContain(choose(table, level));
  });

  test('varies its games', () => {
    const games = [1, 2, 3, 4, 5, 6].map((seed) => {
      let table = replay(FREESTYLE, ['h8']);
      for (let move = 0; move < 5; move++) table = playOn(table, [choose(table, level, `${seed} ${move}`)]);
      return table.position.cells;
    });
    expect(new Set(games).size).toBeGreaterThanOrEqual(4);
  });

  test.each(VARIANTS)('finishes a legal game of %s on 5×5 and 7×7', (variant) => {
    for (const size of [5, 7])
      expect(gomoku.ending(playGame({ size, variant }, [level, level], 'small'))).not.toBeNull();
  });
});

test.each(VARIANTS)('every level moves legally in crowded %s positions', (variant) => {
  const random = createRandom(variant);
  for (const [size, stones] of [
    [5, 24],
    [6, 30],
    [9, 50],
    [15, 90],
    [16, 250],
    [17, 60],
    [26, 200],
    [26, 660],
  ]) {
    const table = randomTable({ size, variant }, stones, random);
    for (const level of LEVELS) expect(legalMoves(table)).toContain(choose(table, level));
  }
});

test.each([1, 2, 3])('level %d beats the one below it', (index) => {
  let wins = 0;
  for (let game = 0; game < 10; game++) {
    const levels = [LEVELS[index], LEVELS[index - 1]];
    const table = playGame(FREESTYLE, game % 2 === 0 ? levels : levels.toReversed(), game);
    if (gomoku.ending(table).winner === game % 2) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(7);
});

test('a beginner beats easy', () => {
  const random = createRandom('beginner');
  // Takes a win, blocks three or more in a row, and else lengthens its own rows. It never looks ahead.
  function beginnerMove(table) {
    const runsAt = (cell, mark) =>
      runsThrough(withMark(table.position.cells, cell, mark), 9, cell).map((run) => run.length);
    const worthOf = (cell) => {
      const own = runsAt(cell, 'x');
      const blocked = Math.max(...runsAt(cell, 'o'));
      if (Math.max(...own) >= 5) return 1000;
      return (
        (blocked >= 5 ? 500 : blocked === 4 ? 14 : 0) +
        own.reduce((sum, length) => sum + (length - 1) ** 2, random.next())
      );
    };
    const rated = emptyCells(table.position.cells).map((cell) => ({ cell, worth: worthOf(cell) }));
    return cellName(rated.reduce((best, each) => (each.worth > best.worth ? each : best)).cell, 9);
  }
  let lead = 0;
  for (let game = 0; game < 20; game++) {
    let table = replay({ size: 9, variant: 'freestyle' }, ['e5']);
    while (!gomoku.ending(table)) {
      table = playOn(table, [
        gomoku.turn(table) === 0 ? beginnerMove(table) : choose(table, 'easy', `${game} ${table.moves.length}`),
      ]);
    }
    lead += [1, -1][gomoku.ending(table).winner] ?? 0;
  }
  expect(lead).toBeGreaterThan(0);
});

test('a seeded choice does not depend on the clock or on earlier searches', () => {
  const table = replay(FREESTYLE, namesInPos('f7h11k8l8i11'));
  const think = () => ({ move: choose(table, 'master'), analysis: analyse(table, 20) });
  const first = think();
  analyse(playOn(table, [first.move]));
  choose(replay({ size: 20, variant: 'renju' }, ['j10']), 'master');
  expect(think()).toEqual(first);
  const racing = { ...toolsFor('test', 10, true), now: () => Math.random() * 1e6 };
  expect(gomoku.choose(seenOf(table), 1, 'master', racing).move).toBe(first.move);
});

test('master answers a forced move at once, a decided one soon, and an open one within its time', () => {
  const timeFor = (table) => {
    let time = 0;
    gomoku.choose(seenOf(table), 0, 'master', { ...toolsFor('test', 200, false), now: () => time++ });
    return time;
  };
  expect(timeFor(withStones(FREESTYLE, 'c4', 'd4 e4 f4 g4', 0))).toBeLessThan(5);
  const decided = timeFor(replay(FREESTYLE, namesInPos('h8a1i9a15')));
  const open = ['d8g8j7j10', 'e2d2h1g3', 'e8d12a8f10', 'g4k5l6j5'].map((pos) =>
    timeFor(replay(FREESTYLE, namesInPos(pos))),
  );
  expect(decided).toBeLessThan(40);
  expect(Math.max(...open)).toBeGreaterThan(60);
  expect(Math.max(...open)).toBeLessThan(205);
});
