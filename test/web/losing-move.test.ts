import { findLosingMove } from '../../src/web/review/losing-move.js';

test.each([
  ['the move that turns a draw into a loss', [0.5, 0.5, 1, 1, 1, 1], 1, 1],
  ['a slip that was forgiven is passed over', [0.5, 0, 0.5, 0.5, 0.5, 0, 0], 0, 4],
  ['a loss that the search sees one move late', [0.5, 0.5, 0.5, 0.45, 0, 0, 0], 0, 2],
  ['a larger slip that still left the loser ahead is passed over', [1, 0.8, 0.6, 0.6, 0.3, 0.3, 0.2, 0.1], 0, 2],
  ['the last move before resigning', [0.5, 0.5, 0.6, 0.02], 0, 2],
  ['the last hope of a side that was behind all along', [0.9, 0.9, 0.9, 0.9, 1, 1, 1], 1, 3],
  ['none when an even game is resigned', [0.5, 0.55, 0.5, 0.45], 0, undefined],
  ['none when the loser never had a chance', [1, 1, 1, 1], 1, undefined],
])('%s', (_name, chances, loser: any, expected) => {
  expect(findLosingMove(chances, loser, () => false)).toBe(expected);
});

test('the move that the analysis itself prefers is never blamed', () => {
  expect(findLosingMove([0.5, 0.5, 0.6, 0.02], 0, (move) => move === 2)).toBe(0);
  expect(findLosingMove([0.5, 0.5, 0.6, 0.02], 0, (move) => move % 2 === 0)).toBeUndefined();
});
