import { CATALOG } from '../../src/games/catalog.js';
import { CATALOGS, explain, gameTexts, pickLocale } from '../../src/web/messages/index.js';

const { en, ru } = CATALOGS;

// The compiler checks every other message. These tables are looked up by what the service sends.
describe.each(Object.entries(CATALOGS))('%s', (_locale, t) => {
  test.each(['gameExtras', 'options', 'optionValues', 'reasons', 'refusals'])('has all the %s of English', (table) => {
    expect(Object.keys(t[table])).toEqual(Object.keys(en[table]));
  });

  test('names every option and value in the catalog', () => {
    const specs = CATALOG.flatMap(({ optionSpecs }) => optionSpecs);
    expect(specs.filter(({ name }) => !t.options[name])).toEqual([]);
    expect(specs.flatMap(({ values = [] }) => values).filter((value) => !t.optionValues[value])).toEqual([]);
  });
});

test('the language is the first of the browser’s that the page speaks', () => {
  expect([['de', 'ru-RU', 'en'], ['zh-Hant-TW'], ['constructor'], []].map(pickLocale)).toEqual([
    'ru',
    'zh',
    'en',
    'en',
  ]);
});

test('Russian counts take their three forms', () => {
  expect([1, 3, 11, 21].map(ru.words.count)).toEqual(['1 слово', '3 слова', '11 слов', '21 слово']);
});

test('a game or a refusal that has no messages keeps the service’s words', () => {
  const gameType: any = { type: 'go', name: 'Go', rules: 'Surround.' };
  expect(gameTexts(ru, gameType)).toEqual({ name: 'Go', rules: 'Surround.' });
  expect(explain(ru, { code: 'too-large', detail: 'Send less.' } as any)).toBe('Send less.');
});
