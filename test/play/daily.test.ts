import { currentStreak, NO_STREAK, streakAfter } from '../../src/features/dailies/streaks.js';
import { holdsPuzzle } from '../../src/features/dailies/secrecy.js';

test('a streak grows by the day, once a day, and is lost by a gap or a failure', () => {
  const met = (...dates) => dates.reduce((streak, date) => streakAfter(streak, date, true), NO_STREAK);
  const streak = met('2027-02-27', '2027-02-28', '2027-02-28', '2027-03-01');
  expect(['2027-03-01', '2027-03-02', '2027-03-03'].map((today) => currentStreak(streak, today).current)).toEqual([
    3, 3, 0,
  ]);
  expect(currentStreak(streakAfter(streak, '2027-03-02', false), '2027-03-02')).toEqual({ current: 0, best: 3 });
  expect(currentStreak(streakAfter(streak, '2027-03-05', true), '2027-03-05')).toEqual({ current: 1, best: 3 });
});

test('a puzzle is known when turned, shifted, recoloured or played on, and another position is not taken for it', () => {
  const puzzle = ['.......', '.xo....', '..xxo..', '.o.xo..', '..ox...', '.x..o..', '.......'];
  const turned = [...puzzle[0]].map((_, column) =>
    puzzle
      .map((row) => row[column])
      .reverse()
      .join(''),
  );
  const shifted = ['.........', 'x........', ...puzzle.map((row) => `..${row}`)];
  const recoloured = puzzle.map((row) => row.replace(/[xo]/g, (mark) => (mark === 'x' ? 'o' : 'x')));
  const other = ['xo.....', 'ox.....', 'xo..xo.', '....ox.', '....xo.', '.......', '.......'];
  expect([turned, shifted, recoloured, other].map((position) => holdsPuzzle(position, puzzle))).toEqual([
    true,
    true,
    true,
    false,
  ]);
});
