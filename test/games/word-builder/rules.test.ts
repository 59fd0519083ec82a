import { LEVELS } from '../../../src/games/module.js';
import { wordBuilder } from '../../../src/games/word-builder/index.js';
import { after, dictionaries, dictionariesOf, playToEnd, refusalOf, seenBy, toolsOf } from '../words/support.js';

function start(given, computers = [null, 'medium'], tools = toolsOf('start')) {
  const options = wordBuilder.resolveOptions(given, dictionaries);
  return {
    options,
    position: wordBuilder.start(options, computers, tools),
    moves: [],
    seatCount: computers.length,
    left: [],
  };
}

const played = (table, words, tools?) => words.reduce((each, word) => after(wordBuilder, each, word, tools), table);

describe('options', () => {
  test('defaults depend on the language, and only they are ranked', () => {
    expect(wordBuilder.resolveOptions({})).toEqual({ language: 'en', target: 10, minLength: 3 });
    const reason = (given) => wordBuilder.unrankedReason(wordBuilder.resolveOptions(given, dictionaries));
    const given = [{ language: 'ru', minLength: 2 }, { source: 'planets' }, { target: 3 }, { minLength: 2 }];
    expect(given.map(reason)).toEqual([null, 'chosen-source', 'chosen-target', 'chosen-length']);
  });

  test('a source is read as a typed word is', () => {
    expect(start({ language: 'ru', source: ' Пчёловодствo ' }).position.source).toBe('пчеловодство');
  });

  test.each([
    [{ source: 'two words' }, '/options/source'],
    [{ source: 'наборщик' }, '/options/source'],
    [{ source: 'e'.repeat(41) }, '/options/source'],
    [{ source: 'zzzzzzzzzz' }, '/options/source'],
    [{ source: 'cat', minLength: 4 }, '/options/source'],
    [{ target: 50, minLength: 8 }, '/options/target'],
  ])('%j is refused at %s', (given, pointer) => {
    expect(refusalOf(() => start(given))).toMatchObject({ code: 'invalid-request', errors: [{ pointer }] });
  });
});

describe('moves', () => {
  const table = played(start({ source: 'planetarium' }), ['Plant']);

  test('a word joins its seat’s list and leaves one fewer', () => {
    const before = start({ source: 'planetarium' }).position.remainingCount;
    const state = { source: 'planetarium', words: [['plant'], []], remainingCount: before - 1, target: 10 };
    expect(wordBuilder.view(table, null, false)).toEqual(state);
    expect(wordBuilder.turn(table)).toBe(1);
  });

  test.each([
    ['PLANT', { code: 'word-used', move: 'plant' }],
    ['planetarium', { code: 'source-word', move: 'planetarium' }],
    ['at', { code: 'word-too-short', move: 'at', limit: 3 }],
    ['apples', { code: 'letters-unavailable', move: 'apples', missing: ['p', 's'] }],
    ['plun', { code: 'not-a-word', move: 'plun', reason: 'unknown' }],
    ['стол', { code: 'not-a-word', move: 'стол', reason: 'wrong-alphabet' }],
    ['  ', { code: 'unreadable-move' }],
    ['...', { code: 'unreadable-move' }],
    ['papal', { code: 'letters-unavailable', missing: ['p'], letter: 'p', available: 1 }],
    ['planat', { code: 'not-a-word', suggestions: ['planet'] }],
  ])('%j is refused', (input, refusal) => {
    expect(refusalOf(() => after(wordBuilder, table, input))).toMatchObject(refusal);
  });

  test('the count stays exact for a source that spells most of the dictionary', () => {
    const source = 'aaeeiioouussttrrnnllddccppmmgghhbbyfwkve';
    const total = dictionaries.en.wordsIn(source, { tier: 'rare', minLength: 3 }).length;
    expect(total).toBeGreaterThan(50_000);
    expect(played(start({ source }), ['tea', 'moon']).position.remainingCount).toBe(total - 2);
  });

  test('the source does not count in its Latin twins either', () => {
    expect(refusalOf(() => played(start({ language: 'ru', source: 'трос' }), ['TPOC']))?.code).toBe('source-word');
  });

  test('a Russian plural is answered with the form to play', () => {
    const refusal = refusalOf(() => played(start({ language: 'ru', source: 'листопады' }), ['столы']));
    expect(refusal).toEqual({ code: 'not-a-word', move: 'столы', reason: 'inflected-form', baseForm: 'стол' });
  });

  test('chat text is a move only if the source can spell it', () => {
    const looksLikeMove = (text) => wordBuilder.looksLikeMove(seenBy(wordBuilder, table, 1), 1, text, dictionaries);
    expect(['Train!', 'plun', 'hello', 'a plan', 'at'].map(looksLikeMove)).toEqual([true, true, false, false, false]);
  });
});

describe('endings', () => {
  const few = toolsOf('few', dictionariesOf(['tea', 'eat', 'ate']));

  test.each([
    [[null, 'easy'], ['plan', 'pat', 'lap'], 0],
    [['easy', null], ['plan', 'pat', 'lap', 'tap'], 1],
  ])('with seats %j the person wins on reaching the target', (computers, words, winner) => {
    const table = start({ source: 'planetarium', target: 2 }, computers);
    expect(wordBuilder.ending(played(table, words.slice(0, -1)))).toBeNull();
    expect(wordBuilder.ending(played(table, words))).toEqual({ winner, reason: 'target-reached' });
  });

  test.each([
    [[null, 'easy'], 0],
    [['easy', null], 0],
    [[null, null], null],
    [['easy', 'hard'], null],
  ])('with seats %j, running out of words is won by %j', (computers, winner) => {
    const table = played(start({ source: 'plate' }, computers, few), ['tea', 'eat', 'ate'], few);
    expect(wordBuilder.ending(table)).toEqual({ winner, reason: 'words-exhausted' });
  });

  test('two people have no target', () => {
    const table = played(start({ source: 'planetarium', target: 1 }, [null, null]), ['plan', 'pat']);
    expect([wordBuilder.ending(table), wordBuilder.view(table, 0, false).target]).toEqual([null, null]);
  });

  test('a finished game shows long common words that were missed', () => {
    const table = played(start({ source: 'planetarium' }), ['parliament']);
    const { missed } = wordBuilder.view({ ...table, position: wordBuilder.finish(table, toolsOf(0)) }, null, true);
    expect(missed).toHaveLength(10);
    expect(missed).toContain('material');
    expect(missed).not.toContain('parliament');
  });

  test('an offensive word can be played, but is never left for the computer or revealed', () => {
    const common = { tier: 'common' };
    const tools = toolsOf(0, dictionariesOf({ tea: common, eat: common, ate: { ...common, offensive: true } }));
    const table = start({ source: 'plate' }, [null, 'hard'], tools);
    expect(played(table, ['ate'], tools).position.remainingCount).toBe(2);
    expect(wordBuilder.finish(table, tools).missed.sort()).toEqual(['eat', 'tea']);
    expect(playToEnd(wordBuilder, table, ['hard', 'hard'], tools).moves).toHaveLength(2);
  });

  test.each(LEVELS)('%s ends a game whose words the dictionary has lost', (level) => {
    const table = played(start({ source: 'planetarium' }, [null, level]), ['plan']);
    const ended = playToEnd(wordBuilder, table, [level, level], toolsOf(0, dictionariesOf(['zoo'])));
    expect(wordBuilder.ending(ended)).toEqual({ winner: 0, reason: 'words-exhausted' });
    expect(wordBuilder.view(ended, null, true).words).toEqual([['plan'], []]);
  });
});

describe('more than two seats', () => {
  const four = start({ source: 'planetarium', target: 1 }, [null, 'easy', null, null]);

  test('take turns in order, each with its own list, and nobody has a target', () => {
    const table = played(four, ['plan', 'pat', 'lap', 'tap', 'map']);
    const words = [['plan', 'map'], ['pat'], ['lap'], ['tap']];
    expect(wordBuilder.view(table, null, false)).toMatchObject({ words, target: null });
    expect([wordBuilder.turn(table), wordBuilder.ending(table)]).toEqual([1, null]);
  });

  test.each([
    [[], [0], 1],
    [['plan'], [1, 2], 3],
    [['plan'], [0], 1],
    [['plan', 'pat', 'lap'], [3, 0], 1],
  ])('after %j, with %j gone, it is the turn of seat %i', (words, left, seat) => {
    const table = played({ ...played(four, words), left }, ['map']);
    expect(table.moves.at(-1)).toEqual({ seat, move: 'map' });
  });
});

test.each([
  ['en', 'reminiscent', ['nice', 'Nice!', 'mice'], [false, false, true]],
  ['ru', 'одноклассник', ['класс', 'да', 'окно'], [false, false, true]],
])('a remark in %s is talk, though it can be played', (language, source, texts, expected) => {
  const table = start({ language, source });
  const seen = seenBy(wordBuilder, table, 0);
  expect(texts.map((text) => wordBuilder.looksLikeMove(seen, 0, text, dictionaries))).toEqual(expected);
  expect(played(table, [texts[0]]).moves).toHaveLength(1);
});

describe.each(['en', 'ru'])('dealing in %s', (language) => {
  const dictionary = dictionaries[language];
  const dealt = (given, level, count) =>
    Array.from(
      { length: count },
      (_, seed) => start({ language, ...given }, [level, null], toolsOf(seed)).position.source,
    );
  const commonCount = (source, minLength) => dictionary.wordsIn(source, { tier: 'common', minLength }).length - 1;

  test.each(LEVELS)('%s deals long, common, rich sources that rarely repeat', (level) => {
    const sources = dealt({}, level, 50);
    for (const source of sources) {
      expect(source.length).toBeGreaterThanOrEqual(10);
      expect(dictionary.entry(source)).toMatchObject({ tier: 'common', offensive: false });
      expect(commonCount(source, language === 'en' ? 3 : 2)).toBeGreaterThanOrEqual(40);
    }
    expect(new Set(sources).size).toBeGreaterThan(43);
  });

  test.each([
    { target: 50, minLength: 3 },
    { target: 20, minLength: 5 },
    { target: 2, minLength: 8 },
  ])('a source for %j can be won on common words even when the computer starts', (given) => {
    for (const source of dealt(given, 'master', 30)) {
      expect(commonCount(source, given.minLength)).toBeGreaterThanOrEqual(2 * given.target);
    }
  });

  test('the levels play common words: easy long ones, hard and master short ones', () => {
    const meanLengths = LEVELS.map((level) => {
      const tools = toolsOf(level);
      const table = start({ language, source: dealt({}, 'easy', 1)[0], target: 15 }, [null, level], tools);
      const words = playToEnd(wordBuilder, table, [level, level], tools).moves.map(({ move }) => move);
      expect(words.filter((word) => dictionary.lookUp(word).tier !== 'common')).toEqual([]);
      return words.join('').length / words.length;
    });
    const [easy, medium, hard, master] = meanLengths;
    expect(easy).toBeGreaterThan(medium);
    expect(medium).toBeGreaterThan(Math.max(hard, master));
  });
});
