import { eloOf, standingOf } from '../../../scripts/engine/elo.js';
import { playGame } from '../../../scripts/train/self-play.js';
import { Engine } from '../../../src/games/gomoku/engine/engine.js';
import { gomoku } from '../../../src/games/gomoku/index.js';
import { cellName } from '../../../src/games/board/cells.js';
import { createRandom } from '../../../src/games/random.js';
import { RENJU, replay } from './helpers.js';

test('a training game is legal, and records its result and a verdict for each move', () => {
  const engine = new Engine();
  const game = playGame([engine, engine], {
    options: RENJU,
    opening: [112, 0],
    positions: 500,
    slips: createRandom('slips'),
  });
  const table = replay(
    RENJU,
    game.moves.map((cell) => cellName(cell, 15)),
  );
  expect(game.result).toBe(1 - gomoku.ending(table).winner);
  expect(game.verdicts).toHaveLength(game.moves.length - 2);
});

test('three points in four are 191 Elo', () => {
  expect(eloOf(0.75)).toBeCloseTo(190.8, 1);
});

test('a clean sweep of 100 games has the Wilson bound', () => {
  expect(standingOf(Array(50).fill(1))).toEqual({ share: 1, low: expect.closeTo(0.963, 3), high: 1 });
});

test('pairs that are won or lost whole count as one game each', () => {
  const { low, high } = standingOf(Array.from({ length: 100 }, (_, index) => index % 2));
  expect([low, high]).toEqual([expect.closeTo(0.404, 3), expect.closeTo(0.596, 3)]);
});
