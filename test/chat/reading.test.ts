import { readStartArguments, readTopArguments } from '../../src/chat/read-arguments.js';
import { readBareCommand, readText } from '../../src/chat/read-text.js';
import { commandNamed, gameNamed, keywordNamed } from '../../src/chat/vocabulary.js';
import { speakerFor, WORDINGS } from '../../src/render/messages/index.js';

const command = (fields) => ({ kind: 'command', command: fields });

test.each([
  ['/move h8', command({ name: 'move', rest: 'h8' })],
  [' /MOVE@mybot   8 8 ', command({ name: 'move', rest: '8 8' })],
  ['/move@OtherBot h8', { kind: 'for-another-bot' }],
  ['/ход h8', command({ name: 'move', rest: 'h8' })],
  ['／落子h8', command({ name: 'move', rest: 'h8' })],
  ['/五子棋困难', command({ name: 'start', type: 'gomoku', rest: '困难' })],
  ['/tic-tac-toe', command({ name: 'start', type: 'tic-tac-toe', rest: '' })],
  ['@MyBot /board', command({ name: 'board', rest: '' })],
  ['@MyBot, h8', { kind: 'bare', text: 'h8', addressed: true }],
  ['@Ann h8', { kind: 'bare', text: '@Ann h8', addressed: false }],
  ['/weather', { kind: 'unknown-command', addressed: false }],
  ['/constructor@MyBot', { kind: 'unknown-command', addressed: true }],
  ['/下午好', { kind: 'unknown-command', addressed: false }],
])('%s', (text, expected) => {
  expect(readText(text, '@MyBot')).toEqual(expected);
});

test('a sentence that only starts like a command is not one', () => {
  expect(readBareCommand('сдаюсь')).toEqual({ name: 'resign', rest: '' });
  expect(['resign is not my style', '认输是不可能的', 'я думаю'].map(readBareCommand)).toEqual([null, null, null]);
});

test.each(Object.entries(WORDINGS))('no alias in %s is taken by something else', (locale, wording) => {
  const expectAll = (table, named) => {
    for (const [meaning, aliases] of Object.entries<any>(table)) {
      expect(aliases.map(named)).toEqual(aliases.map(() => meaning));
    }
  };
  expectAll(wording.commands, (alias) => gameNamed(alias) ?? commandNamed(alias));
  expectAll(wording.keywords, keywordNamed);
  for (const [type, { commands, example = '' }] of Object.entries(wording.games)) {
    expectAll({ [type]: commands }, gameNamed);
    expect(() => readStartArguments(type, example, speakerFor(locale))).not.toThrow();
  }
  const helped = [...wording.messages['help.commands'].matchAll(/\/(\p{L}+)/gu)].map(([, word]) => word);
  expect(helped.filter((word) => !commandNamed(word))).toEqual([]);
});

test.each([
  ['gomoku', 'hard 13x13 renju second', { level: 'hard', order: 'second', options: { size: 13, variant: 'renju' } }],
  ['gomoku', 'легкий, рэндзю SIZE=9', { level: 'easy', options: { size: 9, variant: 'renju' } }],
  ['gomoku', '@bob unranked', { open: true, ranked: false }],
  [
    'word-builder',
    'русский minlength=4 source=Наборщик',
    { options: { language: 'ru', minLength: 4, source: 'Наборщик' } },
  ],
  ['word-battle', '对战 经典', { open: true, options: { variant: 'classic' } }],
])('%s %s', (type, rest, expected) => {
  expect(readStartArguments(type, rest, speakerFor('en'))).toMatchObject(expected);
});

test.each(['27', '13x15', 'size=big', 'variant=classic', 'ru', 'hrad'])('gomoku refuses %s', (rest) => {
  expect(() => readStartArguments('gomoku', rest, speakerFor('en'))).toThrow(/^refusal\.bad-/);
});

test('a leaderboard is named by its words in any order', () => {
  expect(readTopArguments('gomoku', ['неделя', '19', 'fastest', 'hard'])).toEqual({
    metric: 'fewest-moves',
    period: 'week',
    against: 'hard',
    options: { size: 19 },
  });
});
