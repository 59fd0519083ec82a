import { creditOutages } from '../../src/core/play/clock.js';
import { runOutOfTime } from '../../src/core/play/endings.js';
import { makeMove } from '../../src/core/play/moves.js';
import { askUndo } from '../../src/core/play/offers.js';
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
  const once = creditOutages(onClock(seconds), { ...momentAt(2000 * SECOND), outages: outages(spans) });
  expect([once.timer!.deadline / SECOND, once.version]).toEqual([deadline, 1]);
  expect(creditOutages(once, { ...momentAt(3000 * SECOND), outages: outages(spans) })).toBe(once);
});

test('a computer never loses on time', () => {
  const game = {
    ...onClock(5, { players: [{ computer: 'easy' }, { id: 'ann' }] }),
    hasMoved: [true, true] as [boolean, boolean],
  };
  expect(game.timer!.deadline).toBe(momentAt(0).limits.idleMs);
  expect(runOutOfTime(game, momentAt(1e9)).game.result).toMatchObject({ winner: null, reason: 'aborted' });
});

describe('a time bank', () => {
  const banked = () =>
    newGame({ type: 'gomoku', setup: { clock: { perMoveSeconds: 60, initialSeconds: 60, incrementSeconds: 5 } } });

  test("pays for a move's time, but not for the service's delay, and gains the increment", () => {
    const first = makeMove(banked(), 0, { move: 'h8' }, { ...momentAt(22 * SECOND), delayMs: 2 * SECOND }).game;
    expect([first.banks, first.timer!.deadline]).toEqual([[45 * SECOND, 60 * SECOND], 82 * SECOND]);
    const second = makeMove(first, 1, { move: 'h9' }, momentAt(32 * SECOND)).game;
    expect([second.banks, second.timer!.deadline]).toEqual([[45 * SECOND, 55 * SECOND], 77 * SECOND]);
  });

  test('does not pay for an outage', () => {
    const moved = makeMove(banked(), 0, { move: 'h8' }, { ...momentAt(50 * SECOND), outages: outages([[0, 40]]) }).game;
    expect(moved.banks![0]).toBe(55 * SECOND);
  });

  test('is not refilled by an undo', () => {
    const moved = makeMove(banked(), 0, { move: 'h8' }, momentAt(20 * SECOND)).game;
    const undone = askUndo(askUndo(moved, 0, momentAt(21 * SECOND)).game, 1, momentAt(30 * SECOND)).game;
    expect(undone.banks).toEqual([40 * SECOND, 50 * SECOND]);
  });
});
