import { adaptiveRating, withAdaptiveGame } from '../../src/core/play/adaptive.js';

const scale = {
  points: [
    [0, 200],
    [1, 2700],
  ],
  levels: { easy: 500, medium: 1300, hard: 2000, master: 2700 },
};

/** The ratings that somebody meets who always takes exactly the points that Elo expects. */
function career(strength) {
  let history = [];
  for (let game = 0; game < 20; game++) {
    const rating = adaptiveRating(scale, history);
    history = withAdaptiveGame(history, rating, 1 / (1 + 10 ** ((rating - strength) / 400)));
  }
  return history.map(([rating]) => rating);
}

test.each([200, 900, 1600, 2300, 2700])('somebody of %d meets their match, even at an end of the dial', (strength) => {
  expect(Math.abs(career(strength).at(-1) - strength)).toBeLessThanOrEqual(30);
});

test('somebody beyond the dial meets its very end', () => {
  expect([career(-200).at(-1), career(3000).at(-1)]).toEqual([200, 2700]);
});

test('it starts as easy, and rises by 400 at most', () => {
  expect(career(3000).slice(0, 3)).toEqual([500, 900, 1300]);
});
