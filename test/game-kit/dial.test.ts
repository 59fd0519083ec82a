import { checkRung, fitDial, rungsOf, tapered } from '../../src/game-kit/trials/dial-matches.js';
import { ratingRange, settingFor } from '../../src/games/dial.js';
import { countdown } from './countdown.js';

const trueRating = (setting: number) => 800 + 500 * setting + 900 * setting ** 2;
const LEVELS = { easy: 950, medium: 1300, hard: 1750, master: 2200 };

/** Each side names a number. With Gumbel noise on the ratings, the higher one wins exactly as Elo says. */
const performing = (rating: number, random) => ({
  move: `${rating - (400 / Math.LN10) * Math.log(-Math.log(random.next()))}`,
});
const rules = countdown({
  play: ({ position }, move) => ({ position, move }),
  ending: ({ moves }) =>
    moves.length < 2 ? null : { reason: 'zero', winner: Number(+moves[1].move > +moves[0].move) },
  choose: (_seen, _seat, level, { random }) => performing(LEVELS[level], random),
  dial: { choose: (_seen, _seat, setting, { random }) => performing(trueRating(setting), random) },
});
const arena = { rules, options: {}, dictionaries: {} };

test('the fit finds ratings that are known', () => {
  const { scale } = [...fitDial(arena, { games: 8000, taper: 2, seed: 'test' })].at(-1);
  expect(scale.levels.medium).toBe(1300);
  const errors = [
    ...scale.points.map(([setting, rating]) => rating - trueRating(setting)),
    ...Object.entries(LEVELS).map(([level, rating]) => scale.levels[level] - rating),
  ];
  expect(Math.max(...errors.map(Math.abs))).toBeLessThan(100);
  expect(rungsOf(scale).filter((low) => !checkRung(arena, scale, low, 1000, 'test').holds)).toEqual([]);
});

test.each([
  [0, [1, 10 ** -0.25, 10 ** -0.5, 10 ** -0.75, 0.1]],
  [50, [1, 1, 1, 10 ** -0.5, 0.1]],
])('games tapered by 10 from %d percent thin out as %j', (taperFrom, expected) => {
  const places = Array.from({ length: 200_000 }, (_, at) => tapered((at + 0.5) / 200_000, { taper: 10, taperFrom }));
  const counts = [0.002, 0.25, 0.5, 0.75, 0.998].map(
    (at) => places.filter((place) => Math.abs(place - at) < 0.002).length,
  );
  expect(counts.map((count) => count / counts[0])).toEqual(expected.map((share) => expect.closeTo(share, 1)));
  expect(places.at(-1)).toBeCloseTo(1, 3);
});

const scale: any = {
  points: [
    [0, 800],
    [0.5, 1000],
    [1, 1400],
  ],
};

test('the check fails a scale that is wrong', () => {
  expect(checkRung(arena, scale, 800, 400, 'test').holds).toBe(false);
  expect(rungsOf(scale)).toEqual([800, 1000, 1200]);
});

test('settings and ratings convert both ways, and stop at the ends', () => {
  expect([0, 800, 900, 1200, 1400, 3000].map((rating) => settingFor(scale, rating))).toEqual([0, 0, 0.25, 0.75, 1, 1]);
  expect(ratingRange(scale)).toEqual({ min: 800, max: 1400 });
});
