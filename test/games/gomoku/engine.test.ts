import { cellName, cellNumber, EMPTY, emptyCells, MARKS, withMark } from '../../../src/games/board/cells.js';
import { runsThrough } from '../../../src/games/board/lines.js';
import { Engine } from '../../../src/games/gomoku/engine/engine.js';
import { networkFor } from '../../../src/games/gomoku/engine/networks.js';
import { gomoku } from '../../../src/games/gomoku/index.js';
import { runWins, VARIANTS } from '../../../src/games/gomoku/options.js';
import { forbiddenCells } from '../../../src/games/gomoku/renju.js';
import { createRandom } from '../../../src/games/random.js';
import { fixtureRows, FREESTYLE, parsePos, playOn, randomTable, RENJU, replay } from './helpers.js';

const engine = new Engine();
const cellsOf = ({ moves, options }) => moves.map(({ move }) => cellNumber(move, options.size));

/** What a stone at `at` makes of one row, found by trying every continuation. */
function slowPattern(row, at, seat, variant) {
  const mark = MARKS[seat];
  const restricted = variant === 'renju' && seat === 0;
  const run = (line) => {
    let [from, to] = [at, at];
    while (line[from - 1] === mark) from--;
    while (line[to + 1] === mark) to++;
    return to - from + 1;
  };
  const grown = (line) =>
    emptyCells(line)
      .filter((cell) => Math.abs(cell - at) < 5)
      .map((cell) => withMark(line, cell, mark));
  const fives = (line) => grown(line).filter((next) => runWins(run(next), seat, variant)).length;
  const isOpenFour = (line) => run(line) < 5 && fives(line) >= 2 && (!restricted || run(line) === 4);

  const line = withMark(row, at, mark);
  if (runWins(run(line), seat, variant)) return 'five';
  if (run(line) > 5) return restricted ? 'overline' : 'less';
  if (fives(line) >= 2) return isOpenFour(line) ? 'open-four' : 'two-fours';
  if (fives(line) === 1) return 'four';
  return grown(line).some(isOpenFour) ? 'open-three' : 'less';
}

test.each(VARIANTS)('the %s pattern tables agree with a slow checker', (variant) => {
  const random = createRandom(variant);
  const met = new Set();
  const wrong = [];
  for (let round = 0; round < 500; round++) {
    const size = 5 + random.below(10);
    const marks = random.pick(['....xxxo', '....ooox', '..xx', '..oo']);
    const row = Array.from({ length: size }, () => random.pick([...marks])).join('');
    const direction = round % 4;
    const cellAt = (at) => [at, at * size, at * (size + 1), (at + 1) * (size - 1)][direction];
    engine.setUp({ size, variant });
    [...row].forEach((mark, at) => mark !== EMPTY && engine.play(cellAt(at), MARKS.indexOf(mark)));
    for (const at of emptyCells(row)) {
      for (const seat of [0, 1]) {
        const fast = engine.patternsAt(cellAt(at), seat)[direction].replace(/^(nothing|two|open-two|three)$/, 'less');
        met.add(fast);
        if (fast !== slowPattern(row, at, seat, variant)) wrong.push({ row, at, seat, fast });
      }
    }
  }
  expect(wrong).toEqual([]);
  expect(met.size).toBe(variant === 'renju' ? 7 : 5);
});

test('the engine forbids exactly the known cells', () => {
  for (const { pos, forbidden } of fixtureRows('renju-forbidden.jsonl')) {
    const moves = parsePos(pos, 15);
    engine.setUp(RENJU, moves);
    const found = emptyCells(EMPTY.repeat(225)).filter((cell) => !moves.includes(cell) && engine.isForbidden(cell));
    expect(new Set(found)).toEqual(new Set(forbidden.map((name) => cellNumber(name, 15))));
  }
});

test('the engine and the rules agree on fouls and fives where black is dense', () => {
  const random = createRandom('fouls');
  let fouls = 0;
  for (let round = 0; round < 150; round++) {
    const size = 7 + random.below(6);
    const cells = Array.from({ length: size * size }, () => random.pick([...'...........xxxxo'])).join('');
    engine.setUp({ size, variant: 'renju' });
    [...cells].forEach((mark, cell) => mark !== EMPTY && engine.play(cell, MARKS.indexOf(mark)));
    engine.giveTurnTo(0);
    const forbidden = forbiddenCells(cells, size);
    fouls += forbidden.length;
    const makesFive = (cell) => runsThrough(withMark(cells, cell, 'x'), size, cell).some((run) => run.length === 5);
    expect(emptyCells(cells).filter((cell) => engine.isForbidden(cell))).toEqual(forbidden);
    expect(emptyCells(cells).filter((cell) => engine.makesFive(cell))).toEqual(emptyCells(cells).filter(makesFive));
  }
  expect(fouls).toBeGreaterThan(300);
});

test('an evaluation is the same after a search, in a mirror, and with the moves in another order', () => {
  const random = createRandom('evaluation');
  const seen = new Set();
  for (let round = 0; round < 20; round++) {
    const moves = cellsOf(randomTable(FREESTYLE, 20, random, 10));
    const evaluationOf = (cells) => {
      engine.setUp(FREESTYLE, cells);
      return engine.evaluate();
    };
    const evaluation = evaluationOf(moves);
    seen.add(evaluation);
    engine.search({ positions: 2000 });
    expect(engine.evaluate()).toBe(evaluation);
    expect(evaluationOf(moves.map((cell) => 224 - cell))).toBe(evaluation);
    expect(evaluationOf(moves.map((cell) => (cell % 15) * 15 + Math.floor(cell / 15)))).toBe(evaluation);
    expect(evaluationOf([...moves.slice(10), ...moves.slice(0, 10)])).toBe(evaluation);
  }
  expect(seen.size).toBeGreaterThan(10);
});

test('a search stops by the clock that it is given, and does not grow its memory', () => {
  engine.forget();
  engine.setUp(FREESTYLE, parsePos('f4h5i3', 15));
  const bytes = engine.kernel.memory.buffer.byteLength;
  let time = 0;
  engine.search({ ms: 100, now: () => time++ }, { thorough: true });
  expect(time).toBeGreaterThanOrEqual(100);
  expect(time).toBeLessThan(104);
  expect(engine.kernel.memory.buffer.byteLength).toBe(bytes);
});

test('each rule has its own network, whatever the engine played before', () => {
  const moves = parsePos('h8i9g7i7j8', 15);
  const opinionOf = (judge, variant) => {
    judge.forget();
    judge.setUp({ size: 15, variant }, moves);
    return [judge.evaluate(), judge.search({ positions: 500 })];
  };
  const alone = Object.fromEntries(VARIANTS.map((each) => [each, opinionOf(new Engine(() => networkFor(each)), each)]));
  for (const variant of [...VARIANTS, ...VARIANTS.toReversed(), 'renju']) {
    expect(opinionOf(engine, variant)).toEqual(alone[variant]);
  }
  expect(opinionOf(new Engine(() => networkFor('freestyle')), 'standard')).not.toEqual(alone.standard);
});

test('the shortest search sees white’s fours that set up a foul and then force it', () => {
  const moves = parsePos('e11g10d13g11d11g12g13e10d9g9g8d10f10f11c10h11e8b11f8d8h13f13i10h9i8h8h10i9j9h7j10', 15);
  engine.forget();
  engine.setUp(RENJU, moves);
  const [{ cell, score }] = engine.search({ positions: 1 });
  expect(engine.isDecisive(score) && score > 0).toBe(true);
  const names = [...moves, ...engine.expectedLine(cell)].map((each) => cellName(each, 15));
  const table = replay(RENJU, names);
  const unblocked = table.position.forbidden.map((name) => gomoku.ending(playOn(table, ['o15', name]))?.winner);
  expect(unblocked).toContain(1);
});

test('weights of the wrong length are refused', () => {
  expect(() => new Engine(() => new Uint8Array(10)).setUp(FREESTYLE)).toThrow('do not fit');
  expect(() => new Engine(() => networkFor('freestyle')).setUp(RENJU)).toThrow('do not fit');
});
