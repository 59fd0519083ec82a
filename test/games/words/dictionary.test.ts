import { dictionaries, dictionariesOf, fixtureLines } from './support.js';

const { en, ru } = dictionaries;

test.each(fixtureLines('cases.jsonl').map((line) => JSON.parse(line)))(
  '$language $word is accepted: $accepted',
  ({ language, word, accepted }) => expect(dictionaries[language].lookUp(word).accepted).toBe(accepted),
);

test.each([
  // The three are rare but real words, so it is the labels that are wrong.
  ['en', ['grivet', 'calender', 'foots']],
  ['ru', []],
  ['en-second', []],
  ['ru-second', []],
  ['en-third', ['florescent', 'berlin']],
  // OpenCorpora lists these as nouns, and Parlor 1.0 accepted them.
  ['ru-third', ['биллет', 'циган', 'дермантин', 'сбербанк']],
  ['en-fourth', []],
  ['ru-fourth', ['тикток']],
  ['en-fifth', []],
  ['ru-fifth', []],
  ['en-sixth', []],
  ['ru-sixth', ['тёрки', 'дермантин', 'тойота']],
  ['en-seventh', []],
  ['ru-seventh', []],
])('the model-labelled sample %s is agreed with but for %j', (sample, disagreements) => {
  const accepted = (word) => dictionaries[sample.slice(0, 2)].lookUp(word).accepted;
  const refusedWords = fixtureLines(`${sample}-words.txt`).filter((word) => !accepted(word));
  const acceptedNonWords = fixtureLines(`${sample}-non-words.txt`).filter(accepted);
  expect([...refusedWords, ...acceptedNonWords]).toEqual(disagreements);
});

test.each([
  ['столы', 'inflected-form', 'стол'],
  ['ёлками', 'inflected-form', 'елка'],
  ['друзьями', 'inflected-form', 'друг'],
  ['месяцев', 'inflected-form', 'месяц'],
  ['ножницами', 'inflected-form', 'ножницы'],
  ['планеты', 'inflected-form', 'планета'],
  ['чаи', 'inflected-form', 'чай'],
  ['людей', 'inflected-form', 'человек'],
  ['москва', 'name'],
  ['иван', 'name'],
  ['катя', 'name'],
  ['киев', 'name'],
  ['иванов', 'name'],
  ['германия', 'name'],
  ['голливуд', 'name'],
  ['сми', 'abbreviation'],
  ['москвой', 'name'],
  ['газпром', 'name'],
  ['ссср', 'abbreviation'],
  ['бтр', 'abbreviation'],
  ['бежать', 'not-a-noun'],
  ['красивый', 'not-a-noun'],
  ['потому', 'not-a-noun'],
  ['карова', 'unknown'],
  ['table', 'wrong-alphabet'],
  ['кто-то', 'wrong-alphabet'],
  ['', 'wrong-alphabet'],
])('Russian refuses %j as %s', (word, reason, ...[baseForm]) => {
  const verdict = { ...ru.lookUp(word), suggestions: undefined };
  expect(verdict).toEqual({ word: word.replace('ё', 'е'), accepted: false, reason, baseForm });
});

test.each([
  ['ls', 'abbreviation'],
  ['khz', 'abbreviation'],
  ['london', 'name'],
  ['tuesday', 'name'],
  ['nasa', 'abbreviation'],
  ['a', 'unknown'],
  ['стол', 'wrong-alphabet'],
  ["don't", 'wrong-alphabet'],
  ['two words', 'wrong-alphabet'],
  ['__proto__', 'wrong-alphabet'],
  ['a'.repeat(300), 'unknown'],
])('English refuses %j as %s', (word, reason) => {
  expect(en.lookUp(word)).toEqual({ word, accepted: false, reason });
});

test.each([
  ['ru', 'cтoл', 'стол'],
  ['ru', 'CTOЛ', 'стол'],
  ['ru', 'Boда', 'вода'],
  ['ru', 'COK', 'сок'],
  ['ru', 'ëлка', 'елка'],
  ['ru', 'доро\u0301га', 'дорога'],
  ['ru', 'чаи\u0306', 'чай'],
  ['ru', ' «Стол». ', 'стол'],
  ['en', 'саt', 'cat'],
  ['en', 'Naïve!', 'naive'],
  ['en', 'ｈｏｕｓｅ', 'house'],
  ['en', 'hou\u200bse', 'house'],
])('%s reads %j as %s', (language, typed, word) => {
  expect(dictionaries[language].lookUp(typed)).toMatchObject({ word, accepted: true });
});

test.each(['pot', 'cat', 'mama'])('the English word %s is not taken for a Russian one', (word) => {
  expect(ru.lookUp(word)).toEqual({ word, accepted: false, reason: 'wrong-alphabet' });
});

test('words have tiers', () => {
  const tiers = (dictionary, words) => words.map((word) => dictionary.lookUp(word).tier);
  expect(tiers(en, ['house', 'banter', 'pyx'])).toEqual(['common', 'known', 'rare']);
  expect(tiers(ru, ['верстак', 'абордаж', 'аистенок', 'бонмо'])).toEqual(['common', 'known', 'known', 'rare']);
});

test.each([
  ['en', 'freind', ['friend']],
  ['en', 'tommorow', ['tomorrow']],
  ['en', 'enviroment', ['environment']],
  ['ru', 'малако', ['молоко']],
  ['ru', 'подьезд', ['подъезд']],
  // These are one letter from many words, none of which was tried.
  ['en', 'plame', undefined],
  ['en', 'zat', undefined],
  ['ru', 'столж', undefined],
  ['en', 'bitchh', undefined],
])('%s corrects %s to %j', (language, word, suggestions) => {
  const verdict = dictionaries[language].lookUp(word);
  expect([verdict.reason, verdict.suggestions]).toEqual(['unknown', suggestions]);
});

test.each([
  ['en', 'Wiktionary', ['sheeple', 'dramedy', 'onsen']],
  ['en', 'the large SCOWL', ['lunchmeat', 'crewnecks']],
  ['ru', 'Wiktionary', ['джекпот', 'мейнстрим', 'тенге']],
  ['ru', 'a prefix or a suffix', ['автокредит', 'юристка', 'рулетик']],
])('%s has words from %s', (language, _, words) => {
  expect(words.filter((word) => !dictionaries[language].lookUp(word).accepted)).toEqual([]);
});

test('everyday words are not rare', () => {
  const verdicts = [en.lookUp('online'), ...['часы', 'животное', 'выборы'].map((word) => ru.lookUp(word))];
  expect(verdicts.map(({ tier }) => tier)).toEqual(Array(4).fill('common'));
});

test('a plain plural is told from a word that only ends like one', () => {
  expect('cats boxes flies glass chaos this'.split(' ').filter((word) => en.isPlainPlural(word))).toEqual([
    'cats',
    'boxes',
    'flies',
  ]);
});

test('a refusal never suggests an offensive word', () => {
  expect(ru.lookUp('жопа').accepted).toBe(true);
  expect(ru.lookUp('жопами').baseForm).toBeUndefined();
});

test('a list is read back as it was packed, without what no game can use', () => {
  const entry = { tier: 'known', basic: true, offensive: true, refused: undefined };
  const list = dictionariesOf({ tea: entry, a: entry, "o'clock": entry }).en.list();
  expect([...list]).toEqual([['tea', entry]]);
  expect(dictionariesOf([]).en.lookUp('tea').reason).toBe('unknown');
});
