import { readdirSync, readFileSync } from 'node:fs';
import { BUILT_IN_GAMES } from '../../src/games/built-in.js';
import { packageFile } from '../../src/package-files.js';
import { checkSyntax } from '../../src/core/render/messages/check.js';
import { compile, speakerOf } from '../../src/core/render/messages/speaker.js';
import { refusalText } from '../../src/core/render/refusals.js';
import { plain, quoted } from '../../src/core/render/rich-text.js';
import { messages } from './sample-games.js';

const fileOf = (locale, path) => JSON.parse(readFileSync(packageFile(path.replace(/\/en\b/, `/${locale}`)), 'utf8'));
const areas = readdirSync(packageFile('src'), { recursive: true, encoding: 'utf8' })
  .map((path) => `src/${path.replaceAll('\\', '/')}`)
  .filter((path) => /\/messages\/en(\/\w+)?\.json$/.test(path));
const namesIn = (table) =>
  Object.fromEntries(Object.entries<string>(table).map(([key, text]) => [key, compile(text, 'en').names.sort()]));

describe.each(['ru', 'zh'])('%s', (locale) => {
  test.each(areas)('has every message of %s, with no argument that English lacks', (name) => {
    checkSyntax(name, fileOf(locale, name));
    const own = Object.entries(namesIn(fileOf(locale, name)));
    const wanted = Object.fromEntries(own.map(([key, names]) => [key, expect.arrayContaining(names)]));
    expect(namesIn(fileOf('en', name))).toEqual(wanted);
  });

  test('words every built-in game', () => {
    const { untranslated } = messages.tableOf(locale);
    expect(untranslated.filter((key) => !/\.(aliases|commands)\./.test(key))).toEqual([]);
  });
});

test('no two files have the same key, and none has a key of a game', () => {
  const keys = areas.flatMap((name) => Object.keys(fileOf('en', name)));
  expect(keys.filter((key, index) => keys.indexOf(key) < index)).toEqual([]);
  expect(keys.filter((key) => BUILT_IN_GAMES.some(({ type }) => key.startsWith(`${type}.`)))).toEqual([]);
});

test.each([
  ['en', 1, '1 word'],
  ['en', 21, '21 words'],
  ['ru', 3, '3 слова'],
  ['ru', 11, '11 слов'],
  ['ru', 21, '21 слово'],
  ['zh', 2, '2 个单词'],
])('%s counts %i, in the service and from its answer', (locale, count, expected) => {
  expect(messages.speakerFor(locale).text('list.count', { count })).toBe(expected);
  expect(speakerOf(messages.tableOf(locale)).text('list.count', { count })).toBe(expected);
});

test.each([
  ['ru-RU', 'ru'],
  ['RU', 'ru'],
  ['ru_RU.UTF-8', 'ru'],
  ['zh-Hans-CN', 'zh'],
  ['rue', 'en'],
  ['constructor', 'en'],
  ['', 'en'],
  [undefined, 'en'],
])('the locale %s is served in %s', (tag, locale) => {
  expect(messages.speakerFor(tag).locale).toBe(locale);
});

test('a name is never read as a message, and an unknown key or a missing value breaks nothing', () => {
  const speaker = messages.speakerFor('en');
  expect(speaker.text('status.turn', { name: quoted("{x} '# <b>") })).toBe("{x} '# <b> to move.");
  expect([speaker.text('toString'), speaker.text('status.turn')]).toEqual(['toString', ' to move.']);
});

test.each([
  ['off-board', { limit: 15 }, 'en', 'from a to o, rows from 1 to 15'],
  ['off-board', { limit: 7, columns: 7, rows: 6 }, 'en', 'from a to g, rows from 1 to 6'],
  ['ambiguous-move', { suggestions: ['h8', 'n8'] }, 'ru', 'h8 или n8'],
  ['not-a-word', { move: 'коты', reason: 'inflected-form', baseForm: 'кот' }, 'ru', '«кот»'],
  ['not-a-word', { move: 'ano', suggestions: ['año'] }, 'en', 'Did you mean año?'],
  ['letters-unavailable', { move: 'mimic', missing: ['m'], available: 1 }, 'en', 'another M, and there is only one.'],
  ['letters-unavailable', { move: 'zoo', missing: ['z', 'o'], available: 0 }, 'en', 'Missing: Z, O.'],
  ['a-code-of-a-later-release', {}, 'zh', '现在不能这样做。'],
])('the refusal %s is worded from %j', (code, facts, locale, expected) => {
  expect(plain(refusalText(code, facts, messages.speakerFor(locale)))).toContain(expected);
});

test("a game's own refusal takes the place of the common one", () => {
  const worded = (type) => plain(refusalText('forbidden-move', { move: 'h8' }, messages.speakerFor('en'), type));
  expect([worded('word-battle'), worded('unknown')]).toEqual([
    expect.stringContaining('last word'),
    'h8 cannot be played now.',
  ]);
});
