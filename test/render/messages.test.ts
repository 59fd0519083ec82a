import { IntlMessageFormat } from 'intl-messageformat';
import { CATALOG } from '../../src/games/catalog.js';
import { speakerFor, WORDINGS } from '../../src/render/messages/index.js';
import { refusalText } from '../../src/render/refusals.js';
import { plain, quoted } from '../../src/render/rich-text.js';

const argumentsOf = (elements): string[] =>
  elements.flatMap((element) => [
    ...(element.type === 0 || element.type === 7 ? [] : [element.value]),
    ...Object.values<any>(element.options ?? {}).flatMap((option) => argumentsOf(option.value)),
  ]);
const namesIn = (message, locale) => [...new Set(argumentsOf(new IntlMessageFormat(message, locale).getAst()))].sort();

test.each(['ru', 'zh'])('%s has every message, with the arguments that English has', (locale) => {
  const named = (messages) =>
    Object.fromEntries(Object.entries(messages).map(([key, message]) => [key, namesIn(message, locale)]));
  expect(named(WORDINGS[locale].messages)).toEqual(named(WORDINGS.en.messages));
});

test.each(Object.keys(WORDINGS))('%s words every game of the catalog', (locale) => {
  expect(Object.keys(WORDINGS[locale].games)).toEqual(CATALOG.map(({ type }) => type));
});

test.each([
  ['en', 1, '1 word'],
  ['en', 21, '21 words'],
  ['ru', 1, '1 слово'],
  ['ru', 3, '3 слова'],
  ['ru', 11, '11 слов'],
  ['ru', 21, '21 слово'],
  ['ru', 112, '112 слов'],
  ['zh', 2, '2 个单词'],
])('%s counts %i', (locale, count, expected) => {
  expect(plain(speakerFor(locale).say('lists.count', { count }))).toBe(expected);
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
  expect(speakerFor(tag).locale).toBe(locale);
});

test('a name is never read as a message of its own', () => {
  expect(plain(speakerFor('en').say('status.turn', { name: quoted("{x} '# <b>") }))).toBe("{x} '# <b> to move.");
});

test('a refusal is worded from its facts', () => {
  const worded = (code, facts, locale) => plain(refusalText(code, facts, speakerFor(locale)));
  expect(worded('off-board', { limit: 15 }, 'en')).toContain('from a to o, rows from 1 to 15');
  expect(worded('ambiguous-move', { suggestions: ['h8', 'n8'] }, 'ru')).toContain('h8 или n8');
  expect(worded('not-a-word', { move: 'коты', reason: 'inflected-form', baseForm: 'кот' }, 'ru')).toContain('«кот»');
  expect(worded('a-code-of-a-later-release', {}, 'zh')).toBe('现在不能这样做。');
});
