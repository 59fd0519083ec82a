import { Engine } from '../../../src/games/gomoku/engine/engine.js';
import { offeredStone } from '../../../src/games/gomoku/openings.js';
import { bookStone } from '../../../src/games/gomoku/swap2-book.js';
import { createRandom } from '../../../src/games/random.js';
import { FREESTYLE, RENJU, STANDARD } from './helpers.js';

const engine = new Engine();

function offer(options, random, given = []) {
  const stones = [...given];
  engine.forget(16);
  engine.setUp(options, stones);
  while (stones.length < 3) {
    stones.push(offeredStone(engine, { options, stones, toPlace: 3 - stones.length }, 2000, random));
    engine.play(stones.at(-1));
  }
  return stones;
}

test.each([FREESTYLE, STANDARD])('offers in $variant vary, and a short search finds them even', (options) => {
  const random = createRandom('offers');
  const offers = Array.from({ length: 20 }, () => {
    const stones = offer(options, random);
    return { stones, lead: Math.abs(engine.search({ positions: 10_000 }, { thorough: true })[0].score) };
  });
  expect(new Set(offers.map(({ stones }) => String(stones))).size).toBeGreaterThan(17);
  expect(offers.reduce((sum, { lead }) => sum + lead, 0) / offers.length).toBeLessThan(40);
});

test.each([
  ['renju', RENJU, []],
  ['another size', { ...FREESTYLE, size: 9 }, []],
  ['stones that were set', FREESTYLE, [0, 224]],
])('three stones are offered without the book for %s', (_name, options, given) => {
  const random = createRandom('no book');
  expect(bookStone(options, given, random)).toBeUndefined();
  expect(new Set(offer(options, random, given)).size).toBe(3);
});
