import { creditOutages } from '../../src/play/clock.js';
import { runOutOfTime } from '../../src/play/endings.js';
import { momentAt, newGame } from '../support/core.js';

const SECOND = 1000;
const onClock = (perMoveSeconds, more = {}) =>
  newGame({ type: 'gomoku', setup: { clock: { perMoveSeconds } }, ...more });
const outages = (spans) => spans.map(([from, to]) => ({ from: from * SECOND, to: to * SECOND }));

test.each([
  ['one before the turn gives nothing', 300, [[-20, -10]], 300],
  ['one after the deadline gives nothing', 300, [[301, 400]], 300],
  ['one within the turn is given back', 300, [[10, 30]], 320],
  ['only the part within the turn is given back', 300, [[-10, 30]], 330],
  [
    'several add up',
    300,
    [
      [10, 30],
      [310, 400],
    ],
    460,
  ],
  ['one over the deadline leaves a minute to recover', 300, [[299, 1000]], 1060],
  ['or the whole allowance, if that is less', 5, [[4, 100]], 105],
])('outages: %s', (_name, seconds, spans, deadline) => {
  const once = creditOutages(onClock(seconds), outages(spans), momentAt(2000 * SECOND));
  expect([once.timer!.deadline / SECOND, once.version]).toEqual([deadline, 1]);
  expect(creditOutages(once, outages(spans), momentAt(3000 * SECOND))).toBe(once);
});

test('a computer never loses on time', () => {
  const game = {
    ...onClock(5, { players: [{ computer: 'easy' }, { id: 'ann' }] }),
    hasMoved: [true, true] as [boolean, boolean],
  };
  expect(game.timer!.deadline).toBe(momentAt(0).limits.idleMs);
  expect(runOutOfTime(game, momentAt(1e9)).game.result).toEqual({ winner: null, reason: 'aborted' });
});
