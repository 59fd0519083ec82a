import { gomoku } from '../../../src/games/gomoku/index.js';
import { createRandom } from '../../../src/games/random.js';
import {
  fixtureRows,
  randomTable,
  FREESTYLE,
  namesInPos,
  playOn,
  RENJU,
  replay,
  STANDARD,
  withStones,
} from './helpers.js';

test('the default game is freestyle on 15×15', () => {
  expect(gomoku.resolveOptions({})).toEqual(FREESTYLE);
  expect(gomoku.resolveOptions({ size: 9 })).toEqual({ size: 9, variant: 'freestyle' });
});

test.each([FREESTYLE, STANDARD, RENJU])('five in a row wins in $variant', (options) => {
  const table = playOn(withStones(options, 'd4 e5 g7 h8', '', 0), ['f6']);
  expect(gomoku.ending(table)).toEqual({ winner: 0, reason: 'line' });
  expect(table.position.winningLine).toEqual(['d4', 'e5', 'f6', 'g7', 'h8']);
});

test.each([
  [FREESTYLE, 0, 0],
  [FREESTYLE, 1, 1],
  [STANDARD, 0, undefined],
  [STANDARD, 1, undefined],
  [RENJU, 1, 1],
])('six in a row in %j by seat %d has the winner %s', (options, seat, winner) => {
  const row = 'd8 e8 f8 h8 i8';
  const table = playOn(withStones(options, seat === 0 ? row : '', seat === 1 ? row : '', seat), ['g8']);
  expect(gomoku.ending(table)?.winner).toBe(winner);
});

test.each([FREESTYLE, STANDARD, RENJU])('playAll agrees with play on every next move in $variant', ({ variant }) => {
  const random = createRandom(variant);
  const options = { size: 9, variant };
  const outcomes = new Set();
  for (let round = 0; round < 6; round++) {
    const table = randomTable(options, 30 + round, random);
    for (let cell = 0; cell < 81; cell++) {
      const next = [`${'abcdefghi'[cell % 9]}${Math.floor(cell / 9) + 1}`, 'i9'].slice(0, 1 + (cell % 2));
      let expected = null;
      try {
        expected = playOn(table, next);
      } catch (error) {
        outcomes.add(error.code);
      }
      expect(gomoku.board.playAll(replay(options, []), [...table.moves.map(({ move }) => move), ...next])).toEqual(
        expected,
      );
    }
  }
  expect(outcomes.has('forbidden-move')).toBe(variant === 'renju');
});

describe('renju', () => {
  test.each([
    ['double-three', 'f8 g8 h6 h7', ['f8 g8 h8', 'h6 h7 h8']],
    ['double-four', 'e8 f8 g8 h5 h6 h7', ['e8 f8 g8 h8', 'h5 h6 h7 h8']],
    ['double-four', 'e8 g8 i8 k8', ['e8 g8 h8 i8', 'g8 h8 i8 k8']],
    ['overline', 'e8 f8 g8 i8 j8', ['e8 f8 g8 h8 i8 j8']],
  ])('refuses black the %s after %s, and allows it to white', (reason, stones, lines) => {
    expect(() => playOn(withStones(RENJU, stones, '', 0), ['h8'])).toThrow(
      expect.objectContaining({
        code: 'forbidden-move',
        facts: { move: 'h8', reason, lines: lines.map((line) => line.split(' ')) },
      }),
    );
    expect(playOn(withStones(RENJU, '', stones, 1), ['h8']).moves.at(-1)).toEqual({ seat: 1, move: 'h8' });
  });

  test('a five outranks a foul', () => {
    const table = playOn(withStones(RENJU, 'd8 e8 f8 g8 h6 h7 g7 f6', '', 0), ['h8']);
    expect(gomoku.ending(table)?.winner).toBe(0);
  });

  test('lists exactly the known forbidden cells', () => {
    const rows = fixtureRows('renju-forbidden.jsonl');
    expect(rows).toHaveLength(100);
    for (const { pos, forbidden } of rows) {
      // The positions are random, so some of their own moves are fouls: only the last is played under renju.
      const names = namesInPos(pos);
      const before = replay(FREESTYLE, names.slice(0, -1));
      const table = playOn({ ...before, options: RENJU }, names.slice(-1));
      expect({ pos, forbidden: table.position.forbidden.toSorted() }).toEqual({ pos, forbidden: forbidden.toSorted() });
    }
  });
});
