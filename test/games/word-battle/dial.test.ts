import { wordBattle } from '../../../src/games/word-battle/index.js';
import { commonWords } from '../../../src/games/word-battle/lexicon.js';
import { TRAINED_OPTIONS } from '../../../src/games/word-battle/types.js';
import { packIndex } from '../../../src/games/words/pack-index.js';
import { WordIndex } from '../../../src/games/words/word-index.js';
import { dictionaries, seenBy, toolsOf } from '../words/support.js';

const { dial } = wordBattle;

function wordsAt(setting, options, count) {
  const tools = toolsOf('dial');
  return Array.from({ length: count }, () => {
    const table = { options, position: wordBattle.start(options, [null, null], tools), moves: [] };
    return dial.choose(seenBy(wordBattle, table, 0), 0, setting, tools).move ?? '';
  });
}

describe.each(Object.values(TRAINED_OPTIONS))('the dial for %j', (options) => {
  test('runs from below easy, through the levels in order', () => {
    const { points, levels } = dial.scale(options);
    const ratings = [points[0][1], levels.easy, levels.medium, levels.hard, levels.master];
    expect(ratings).toEqual(ratings.toSorted((one, other) => one - other));
    expect(levels.medium).toBe(1300);
  });

  test('plays longer words as it is turned up', () => {
    const [low, middle, high] = [0, 0.35, 0.75].map((setting) => wordsAt(setting, options, 100).join('').length);
    expect(middle).toBeGreaterThan(low);
    expect(high).toBeGreaterThan(middle);
  });

  test('plays from about 1,200 words at its weakest', () => {
    const { index } = dictionaries[options.language];
    const { knows } = commonWords(index, 1200);
    const known = [...dictionaries[options.language].list()]
      .filter(([, { tier, offensive, refused }], id) => tier === 'common' && !offensive && !refused && knows(id))
      .map(([word]) => word);
    expect(known.length / 1200).toBeCloseTo(1, 0.7);
    const played = wordsAt(0, options, 100).filter(Boolean);
    expect(played.length).toBeGreaterThan(50);
    expect(played.filter((word) => !known.includes(word))).toEqual([]);
  });
});

test('a weak setting knows the same words after an operator has allowed one more', () => {
  const { alphabet } = dictionaries.en.index;
  const common = [...dictionaries.en.list()].filter(([, { tier }]) => tier === 'common');
  const knownIn = (list) => {
    const index = new WordIndex(alphabet, packIndex(new Map(list), alphabet));
    const { knows } = commonWords(index, 1200);
    return common.map(([word]) => word).filter((word) => knows(index.find(word)));
  };
  expect(knownIn([['eeee', { tier: 'known' }], ...common])).toEqual(knownIn(common));
});
