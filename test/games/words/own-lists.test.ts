import { englishWords } from '../../../scripts/dictionaries/english.js';
import { OpenCorpora } from '../../../scripts/dictionaries/open-corpora.js';
import { ownList } from '../../../scripts/dictionaries/own-lists.js';
import { readPackageJson } from '../../../scripts/dictionaries/packages.js';
import { russianWords } from '../../../scripts/dictionaries/russian.js';
import { dictionaries } from './support.js';

const isShown = (language, word) =>
  dictionaries[language].wordsIn(word, { tier: 'rare', minLength: Math.min(word.length, 8) }).includes(word);

test.each([
  ['en', englishWords],
  ['ru', () => russianWords(new OpenCorpora())],
])('the %s lists of exceptions name only words that the sources have', (language, source) => {
  const list = source();
  const exceptions = [...ownList(language, 'names'), ...ownList(language, 'not-words')];
  expect(exceptions.filter((word) => !list.has(word))).toEqual([]);
});

test.each(['en', 'ru'])('no %s word that naughty-words lists can be shown', (language) => {
  const listed = readPackageJson(`naughty-words/${language}.json`).map((word) => dictionaries[language].lookUp(word));
  const words = listed.filter(({ accepted }) => accepted).map(({ word }) => word);
  expect(words.length).toBeGreaterThan(5);
  expect(words.filter((word) => isShown(language, word))).toEqual([]);
});

test.each([
  ['en', 'shit bitches fagged dyke chinks retards gypped coon wop raping slutty whores gollies loony'],
  ['ru', 'говно сука жид хохол хач чурка негр шлюха педераст мразь дебил ублюдок психушка очкарик'],
])('%s obscenities and slurs can be played and are never shown', (language, words) => {
  for (const word of words.split(' ')) {
    expect([word, dictionaries[language].lookUp(word).accepted, isShown(language, word)]).toEqual([word, true, false]);
  }
});

test.each([
  ['en', 'butter assess class title cocktail spice spiced grape scrap analysis injunction whorl raccoon homogeneous'],
  ['ru', 'рубль сабля хлеб небо мандарин мудрец жидкость сукно команда трахея херувим страхование погрешность'],
])('%s words that only look like them are shown', (language, words) => {
  expect(words.split(' ').filter((word) => !isShown(language, word))).toEqual([]);
});

test.each([
  ['en', 'pend pending lede ledes zag bork deke'],
  ['ru', 'грааль мекка эльдорадо птицефабрика спорткомплекс'],
])('%s has the short words and former names that its sources lack', (language, words) => {
  expect(words.split(' ').filter((word) => !dictionaries[language].lookUp(word).accepted)).toEqual([]);
});
