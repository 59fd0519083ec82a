import { readStartArguments, wordsOf } from '../../src/core/chat/reading/arguments.js';
import { readPress } from '../../src/core/chat/reading/button-data.js';
import { readBareCommand, readText } from '../../src/core/chat/reading/text.js';
import { CORE_COMMANDS } from '../../src/core/chat/commands/index.js';
import { FEATURES } from '../../src/cli/features.js';
import { readTopArguments } from '../../src/features/leaderboards/chat/top.js';
import { Vocabulary } from '../../src/core/chat/reading/vocabulary.js';
import { BUILT_IN_GAMES } from '../../src/games/built-in.js';
import { Catalog } from '../../src/games/catalog.js';
import { loadMessages } from '../../src/core/service/messages.js';

const catalog = new Catalog(BUILT_IN_GAMES, ['en', 'ru']);
const messages = loadMessages(catalog);
const commands = [...CORE_COMMANDS, ...FEATURES.flatMap(({ chat }) => chat?.commands ?? [])];
const vocabulary = new Vocabulary(messages, catalog, commands);
const command = (fields) => ({ kind: 'command', command: fields });
const readStart = (type, rest, locale = 'en') =>
  readStartArguments({ vocabulary, speaker: messages.speakerFor(locale) }, catalog.get(type), wordsOf(rest));

test.each([
  ['/move h8', command({ name: 'move', rest: 'h8' })],
  [' /MOVE@mybot   8 8 ', command({ name: 'move', rest: '8 8' })],
  ['/move@OtherBot h8', { kind: 'for-another-bot' }],
  ['/ход h8', command({ name: 'move', rest: 'h8' })],
  ['／落子h8', command({ name: 'move', rest: 'h8' })],
  ['/ 落子 d3', command({ name: 'move', rest: 'd3' })],
  ['/落子：k10', command({ name: 'move', rest: 'k10' })],
  ['h8 <@U0BOT>', { kind: 'bare', text: 'h8', addressed: true }],
  ['/gomoku @Ann', command({ name: 'start', type: 'gomoku', rest: '@Ann' })],
  ['/ me too', { kind: 'bare', text: '/ me too', addressed: false }],
  ['/五子棋困难', command({ name: 'start', type: 'gomoku', rest: '困难' })],
  ['/tic-tac-toe', command({ name: 'start', type: 'tic-tac-toe', rest: '' })],
  ['/замена', command({ name: 'action', action: 'shuffle', rest: '' })],
  ['@MyBot /board', command({ name: 'board', rest: '' })],
  ['@MyBot, h8', { kind: 'bare', text: 'h8', addressed: true }],
  ['<@U0BOT> gomoku', { kind: 'bare', text: 'gomoku', addressed: true }],
  ['<@!U0BOT>: h8', { kind: 'bare', text: 'h8', addressed: true }],
  ['<@U0BOT|parlor> /top', command({ name: 'top', rest: '' })],
  ['<@U0ANN> h8', { kind: 'bare', text: '<@U0ANN> h8', addressed: false }],
  ['@Ann h8', { kind: 'bare', text: '@Ann h8', addressed: false }],
  ['/weather', { kind: 'unknown-command', addressed: false, line: 'weather' }],
  ['/constructor@MyBot', { kind: 'unknown-command', addressed: true, line: 'constructor' }],
  ['/下午好', { kind: 'unknown-command', addressed: false, line: '下午好' }],
  ['/пщьщлг', { kind: 'unknown-command', addressed: false, line: 'пщьщлг', meant: 'gomoku' }],
  ['/ujvjre', { kind: 'unknown-command', addressed: false, line: 'ujvjre', meant: 'гомоку' }],
])('%s', (text, expected) => {
  expect(readText(vocabulary, text, { botName: '@MyBot', botId: 'U0BOT' })).toEqual(expected);
});

test.each([
  ['!', '!top week', command({ name: 'top', rest: 'week' })],
  ['!', '/top', command({ name: 'top', rest: '' })],
  ['!', '!', { kind: 'bare', text: '!', addressed: false }],
  ['!', '!!!', { kind: 'bare', text: '!!!', addressed: false }],
  ['/parlor ', '/parlor join', command({ name: 'join', rest: '' })],
  ['/parlor ', '/parlor', command({ name: 'help', rest: '' })],
  ['/parlor ', '/parlorjoin', { kind: 'unknown-command', addressed: false, line: 'parlorjoin' }],
])('with the prefix "%s", %s', (commandPrefix, text, expected) => {
  expect(readText(vocabulary, text, { commandPrefix })).toEqual(expected);
});

test('a sentence that only starts like a command is not one', () => {
  const read = (text) => readBareCommand(vocabulary, text);
  expect(read('сдаюсь')).toEqual({ name: 'resign', rest: '' });
  expect(['resign is not my style', '认输是不可能的', 'я думаю'].map(read)).toEqual([null, null, null]);
});

test.each(['en', 'ru', 'zh'])('no alias in %s is taken by something else', (locale) => {
  const speaker = messages.speakerFor(locale);
  const expectAll = (key, read, meaning) => {
    const aliases = speaker.list(key);
    expect(aliases.length).toBeGreaterThan(0);
    expect(aliases.map((alias) => [alias, read(alias)])).toEqual(aliases.map((alias) => [alias, meaning]));
  };
  const verb = (word) => vocabulary.verb(word);
  for (const name of commands.map(({ name }) => name)) expectAll(`command.${name}`, verb, { name });
  for (const key of Object.keys(messages.tableOf(locale).messages).filter((each) => each.startsWith('keyword.'))) {
    expectAll(key, (word) => vocabulary.keyword(word), key.slice('keyword.'.length));
  }
  for (const { type, actions = [] } of catalog.modules) {
    expectAll(`${type}.commands`, verb, { name: 'start', type });
    for (const action of actions) expectAll(`${type}.commands.${action}`, verb, { name: 'action', action });
    if (speaker.has(`${type}.example`)) readStart(type, speaker.text(`${type}.example`), locale);
  }
});

test.each([
  [
    'gomoku',
    'hard 13x13 renju second',
    { computer: { computer: 'hard' }, order: 'second', options: { size: 13, variant: 'renju' } },
  ],
  ['gomoku', 'легкий, рэндзю SIZE=9', { computer: { computer: 'easy' }, options: { size: 9, variant: 'renju' } }],
  ['gomoku', '@bob unranked', { company: 'vs', ranked: false }],
  ['gomoku', '1450 19', { computer: { computer: 'rated', rating: 1450 }, options: { size: 19 } }],
  ['gomoku', 'adaptive 1d', { computer: { computer: 'adaptive' }, clock: { perMoveSeconds: 86_400 } }],
  ['gomoku', 'anyone 5+3', { company: 'anyone', clock: { initialSeconds: 300, incrementSeconds: 3 } }],
  ['gomoku', '匹配 30秒', { company: 'anyone', clock: { perMoveSeconds: 30 } }],
  ['gomoku', 'noclock', { clock: null }],
  [
    'word-builder',
    'русский minlength=4 source=Наборщик мест=4',
    { seats: 4, options: { language: 'ru', minLength: 4, source: 'Наборщик' } },
  ],
  ['word-battle', '对战 经典', { company: 'vs', options: { variant: 'classic' } }],
  ['word-race', '2m', { options: { seconds: 120 } }],
  ['word-race', '600', { options: { seconds: 600 } }],
  ['word-guess', '6 shared=no', { options: { length: 6, shared: false } }],
])('%s %s', (type, rest, expected) => {
  expect(readStart(type, rest)).toMatchObject(expected);
});

test.each(['27', '13x15', 'size=big', 'variant=classic', 'ru', 'hrad', 'seats=3', '1s', '31d', '0+5'])(
  'gomoku refuses %s',
  (rest) => {
    expect(() => readStart('gomoku', rest)).toThrow(/^refusal\.(bad-|only-number)/);
  },
);

test('a leaderboard is named by its words in any order', () => {
  expect(readTopArguments(vocabulary, catalog.get('gomoku'), ['неделя', '19', 'fastest', 'hard'])).toEqual({
    metric: 'fewest-moves',
    period: 'week',
    against: 'hard',
    options: { size: 19 },
  });
});

test('button data that is in chat histories is still read', () => {
  expect(['g_0a1b:3:move:b1', 'g_0a1b:12:shuffle', 'new:word-battle', 'g_0a1b:x:move'].map(readPress)).toEqual([
    { kind: 'game', id: 'g_0a1b', version: 3, name: 'move', argument: 'b1' },
    { kind: 'game', id: 'g_0a1b', version: 12, name: 'shuffle', argument: '' },
    { kind: 'new', type: 'word-battle' },
    null,
  ]);
});
