import { coordinatesOf } from '../../../src/games/board/cells.js';
import { ratingRange, settingFor } from '../../../src/games/dial.js';
import { gomoku } from '../../../src/games/gomoku/index.js';
import { VARIANTS } from '../../../src/games/gomoku/options.js';
import { createRandom } from '../../../src/games/random.js';
import { FREESTYLE, legalMoves, playOn, randomTable, replay, seenOf, toolsFor, withStones } from './helpers.js';

const { dial } = gomoku;
const chooseAt = (table, setting, seed) =>
  dial.choose(seenOf(table), gomoku.turn(table), setting, { ...toolsFor(String(seed), 5, false), now: undefined }).move;

function playGame(options, settings, seed, opening = []) {
  let table = replay(options, opening);
  while (!gomoku.ending(table)) {
    table = playOn(table, [chooseAt(table, settings[gomoku.turn(table)], `${seed} ${table.moves.length}`)]);
  }
  return table;
}

describe.each(VARIANTS)('%s', (variant) => {
  test('the scale starts below easy, and is pinned at medium', () => {
    const scale = dial.scale({ size: 15, variant });
    const { easy, medium, hard, master } = scale.levels;
    const ratings = [0, ratingRange(scale).min, easy, medium, hard, master];
    expect(ratings).toEqual([...new Set(ratings)].sort((one, other) => one - other));
    expect(medium).toBe(1300);
  });

  test('every setting moves legally on any board, and never reads the clock', () => {
    const random = createRandom(variant);
    for (const [size, stones] of [
      [5, 0],
      [5, 24],
      [9, 50],
      [15, 1],
      [26, 300],
    ]) {
      const table = randomTable({ size, variant }, stones, random);
      for (const setting of [0, 0.1, 0.3, 0.4, 0.7, 1])
        expect(legalMoves(table)).toContain(chooseAt(table, setting, size));
    }
  });
});

test.each([600, 1000, 1400])('400 points more than %d win most games from even openings', (rating) => {
  const settings = [rating + 400, rating].map((each) => settingFor(dial.scale(FREESTYLE), each));
  let wins = 0;
  for (let game = 0; game < 20; game++) {
    const opening = dial.opening(FREESTYLE, toolsFor(`opening ${game >> 1}`, 0, true));
    const table = playGame(FREESTYLE, game % 2 === 0 ? settings : settings.toReversed(), game, opening);
    if (gomoku.ending(table).winner === game % 2) wins++;
  }
  expect(wins).toBeGreaterThanOrEqual(14);
});

test('a weak setting overlooks a diagonal four more often than a straight one', () => {
  const blocks = (black, white, block) => {
    const table = withStones(FREESTYLE, black, white, 0);
    return Array.from({ length: 300 }, (_, seed) => chooseAt(table, 0, seed)).filter((move) => move === block).length;
  };
  expect(blocks('d4', 'h8 g7 f6 e5', 'i9')).toBeLessThan(blocks('d8', 'h8 g8 f8 e8', 'i8'));
});

test('a weak setting plays among the stones', () => {
  for (const setting of [0, 0.1, 0.2, 0.3]) {
    const stones = playGame(FREESTYLE, [setting, setting], 'near').moves.map(({ move }) => coordinatesOf(move));
    const gaps = stones
      .slice(1)
      .map(({ column, row }, index) =>
        Math.min(
          ...stones
            .slice(0, index + 1)
            .map((other) => Math.max(Math.abs(other.column - column), Math.abs(other.row - row))),
        ),
      );
    expect(Math.max(...gaps)).toBeLessThanOrEqual(2);
  }
});
