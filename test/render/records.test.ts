import sgf from '@sabaki/sgf';
import fc from 'fast-check';
import { writeRecord } from '../../src/core/render/records/index.js';

const START = Date.parse('2026-03-01T10:00:00Z');

function gameOf(cells, more = {}, columns = 15, rows = columns): any {
  return {
    type: 'gomoku',
    options: { size: columns, variant: 'renju' },
    players: [{ id: 'ann', name: 'Ann' }, { computer: 'hard' }],
    moves: cells.map((move, index) => ({ seat: index % 2, move, at: new Date(START + index * 1500).toISOString() })),
    state: { rows: Array(rows).fill('.'.repeat(columns)), winningLine: null },
    result: null,
    createdAt: new Date(START).toISOString(),
    ...more,
  };
}

function parseSgf(game) {
  const trees = sgf.parse(writeRecord(game, 'sgf').text);
  expect(trees).toHaveLength(1);
  const moves = [];
  for (let node = trees[0].children[0]; node; node = node.children[0]) moves.push(node.data);
  return { root: trees[0].data, moves };
}

const CORNERS = ['a1', 'o1', 'a15', 'i9'];

test('pos runs the cells together, with nothing after them', () => {
  expect(writeRecord(gameOf(CORNERS), 'pos')).toEqual({ text: 'a1o1a15i9', mediaType: 'text/plain' });
});

test('psq counts column and row from 1 at the top left, and times each move', () => {
  expect(writeRecord(gameOf(CORNERS), 'psq')).toEqual({
    text: 'Piskvorky 15x15, 0:0, 0\n1,1,0\n15,1,1500\n1,15,1500\n9,9,1500\n-1\n',
    mediaType: 'text/plain',
  });
});

test('psq keeps a time within a 32-bit integer, and never below zero', () => {
  const game = gameOf(['a1', 'b1', 'c1']);
  game.moves[1].at = '2026-03-31T10:00:00Z';
  expect(writeRecord(game, 'psq').text).toContain('\n2,1,2147483647\n3,1,0\n');
});

test('sgf puts aa at the top left, and does not skip i', () => {
  const { root, moves } = parseSgf(gameOf(CORNERS));
  expect(moves).toEqual([{ B: ['aa'] }, { W: ['oa'] }, { B: ['ao'] }, { W: ['ii'] }]);
  expect(root).toEqual({
    FF: ['4'],
    GM: ['4'],
    CA: ['UTF-8'],
    SZ: ['15'],
    RU: ['renju'],
    DT: ['2026-03-01'],
    PB: ['Ann'],
    PW: ['Parlor (hard)'],
  });
});

test('sgf covers the largest board', () => {
  expect(parseSgf(gameOf(['z26'], {}, 26)).moves).toEqual([{ B: ['zz'] }]);
});

test('a game of columns has a pos, and no psq or sgf even before its first move', () => {
  expect(writeRecord(gameOf(['4', '4', '5'], {}, 7, 6), 'pos').text).toBe('445');
  for (const game of [gameOf(['4'], {}, 7, 6), gameOf([], {}, 7, 6), gameOf(['4'], {}, 7, 7)]) {
    for (const format of ['psq', 'sgf'] as const) expect(() => writeRecord(game, format)).toThrow('Ask for pos');
  }
});

test('pos keeps moves apart that could not be told apart again', () => {
  expect(writeRecord(gameOf(['1', '12']), 'pos').text).toBe('1 12');
});

test.each([
  [0, 'line', 'B+'],
  [1, 'resigned', 'W+R'],
  [0, 'timeout', 'B+T'],
  [1, 'foul', 'W+F'],
  [null, 'board-full', '0'],
  [null, 'agreed', '0'],
  [null, 'aborted', 'Void'],
])('sgf writes the result %s, %s as %s', (winner, reason, written) => {
  expect(parseSgf(gameOf(['h8'], { result: { winner, reason } })).root.RE).toEqual([written]);
});

test('a name stays text in sgf, and a guest has none', () => {
  const piece = fc.constantFrom(']', '[', '\\', ';B[aa]', ')', '(', ':', 'Аня', '棋', '😀', '\n', ' ');
  const names = fc.array(piece, { minLength: 1 }).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(names, (name) => {
      const { root, moves } = parseSgf(gameOf(['h8'], { players: [{ name }, {}] }));
      expect([root.PB, root.PW, moves]).toEqual([[name.replaceAll('\n', ' ')], undefined, [{ B: ['hh'] }]]);
    }),
    { seed: 7 },
  );
});

test('a game with no board is refused', () => {
  const game = gameOf([], { type: 'word-builder', state: { source: 'celebration' } });
  expect(() => writeRecord(game, 'pos')).toThrow(expect.objectContaining({ code: 'invalid-request' }));
});
