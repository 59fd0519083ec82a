import { boardText } from '../../src/render/text-board.js';
import { battleGame, boardGame, builderGame } from './sample-games.js';

test('a board has both axes, its players, the last move and whose turn it is', () => {
  expect(boardText(boardGame('tic-tac-toe', ['b2', 'a1']))).toBe(`Tic-tac-toe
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
  const rows = boardText(boardGame('gomoku', ['z26', 'a1', 'i10'], { size: 26 })).split('\n');
  const header = rows.find((row) => row.endsWith('y z'))!;
  const at = (column, row) => rows.find((each) => each.trimStart().startsWith(`${row} `))![header.indexOf(column)];
  expect([at('z', 26), at('a', 1), at('i', 10), at('j', 10)]).toEqual(['X', 'O', 'X', '.']);
});

test('a finished game names its line and its winner, in the language asked for', () => {
  const game = boardGame('tic-tac-toe', ['a1', 'a2', 'b1', 'b2', 'c1']);
  expect(boardText(game)).toMatch(/Winning line: a1 b1 c1\n.*\nAnn wins!\n$/);
  expect(boardText(game, 'ru')).toMatch(/Побеждает Ann!\n$/);
  expect(boardText(game, 'zh-CN')).toMatch(/Ann 获胜！\n$/);
});

test('word games show their letters, and only the hand that the view holds', () => {
  expect(boardText(battleGame())).toMatch(/Health: 72\n +Letters: Э Х Ъ Я\n.*\n.*Health: 38\n +Letters: \? \? \? \?/);
  expect(boardText(builderGame('generation', ['gene', 'ration', 'ten']))).toMatch(/GENERATION[^]*2 words\n +gene, ten/);
});

test('a name can neither steer a terminal nor forge a line', () => {
  const named = (name) => boardText(boardGame('tic-tac-toe', [], {}, { players: [{ name }, { name: '\u200b' }] }));
  const text = named('Eve\u001b[2J\u009b\r\nBob wins!\u2028\u202e\u0085');
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}\p{Zl}]/u);
  expect(text.split('\n')).toHaveLength(named('Eve').split('\n').length);
  expect(text).toContain('O: Player 2');
});
