import fc from 'fast-check';
import { connectFour } from '../../src/games/connect-four/index.js';
import { gomoku } from '../../src/games/gomoku/index.js';
import { createRandom } from '../../src/games/random.js';
import { Refusal } from '../../src/games/refusal.js';
import { ticTacToe } from '../../src/games/tic-tac-toe/index.js';
import { startingTable } from '../../src/core/play/set-position.js';
import { writeRecord } from '../../src/core/render/records/index.js';
import { randomTable, seenOf } from '../games/gomoku/helpers.js';

const tools: any = { random: createRandom('start') };
const start = (request, module: any = gomoku) => startingTable(module, request, [null, null], tools);
const movesOf = (request, module?) =>
  start(request, module)
    .moves.map(({ move }) => move)
    .join(' ');

function refusalOf(request, module?) {
  try {
    start(request, module);
  } catch (error) {
    if (error instanceof Refusal) return `${error.code} ${error.facts.errors[0].pointer} ${error.message}`;
    throw error;
  }
  return 'accepted';
}

const PSQ = 'Piskvorky 20x20, 11:11, 0\n8,8,0\n9,9,1520\n10,7,3\npbrain-one.exe\n2PAC.zip\n-1\n';
const SGF = '(;FF[4]GM[4]SZ[20]C[a \\] ;B[aa\\] (note)]\n;B[hh]\n(;W[ii];B[jg])(;W[aa]))';
const FOUL = 'f8 a1 g8 a3 h6 a5 h7 a7 h8';

test.each([
  'h8i9j7',
  'H8, I9; J7.',
  '1. h8 i9 2. j7',
  '1.h8 2.i9 3.j7 *',
  '1) h8 {best} 1... i9!? 2) j7 1-0',
  '1 h8 i9\r\n2 j7 ½-½',
  'h8-i9–j7 0-1',
  '<game id="1"><move>h8 i9 j7</move></game>',
  '["h8", "i9", "j7"]',
  '\ufeffｈ８、ｉ９、ｊ７',
  '8,8 9,9 7,10',
])('reads the list %j', (text) => {
  expect([movesOf({ moves: text }), movesOf({ record: text })]).toEqual(['h8 i9 j7', 'h8 i9 j7']);
});

test('gomocup pairs are x,y from 0', () => {
  for (const moves of ['7,7 8,8 9,6 0,1', '7,7\n8,8\n9,6\n0,1\n', ['7,7', '8, 8', 'j7', '0,1']]) {
    expect(movesOf({ moves, notation: 'gomocup' })).toBe('h8 i9 j7 a2');
  }
});

test.each(['4453', '4 4 5 3', '1. 4 4 2. 5 3 *', 'd-d-e-c', '4453.'])('a game of columns reads %j', (moves) => {
  expect(movesOf({ moves }, connectFour)).toBe('4 4 5 3');
});

test.each([
  PSQ,
  `\ufeff${PSQ.replaceAll('\n', '\r\n')}`,
  PSQ.replaceAll('\n', '\r'),
  SGF,
  `\ufeffSaved by a viewer\r\n${SGF.replace('GM[4]', 'GM[1]')}(;B[aa])`,
  '(;GaMe[4]SiZe[20]AddBlack[hh][jg]AddWhite[ii];W[])',
])('reads the file %j', (record) => {
  expect(start({ record }).options).toEqual({ size: 20, variant: 'freestyle' });
  expect(movesOf({ record })).toBe('h8 i9 j7');
});

test.each([
  [`${PSQ}1,Renju\n`, 'renju'],
  [`${PSQ}2,Standard_1\n`, 'standard'],
  [PSQ.replace('2PAC', 'renjusolver'), 'freestyle'],
  ['(;RU[Renju (RIF)];B[hh])', 'renju'],
  ['(;RU[1];B[hh])', 'standard'],
  ['(;GM[1]RU[Japanese];B[hh])', 'freestyle'],
])('the rules of %j are %s, unless the options say otherwise', (record, variant) => {
  expect(start({ record }).options.variant).toBe(variant);
  const options = { size: 11, variant: 'standard' };
  expect(start({ record, options }).options).toEqual(options);
});

test('only a record may end in a foul, and nothing may follow one', () => {
  const options = { variant: 'renju' };
  const table: any = start({ record: FOUL, options });
  expect([gomoku.ending(table), table.moves.at(-1)]).toEqual([
    { winner: 1, reason: 'foul' },
    { seat: 0, move: 'h8' },
  ]);
  expect(refusalOf({ moves: FOUL, options })).toMatch(/^forbidden-move \/moves Move 9: h8 would make a double three/);
  expect(refusalOf({ record: `${FOUL} b1`, options })).toMatch(/^forbidden-move \/record Move 9/);
});

test.each([
  [{ moves: 'h8 i9 oops j7' }, /^invalid-request \/moves .*move 3: "oops" is not a cell/],
  [{ moves: 'h8 1-0 i9' }, /move 2: "1" is not a cell/],
  [{ moves: ['h8', 'i9', 'h8'] }, /^cell-occupied \/moves\/2 Move 3/],
  [{ moves: 'h8 p1' }, /^off-board \/moves Move 2/],
  [{ moves: 'a1a2b1b2c1c2d1d2e1e2' }, /after the game has ended, at move 9/],
  [{ moves: 'a1'.repeat(677) }, /more than 676 moves/],
  [{ moves: 'h8', record: SGF }, /together with "moves"/],
  [{ record: ' ' }, /has no moves/],
  [{ record: 'x'.repeat(60_001) }, /longer than 60000/],
  [{ record: 'Piskvorky, 0:0' }, /line 1: the header/],
  [{ record: PSQ.replace('9,9', '9;9') }, /line 3: "9;9,1520" is not a move/],
  [{ record: PSQ.replace('10,7,3', '10,x,3') }, /line 4: /],
  [{ record: PSQ.replace('8,8', '0,8') }, /line 2: /],
  [{ record: PSQ.replace('20x20', '20x15') }, /board of 20 by 15/],
  [{ record: PSQ.replace('20x20', '40x40') }, /from 5 to 26/],
  [{ record: `${PSQ}1,Caro` }, /rules of caro/],
  [{ record: '(;GM[3];B[hh])' }, /another kind of game/],
  [{ record: '(;B[hh]\n;B[ii])' }, /line 2: move 2 is out of turn/],
  [{ record: '(;B[hh];W[];B[ii])' }, /move 2 is a pass/],
  [{ record: '(;B[h8])' }, /move 1 is "h8"/],
  [{ record: '(;B[hh];W[ii]' }, /cut short/],
  [{ record: '(;B[hh]C[oh)' }, /no closing "]"/],
  [{ record: '(;AB[aa][bb])' }, /2 black and 0 white/],
])('refuses case %#, with the place and the cause', (request, refusal) => {
  expect(refusalOf(request)).toMatch(refusal);
});

test("a game with one board takes its own records and no other's", () => {
  expect(movesOf({ record: '(;GM[4]SZ[3]RU[tic-tac-toe];B[bb])' }, ticTacToe)).toBe('b2');
  expect(refusalOf({ record: '(;SZ[15];B[bb])' }, ticTacToe)).toMatch(/board of 15 by 15/);
});

test('what Parlor writes it reads back', () => {
  const random = createRandom('round trip');
  for (const size of [5, 15, 19, 20, 26]) {
    const table = randomTable({ size, variant: 'renju' }, Math.min(20 * Math.floor(size / 5), 60), random);
    const at = '2026-03-01T10:00:00Z';
    const moves = table.moves.map((move) => ({ ...move, at }));
    const game: any = { ...seenOf(table), moves, players: [{ name: '];B[aa])' }, {}], createdAt: at, result: null };
    expect(start({ record: writeRecord(game, 'sgf').text })).toEqual(table);
    expect(start({ record: writeRecord(game, 'psq').text, options: { variant: 'renju' } })).toEqual(table);
    expect(start({ moves: writeRecord(game, 'pos').text, options: table.options })).toEqual(table);
  }
});

test('damaged text is read or refused, and nothing else', () => {
  const piece = fc.oneof(
    fc.constantFrom(...'()[];\\,.-*{}<>\n\r :0９BWz', 'AB[', 'SZ[', 'tt', '\ud800', '999'),
    fc.string(),
  );
  const edits = fc.array(fc.tuple(fc.nat(80), fc.nat(6), piece), { maxLength: 4 });
  const seeds = fc.constantFrom(PSQ, SGF, FOUL, '1. h8 i9 2. 7,10 1-0', '1. 44 2. 53');
  const outcomes = new Set();
  fc.assert(
    fc.property(seeds, edits, fc.constantFrom<any>(gomoku, connectFour, ticTacToe), (seed, changes, module) => {
      const record = changes.reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), seed);
      const outcome = refusalOf({ record }, module);
      outcomes.add(outcome.split(' ')[0]);
      expect(outcome).toMatch(/^accepted$|^[a-z-]+ \/record .{10,250}$/s);
    }),
    { seed: 18, numRuns: 3000 },
  );
  expect([...outcomes]).toEqual(expect.arrayContaining(['accepted', 'invalid-request', 'off-board']));
});
