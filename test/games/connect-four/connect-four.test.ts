import { PlainBoard, positionWith } from '../../../scripts/bench/connect-four/plain-search.js';
import { afterMove, computer, match, shareOf } from '../../../src/game-kit/trials/match.js';
import { seenAt } from '../../../src/games/turns.js';
import { analyse } from '../../../src/games/connect-four/analysis.js';
import { columnAtLevel } from '../../../src/games/connect-four/dial.js';
import { estimates } from '../../../src/games/connect-four/estimates.js';
import { connectFour } from '../../../src/games/connect-four/index.js';
import { Search, type Sight } from '../../../src/games/connect-four/search.js';
import { trappingColumn } from '../../../src/games/connect-four/traps.js';
import { createRandom } from '../../../src/games/random.js';

describe('as first player', () => {
  const tools = (seed: string) => toolsOf({ random: createRandom(seed), thinkMs: 1, repeatable: true });

  test.each([0, 1, 2, 3, 4, 5])(
    'master beats opponent %i with no time to think, and each position is proved',
    (opponent) => {
      const columns: number[] = [];
      const { random } = tools(`opponent ${opponent}`);
      for (let isOver = false; !isOver;) {
        expect(analyse(columns, tools('analysis'))).toMatchObject({ proved: true, forcedWin: { seat: 0 } });
        const search = new Search(columns, { positions: 1 });
        isOver = search.winningColumn() !== undefined;
        const anyColumn = random.pick(search.openColumns());
        const isWild = columns.length % 2 === 1 && columns.length < 2 * opponent;
        columns.push(isWild ? anyColumn : columnAtLevel(columns, 'master', tools(`${columns}`)));
      }
      expect(columns.length % 2).toBe(1);
    },
  );
});

const toolsOf = (more = {}) => ({
  dictionaries: {},
  random: createRandom('test'),
  now: () => 0,
  thinkMs: 500,
  repeatable: true,
  ...more,
});
const columnsOf = (moves: string) => [...moves].map((move) => Number(move) - 1);

function tableAfter(moves: Iterable<string>) {
  let table: any = {
    options: {},
    position: connectFour.start({}, [null, null], toolsOf()),
    moves: [],
    seatCount: 2,
    left: [],
  };
  for (const move of moves) table = afterMove(connectFour, table, { move, seat: connectFour.turn(table) }, toolsOf());
  return table;
}

describe('rules', () => {
  test.each([
    ['up', '1212121', 0, 'a3 a4 a5 a6'],
    ['across', '71122334', 1, 'a6 b6 c6 d6'],
    ['across, five long', '112244553', 0, 'a6 b6 c6 d6 e6'],
    ['rising', '12233434474', 0, 'd3 c4 b5 a6'],
    ['falling, by the second seat', '176655454414', 1, 'd3 e4 f5 g6'],
    ['never round the edge', '6677112', undefined, undefined],
  ])('a line %s', (_name, moves, winner, line) => {
    const table = tableAfter(moves);
    expect([(connectFour.ending(table) as any)?.winner, table.position.winningLine?.join(' ')]).toEqual([winner, line]);
  });

  test('a full board is a draw', () => {
    const table = tableAfter('121212212121343434434343565656656565777777');
    expect(connectFour.ending(table)).toEqual({ winner: null, reason: 'board-full' });
  });

  test.each([
    ['4', '4'],
    ['D', '4'],
    ['４', '4'],
    ['4\ufe0f\u20e3', '4'],
    ['б', '2'],
    ['1', 'column-full'],
    ['8', 'off-board'],
    ['0', 'off-board'],
    ['h', 'off-board'],
    ['в', 'ambiguous-move 2 3'],
    ['d6', 'ambiguous-move 4'],
    ['4 5', 'unreadable-move'],
    ['', 'unreadable-move'],
  ])('%j gives %s', (typed, expected) => {
    let read: string;
    try {
      read = tableAfter([...'111111', typed]).moves.at(-1).move;
    } catch (error: any) {
      read = [error.code, ...(error.facts.suggestions ?? [])].join(' ');
    }
    expect(read).toBe(expected);
  });

  test('only a digit is taken for a move in bare talk', () => {
    const seen: any = seenAt(connectFour, tableAfter(''), 0);
    expect(['4', '8', 'a', 'g'].filter((text) => connectFour.looksLikeMove(seen, 0, text))).toEqual(['4']);
  });

  test('columns may be run together, but cells are not taken for two of them', () => {
    expect(['4453', '4, 4 5', 'ddE'].map((text) => connectFour.board.splitMoves(text).join(' '))).toEqual([
      '4 4 5 3',
      '4 4 5',
      'd d e',
    ]);
    expect(() => connectFour.board.splitMoves('d6d5')).toThrow('4453');
  });

  test('the scene marks the last disc, over one row of buttons', () => {
    const scene = connectFour.scene(seenAt(connectFour, tableAfter('445'), 0) as any, {
      viewer: 0,
      turn: 1,
      finished: false,
    });
    expect(scene.parts).toMatchObject([
      { style: 'discs', lastMove: 'e6', rows: [...Array(4).fill('.......'), '...o...', '...xx..'] },
    ]);
    expect(scene.buttons.map((row) => row.map(({ input }) => input.move).join(''))).toEqual(['1234567']);
  });
});

describe('the solver', () => {
  function expectWinningLine(columns: number[], { seat, line }) {
    const table = tableAfter([...columns.map((column) => `${column + 1}`), ...line]);
    expect(connectFour.ending(table)).toEqual({ winner: seat, reason: 'line' });
  }

  test.each([26, 27, 29, 32, 37, 40, 41])(
    'agrees with a plain search to the end on every move, at %i discs',
    (discs) => {
      const random = createRandom(`solver ${discs}`);
      for (let count = 0; count < (discs > 37 ? 3 : 25); count++) {
        const columns = positionWith(discs, random);
        const board = new PlainBoard(columns);
        const scores = new Map(board.openColumns().map((column) => [column, board.scoreOf(column, 42)]));
        const { best, proved, forcedWin } = analyse(columns, toolsOf());
        expect(proved).toBe(true);
        expect(new Map(best.map(({ move, winChance }) => [Number(move) - 1, winChance]))).toEqual(
          new Map([...scores].map(([column, score]) => [column, (Math.sign(score) + 1) / 2])),
        );
        const top = Math.max(...scores.values());
        expect(scores.get(columnAtLevel(columns, 'master', toolsOf())) + 0).toBe(top + 0);
        expect(forcedWin?.line.length).toBe(top === 0 ? undefined : 43 - (Math.abs(top) - 1e6));
        if (forcedWin) expectWinningLine(columns, forcedWin);
      }
    },
  );

  test.each([500, 20])('proves positions of 15 discs, with a line that wins, in the positions of %i ms', (thinkMs) => {
    const random = createRandom('fifteen');
    const positions = Array.from({ length: 12 }, () => positionWith(15, random));
    const analyses = positions.map((columns) => analyse(columns, toolsOf({ thinkMs })));
    expect(analyses.filter(({ proved }) => proved).length).toBeGreaterThanOrEqual(thinkMs === 500 ? 12 : 6);
    analyses.forEach(({ forcedWin }, at) => forcedWin && expectWinningLine(positions[at], forcedWin));
  });

  test('stops when the clock says so, and then claims nothing', () => {
    let ms = 0;
    const { best, proved, forcedWin } = analyse([2, 2], toolsOf({ repeatable: false, thinkMs: 100, now: () => ms++ }));
    expect([best.length, proved, forcedWin]).toEqual([7, undefined, undefined]);
    expect(ms).toBeLessThan(120);
  });

  test('a repeatable search is not changed by the one before it', () => {
    const think = (moves: string) => analyse(columnsOf(moves), toolsOf({ thinkMs: 20 }));
    const first = think('44444352');
    think('4444435');
    expect(think('44444352')).toEqual(first);
  });
});

describe('the network', () => {
  function scoresOf(columns: number[], sight: Sight) {
    const search = new Search(columns, { positions: Infinity });
    search.clearTable(1000);
    return estimates(search, { depth: 2, sight, margin: Infinity });
  }

  test('throws away fewer positions than the rules of thumb, by the solver', () => {
    const random = createRandom('network');
    const errors = { learnt: 0, whole: 0 };
    for (let count = 0; count < 150; count++) {
      const columns = positionWith(18 + (count % 2), random);
      const { best } = analyse(columns, toolsOf());
      for (const sight of ['learnt', 'whole'] as const) {
        const { column } = scoresOf(columns, sight)[0];
        if (best.find(({ move }) => Number(move) === column + 1).winChance < best[0].winChance) errors[sight]++;
      }
    }
    expect(errors.learnt).toBeLessThan(errors.whole);
  });

  test('judges a position and its mirror image alike', () => {
    const scores = (moves: string) => scoresOf(columnsOf(moves), 'learnt').map(({ score }) => score);
    expect(scores('4435261')).toEqual(scores('4453627'));
    expect(new Set(scores('4435261')).size).toBeGreaterThan(3);
  });

  test('master opens in the centre, the only move that wins', () => {
    const tools = toolsOf({ thinkMs: 20 });
    expect(Array.from({ length: 5 }, () => columnAtLevel([], 'master', tools))).toEqual([3, 3, 3, 3, 3]);
  });
});

test.each([
  ['a trap is no use if it leaves a four open', 50_000, 3],
  ['with no budget for traps, the first choice stands', 0, 0],
])('%s', (_name, positions, column) => {
  const columns = columnsOf('41424');
  expect(trappingColumn(new Search(columns, { positions }), columns, [0, 3, 6])).toBe(column);
});

describe('levels', () => {
  test.each([
    ['medium', 'easy'],
    ['hard', 'medium'],
    ['master', 'hard'],
  ] as const)('%s beats %s', (level, below) => {
    const arena = { rules: connectFour, options: {}, dictionaries: {}, thinkMs: 30, repeatable: true };
    const games = level === 'master' ? 10 : 60;
    expect(shareOf(match(arena, [computer(connectFour, level), computer(connectFour, below)], games))).toBeGreaterThan(
      0.7,
    );
  });

  test('medium overlooks a diagonal now and then, but never a column', () => {
    const tools = toolsOf();
    const misses = (moves: string) =>
      Array.from({ length: 200 }, () => columnAtLevel(columnsOf(moves), 'medium', tools)).filter(
        (column) => column !== 3,
      ).length;
    expect(misses('41414')).toBe(0);
    expect(misses('12234473347')).toBeGreaterThan(0);
    expect(misses('12234473347')).toBeLessThan(60);
  });
});
