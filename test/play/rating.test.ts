import {
  afterIdling,
  fixedRating,
  glickoAfter,
  isProvisional,
  NEWCOMER,
  ratingAfter,
} from '../../src/features/leaderboards/rules/rating.js';

test("Glicko-2 gives the example in Glickman's paper", () => {
  const rated = (rating, deviation) => ({ ...NEWCOMER, rating, deviation });
  const after = glickoAfter(rated(1500, 200), [
    { opponent: rated(1400, 30), points: 1 },
    { opponent: rated(1550, 100), points: 0 },
    { opponent: rated(1700, 300), points: 0 },
  ]);
  // The paper rounds as it goes, so its last digit may be one off.
  expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.01);
  expect(Math.abs(after.deviation - 151.52)).toBeLessThan(0.01);
  expect(Math.abs(after.volatility - 0.05999)).toBeLessThan(0.00001);
});

const beat = (own, rating, tag) => ratingAfter(own, 1, [{ place: 2, rating: fixedRating(rating), tag }]);

test('a player keeps their true rating against a far weaker opponent', () => {
  let own = { ...NEWCOMER, rating: 1900, deviation: 60 };
  // A true 1900 loses one game in nineteen to a 1400.
  for (let game = 0; game < 190; game++)
    own = ratingAfter(own, game % 19 === 9 ? 3 : 1, [{ place: 2, rating: fixedRating(1400), tag: 'weak' }]);
  expect(Math.abs(own.rating - 1900)).toBeLessThan(15);
  expect(beat(NEWCOMER, 900, 'easy').rating).toBeGreaterThan(1500);
});

test('an idle year takes a deviation from 60 to 110', () => {
  expect(afterIdling({ ...NEWCOMER, deviation: 60 }, 365 * 86_400_000).deviation).toBeCloseTo(110, 0);
});

test('one upset moves a newcomer by their deviation at most, and a run of them goes on moving', () => {
  const lose = (own) => ratingAfter(own, 2, [{ place: 1, rating: fixedRating(480), tag: 'easy' }]);
  expect([lose(NEWCOMER).rating, beat(NEWCOMER, 2700, 'master').rating]).toEqual([1150, 1850]);
  expect(lose(lose(lose(NEWCOMER))).rating).toBeLessThan(600);
});

test('a game of eight moves a rating no further than a duel can', () => {
  const rivals = Array.from({ length: 7 }, (_, seat) => ({ place: 1, rating: fixedRating(480), tag: `easy ${seat}` }));
  expect(ratingAfter(NEWCOMER, 8, rivals).rating).toBe(1150);
});

test('a rating is provisional until it has both games and opponents behind it', () => {
  const after = (tags) => [...tags].reduce((own, tag) => beat(own, 1500, tag), NEWCOMER);
  expect(['abc', 'a'.repeat(20), 'abcabcabca'].map((tags) => isProvisional(after(tags)))).toEqual([true, true, false]);
});

test('in a crowd, ratings follow places, and the middle stays where it was', () => {
  const field = Array.from({ length: 201 }, (_, seat) => ({ place: seat + 1, rating: NEWCOMER, tag: `${seat}` }));
  const after = field.map(
    (own) =>
      ratingAfter(
        own.rating,
        own.place,
        field.filter((each) => each !== own),
      ).rating,
  );
  expect(after).toEqual(after.toSorted((one, other) => other - one));
  expect([after[0]! > 1700, after[100], after[200]! < 1300]).toEqual([true, 1500, true]);
});
