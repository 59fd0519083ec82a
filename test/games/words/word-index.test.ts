import { createRandom } from '../../../src/games/random.js';
import { drawTiles } from '../../../src/games/word-battle/tiles.js';
import { TIERS } from '../../../src/games/words/entry.js';
import { dictionaries as builtIn, dictionaryWith } from './support.js';

/** Seventy letters, so that they share the trie's branches. */
function wideDictionary() {
  const random = createRandom('wide');
  const letterAt = (place) => String.fromCharCode(0x1200 + place);
  const letter = () => letterAt(Math.floor(random.next() ** 2 * 70));
  return dictionaryWith(
    'am',
    Array.from({ length: 20_000 }, () => Array.from({ length: 2 + random.below(5) }, letter).join('')),
  );
}

const dictionaries = { ...builtIn, wide: wideDictionary() };

function spells(letters, word) {
  for (const letter of word) {
    if (!letters.includes(letter)) return false;
    letters = letters.replace(letter, '');
  }
  return true;
}

describe.each(['en', 'ru', 'wide'])('%s', (language) => {
  const dictionary = dictionaries[language];
  const list = [...dictionary.list()];

  test('a search finds just what a scan of the list finds', () => {
    const random = createRandom(language);
    for (let round = 0; round < 24; round++) {
      const letters = drawTiles(
        4 + random.below(27),
        { alphabet: dictionary.alphabet, variant: round % 3 ? 'balanced' : 'classic' },
        random,
      );
      const minLength = 2 + random.below(7);
      const vocabulary = { tier: TIERS[round % 4] ?? 'rare', minLength, maxLength: minLength + random.below(9) };
      const scanned = list.filter(
        ([word, { tier, offensive, refused }]) =>
          word.length >= minLength &&
          word.length <= vocabulary.maxLength &&
          !offensive &&
          !refused &&
          TIERS.indexOf(tier) <= TIERS.indexOf(vocabulary.tier) &&
          spells(letters, word),
      );
      expect(dictionary.wordsIn(letters, vocabulary).sort()).toEqual(scanned.map(([word]) => word).sort());
    }
  });

  test('the longest word is as long as the longest that a search finds', () => {
    const random = createRandom('longest');
    const { index, alphabet } = dictionary;
    for (let round = 0; round < 600; round++) {
      const letters = drawTiles(
        2 + random.below(19),
        { alphabet: dictionary.alphabet, variant: round % 2 ? 'balanced' : 'classic' },
        random,
      );
      const [tier, maxLength] = [random.pick(TIERS), 2 + random.below(7)];
      const words = dictionary.wordsIn(letters, { tier, minLength: 2, maxLength });
      const longest = words.filter(({ length }) => words.every((other) => other.length <= length));
      const id = index.longest(alphabet.count(letters), tier, maxLength);
      expect(longest.length > 0 ? longest : [null]).toContain(id < 0 ? null : index.spell(id));
    }
  });

  test('every word is found under its own number', () => {
    const lost = list.filter(([word], id) => id % 7 === 0 && dictionary.index.find(word) !== id);
    expect(lost).toEqual([]);
  });

  test('letters are drawn about as often as the common words use them', () => {
    const text = list.flatMap(([word, { tier }]) => (tier === 'common' ? [word] : [])).join('');
    const drawn = drawTiles(30_000, { alphabet: dictionary.alphabet, variant: 'balanced' }, createRandom('draw'));
    for (const letter of dictionary.alphabet.letters) {
      const share = (letters) => (letters.split(letter).length - 1) / letters.length;
      expect(Math.abs(share(drawn) - share(text))).toBeLessThan(0.01);
    }
  });
});
