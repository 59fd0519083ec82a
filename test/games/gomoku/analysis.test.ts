import { cellName } from '../../../src/games/board/cells.js';
import { gomoku } from '../../../src/games/gomoku/index.js';
import { VARIANTS } from '../../../src/games/gomoku/options.js';
import { engineFor } from '../../../src/games/gomoku/thinking.js';
import { createRandom } from '../../../src/games/random.js';
import {
  analyse,
  choose,
  fixtureRows,
  FREESTYLE,
  legalMoves,
  namesInPos,
  parsePos,
  playOn,
  randomTable,
  RENJU,
  replay,
  withStones,
} from './helpers.js';
import { foulWinHolds } from './slow-solver.js';

function expectSound(table, { best, forcedWin, proved }) {
  if (forcedWin) expect(proved).toBe(true);
  expect(best.length).toBeGreaterThan(0);
  expect(best.length).toBeLessThanOrEqual(3);
  expect(new Set(best.map(({ move }) => move)).size).toBe(best.length);
  const chances = best.map(({ winChance }) => winChance);
  expect(chances).toEqual(chances.toSorted((one, other) => other - one));
  for (const { move, line, winChance } of best) {
    expect(line[0]).toBe(move);
    expect(() => playOn(table, line)).not.toThrow();
    expect(Math.abs(winChance - 0.5)).toBeLessThanOrEqual(0.5);
  }
  if (forcedWin) expect(gomoku.ending(playOn(table, forcedWin.line))?.winner).toBe(forcedWin.seat);
}

/** Whether the seat wins against every defence, by trying every move. */
function winsByForce(table, seat, known = new Map()) {
  const outcome = gomoku.ending(table);
  if (outcome) return outcome.winner === seat;
  const { cells } = table.position;
  if (!known.has(cells)) {
    const wins = (move) => winsByForce(playOn(table, [move]), seat, known);
    known.set(cells, gomoku.turn(table) === seat ? legalMoves(table).some(wins) : legalMoves(table).every(wins));
  }
  return known.get(cells);
}

test('an open position has three moves with lines, and no forced win', () => {
  for (const table of [replay(FREESTYLE, []), replay(FREESTYLE, namesInPos('f4h5i3'))]) {
    const analysis = analyse(table);
    expectSound(table, analysis);
    expect(analysis.best).toHaveLength(3);
    expect(analysis.best[0].line.length).toBeGreaterThan(2);
    expect(analysis).not.toHaveProperty('forcedWin');
  }
});

test('proves the known wins', () => {
  const rows = fixtureRows('gomoku-wins.jsonl');
  const proved = rows.filter(({ pos }) => {
    const table = replay(FREESTYLE, namesInPos(pos));
    const analysis = analyse(table, 200);
    expectSound(table, analysis);
    return analysis.forcedWin?.seat === gomoku.turn(table) && analysis.best[0].winChance === 1;
  });
  expect(proved.length / rows.length).toBeGreaterThanOrEqual(0.95);
});

test('master turns a proved win into a win, against itself', () => {
  for (const { pos } of fixtureRows('gomoku-wins.jsonl').filter((_, index) => index % 8 === 0)) {
    let table = replay(FREESTYLE, namesInPos(pos));
    const seat = gomoku.turn(table);
    while (!gomoku.ending(table)) table = playOn(table, [choose(table, 'master', 'test', 100)]);
    expect(gomoku.ending(table).winner).toBe(seat);
  }
});

test('a lost position names the other seat, in a line that starts with the loser', () => {
  const table = withStones(FREESTYLE, 'f8 g8 h8 h6 h7', '', 1);
  const analysis = analyse(table);
  expectSound(table, analysis);
  expect(analysis.forcedWin.seat).toBe(0);
  expect(analysis.forcedWin.line).toHaveLength(4);
  expect(analysis.best[0].winChance).toBe(0);
});

test('white wins in renju by a four that black may not block', () => {
  const stones = ['f8 g8 h6 h7 m13', 'j10 k11 l12', 1];
  expect(analyse(withStones(RENJU, ...stones)).forcedWin).toEqual({ seat: 1, line: ['i9', expect.any(String), 'h8'] });
  expect(analyse(withStones(FREESTYLE, ...stones)).forcedWin?.seat).not.toBe(1);
});

describe('renju wins by foul', () => {
  const rows = fixtureRows('renju-wins.jsonl');

  test('are proved, even where the search favours black', () => {
    for (const { pos } of [...rows.slice(0, 4), rows.at(-1)]) {
      const table = replay(RENJU, namesInPos(pos));
      const analysis = analyse(table, 300);
      expectSound(table, analysis);
      expect([pos, analysis.forcedWin?.seat]).toEqual([pos, 1]);
    }
  });

  test('stand up to every defence, by the rules alone', () => {
    for (const { pos } of rows.filter(({ line }) => namesInPos(line).length <= 5)) {
      expect([pos, foulWinHolds(parsePos(pos, 15))]).toEqual([pos, true]);
    }
  });

  test('are not claimed where the same stones are no foul', () => {
    const table = replay(FREESTYLE, namesInPos(rows.at(-1).pos));
    expect(analyse(table, 100).forcedWin?.seat).not.toBe(1);
  });
});

test('a board where nobody can win is even', () => {
  const table = replay({ size: 5, variant: 'freestyle' }, namesInPos('a1b1c2d2e3a3b4c4d5e5c3b2'));
  expect(Math.abs(analyse(table).best[0].winChance - 0.5)).toBeLessThan(0.1);
});

describe.each(VARIANTS)('%s', (variant) => {
  test('every claimed win in an endgame stands up to a search of all moves', () => {
    const random = createRandom(`endgame ${variant}`);
    let claims = 0;
    for (let round = 0; round < 40; round++) {
      const table = randomTable({ size: 7, variant }, 41 + (round % 2), random);
      const analysis = analyse(table, 10);
      expectSound(table, analysis);
      if (!analysis.forcedWin) continue;
      claims++;
      expect(winsByForce(table, analysis.forcedWin.seat)).toBe(true);
    }
    expect(claims).toBeGreaterThan(5);
  });

  test('lines are legal in random positions of any size', () => {
    const random = createRandom(`lines ${variant}`);
    for (const size of [5, 6, 8, 11, 15, 16, 17, 20, 26]) {
      for (const share of [0.2, 0.4, 0.9]) {
        const width = Math.min(size, 12);
        const table = randomTable({ size, variant }, Math.floor(share * width ** 2), random, width);
        expectSound(table, analyse(table, 10));
      }
    }
  });
});

test.each(VARIANTS)('in %s, a win by fours is a line of forced moves to five, however long', (variant) => {
  const [options, random] = [{ size: 15, variant }, createRandom(`chains ${variant}`)];
  let longest = 0;
  for (let count = 0; count < 150; count++) {
    const table = randomTable(options, 60 + random.below(30), random);
    if (gomoku.ending(table)) continue;
    const [engine, seat] = [engineFor(table), table.moves.length % 2];
    const line = engine.proveByFours(seat, { positions: 20_000 });
    if (!line) continue;
    const names = line.map((cell) => cellName(cell, 15));
    expect(gomoku.ending(playOn(table, names))).toMatchObject({ winner: seat });
    // Had the defender passed at any turn, the attacker would have had five.
    for (const [ply, cell] of line.slice(0, -1).entries()) {
      engine.play(cell, (seat + ply) % 2);
      engine.giveTurnTo(seat);
      if (ply % 2 === 0) expect(engine.proveByFours(seat, { positions: 1 })).toHaveLength(1);
    }
    longest = Math.max(longest, line.length);
  }
  expect(longest).toBeGreaterThan(9);
});
