import { NEWCOMER, ratingAfter } from '../../src/play/rating.js';

test("Glicko-2 gives the example in Glickman's paper", () => {
  const rated = (rating, deviation) => ({ ...NEWCOMER, rating, deviation });
  const after = ratingAfter(rated(1500, 200), [
    { opponent: rated(1400, 30), points: 1 },
    { opponent: rated(1550, 100), points: 0 },
    { opponent: rated(1700, 300), points: 0 },
  ]);
  // The paper rounds as it goes, so its last digit may be one off.
  expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.01);
  expect(Math.abs(after.deviation - 151.52)).toBeLessThan(0.01);
  expect(Math.abs(after.volatility - 0.05999)).toBeLessThan(0.00001);
});
