import { durationText, seatName, statusOf } from '../../src/core/render/describe.js';
import { plain } from '../../src/core/render/rich-text.js';
import { boardText } from '../../src/core/render/text-board.js';
import { gridText } from '../../src/core/render/text-grid.js';
import { compactParts } from '../../src/core/render/text-parts.js';
import { messages, playedGame, sampleGame } from './sample-games.js';

const english = messages.speakerFor('en');
const textOf = (game, locale?) => boardText(game, messages.speakerFor(locale));
const people = (count) => Array.from({ length: count }, (_, seat) => ({ name: `P${seat + 1}` }));
const withParts = (parts, fields = {}) => sampleGame({ scene: { parts }, ...fields });

test('a board has both axes, its players, the last move and whose turn it is', () => {
  expect(textOf(playedGame('tic-tac-toe', ['b2', 'a1']))).toBe(`Tic-tac-toe
X: Ann
O: Computer (medium)

   a   b   c
1 (O)  .   .
2  .   X   .
3  .   .   .

Last move: a1
Ann to move.
`);
});

test('every stone of the largest board stands under its letter and beside its number', () => {
  const rows = textOf(playedGame('gomoku', ['z26', 'a1', 'i10'], { size: 26 })).split('\n');
  const header = rows.find((row) => row.endsWith('y z'))!;
  const at = (column, row) => rows.find((each) => each.trimStart().startsWith(`${row} `))![header.indexOf(column)];
  expect([rows[0], at('z', 26), at('a', 1), at('i', 10), at('j', 10)]).toEqual(['Gomoku (26)', 'X', 'O', 'X', '.']);
});

test('an oblong grid names every column, and discs fall under numbers', () => {
  const grid: any = { rows: ['..2', 'oox'], lastMove: 'c2' };
  expect(plain(gridText({ ...grid, style: 'stones' }))).toBe('   a b c\n1  . . 3\n2  O O(X)');
  expect(plain(gridText({ ...grid, style: 'discs', winningLine: ['a2', 'b2'] }))).toBe(' 1  2  3\n .  .  3\n[O][O](X)');
});

test('a finished game names its line and its winner, in the language asked for', () => {
  const game = playedGame('tic-tac-toe', ['a1', 'a2', 'b1', 'b2', 'c1']);
  expect(textOf(game)).toMatch(/Winning line: a1 b1 c1\n.*\nAnn wins!\n$/);
  expect(textOf(game, 'ru')).toMatch(/Побеждает Ann!\n$/);
  expect(textOf(game, 'zh-CN')).toMatch(/Ann 获胜！\n$/);
});

test('word games show their letters, and only the hand that the view holds', () => {
  expect(textOf(playedGame('word-battle', [], {}, { viewer: 0 }))).toMatch(
    /Health: 100\n +Letters: \w \w \w \w\n.*\n.*Health: 100\n +Letters: \? \? \? \?/,
  );
  const builder = playedGame('word-builder', ['gene', 'ration', 'ten'], { source: 'generation' });
  expect(textOf(builder)).toMatch(/\n\n {3}GENERATION\n\n1: Ann · 2 words\n +gene, ten\n/);
});

test('marks are told apart without colour, and capitals follow the dictionary', () => {
  const row = ['exact', 'near', 'absent'].map((mark, at) => ({ text: 'iıß'[at], mark }));
  const parts = [{ kind: 'tiles', id: 'a', use: 'slots', rows: [row, [{}, {}, {}]] }];
  const game = withParts(parts, { options: { language: 'tr' } });
  expect(textOf(game)).toContain('[İ] (I) -ẞ-\n    _   _   _');
  expect(plain(compactParts(game, english))).toBe('🟩🟡⬛ İIẞ');
});

test('of 200 seats a few are shown, the one on turn among them', () => {
  const gauges = people(200).map((_, seat) => ({ kind: 'gauge', id: `g${seat}`, seat, value: 1, max: 2 }));
  for (const parts of [gauges, [{ kind: 'note', id: 'n', text: 'Hello' }]]) {
    const text = textOf(withParts(parts, { players: people(200), turn: 150, left: [1] }));
    expect(text).toMatch(/2: P2 · out[^]*151: P151[^]*and 192 more/);
    expect(text.split('\n').length).toBeLessThan(25);
  }
});

test.each([
  [{ winner: 1, reason: 'resigned', places: [2, 1] }, [], 'P1 resigned. P2 wins!'],
  [{ winner: 0, reason: 'timeout', places: [1, 3, 2] }, [1], 'P3 ran out of time. P1 wins!'],
  [{ winner: null, reason: 'resigned', places: [3, 1, 1] }, [], 'P1 resigned. P2, P3 share first place.'],
  [{ winner: null, reason: 'agreed', places: [1, 1] }, [], 'Both players agree. It is a draw.'],
  [{ winner: null, reason: 'other', places: [1, 3, 1] }, [], 'P1, P3 share first place.'],
  [{ winner: null, reason: 'resigned', places: [1], failed: true }, [], 'P1 resigned.'],
  [{ winner: null, reason: 'timeout', places: [1, 1], failed: true }, [], 'Time ran out.'],
  [{ winner: null, reason: 'other', places: [1, 1], failed: true }, [], 'The game is over.'],
  [{ winner: null, reason: 'aborted', places: [1, 1] }, [], 'The game was called off.'],
])('the result %j is worded', (result, left, expected) => {
  expect(plain(statusOf(sampleGame({ result, left, players: people(result.places.length) }), english))).toBe(expected);
});

test('places, time banks, durations and computers of any strength are worded', () => {
  const result = { winner: 2, reason: 'other', places: [2, 2, 1] };
  expect(textOf(withParts([], { result, players: people(3) }))).toContain('Places: 1. P3, 2. P1, 2. P2\n');
  expect(textOf(withParts([], { players: people(2), timeLeft: [247.9, 3601] }))).toContain('P1 4:07, P2 1:00:01');
  expect([90, 120, 86_400].map((seconds) => plain(durationText(seconds, english)))).toEqual([
    '90 seconds',
    '2 minutes',
    '1 day',
  ]);
  const players: any = [
    { computer: 'rated', rating: 1450 },
    { computer: 'adaptive' },
    { computer: 'easy' },
    { computer: 'easy' },
  ];
  expect([0, 1, 3].map((seat) => plain(seatName({ players }, seat, english)))).toEqual([
    'Computer (1450)',
    'Computer (adaptive)',
    'Computer (easy) #4',
  ]);
});

test('a game whose type is not loaded is still described', () => {
  expect(textOf(withParts([], { type: 'chess', moves: [{ seat: 1, move: 'e5' }] }))).toBe(
    'chess\n1: Ann\n2: Computer (medium)\nLast move: e5\nAnn to move.\n',
  );
});

test('a name can neither steer a terminal nor forge a line', () => {
  const named = (name) => textOf(playedGame('tic-tac-toe', [], {}, { players: [{ name }, { name: '\u200b' }] }));
  const text = named('Eve\u001b[2J\u009b\r\nBob wins!\u2028\u202e\u0085');
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}\p{Zl}]/u);
  expect(text.split('\n')).toHaveLength(named('Eve').split('\n').length);
  expect(text).toContain('O: Player 2');
});

test('a hidden move is not given as the last move', () => {
  expect(textOf(withParts([], { moves: [{ seat: 1, hidden: true }] }))).not.toContain('Last move');
});

test('a caption leaves out tiles while there are none', () => {
  const game = withParts([{ kind: 'tiles', id: 'trick', label: 'On the table', rows: [[]] }]);
  expect(plain(compactParts(game, english))).toBe('');
});

test('every reply of the computers is named', () => {
  const moves = [0, 1, 1].map((seat, index) => ({ seat, move: `m${index}` }));
  expect(textOf(withParts([], { moves }))).toContain('Last moves: m1, m2');
});
