import { wordRace } from '../../../src/games/word-race/index.js';
import { pointsFor } from '../../../src/games/word-race/scoring.js';
import { after, dictionaries, dictionariesOf, refusalOf, seenBy, toolsOf } from '../words/support.js';

function race(given, seatCount = 1, tools = toolsOf(1)) {
  const options = wordRace.resolveOptions(given, tools.dictionaries);
  return { options, position: wordRace.start(options, [null], tools), moves: [], seatCount, left: [] };
}
const say = (table, words, tools?) =>
  words.reduce((now, [seat, move]) => after(wordRace, now, { seat, move }, tools), table);
const source = 'relationship';

test('points rise with length', () => {
  expect([3, 4, 5, 6, 7, 8, 12].map((length) => pointsFor('a'.repeat(length)))).toEqual([1, 1, 2, 3, 5, 11, 11]);
});

test('the first to say a word scores it, and equal scores share a place', () => {
  const table = say(race({ source }, 4), [
    [0, 'ship'],
    [1, 'Relation!'],
    [2, 'rat'],
  ]);
  expect(wordRace.view(table, null, false)).toMatchObject({ source, scores: [1, 11, 1, 0] });
  expect(wordRace.score(table, 1)).toBe(11);
  expect(wordRace.timer.ending(table)).toEqual({ reason: 'time-up', places: [2, 1, 2, 4] });
  const codes = ['SHIP', source, 'at', 'zoo', 'pishl'].map((word) => refusalOf(() => say(table, [[3, word]])).code);
  expect(codes).toEqual(['word-used', 'source-word', 'word-too-short', 'letters-unavailable', 'not-a-word']);
});

test('a lone racer with no word has not won', () => {
  expect(wordRace.timer.ending(race({ source }))).toEqual({ reason: 'time-up', failed: true });
});

test('the last word ends the race', () => {
  const tools = toolsOf(1, dictionariesOf(['cat', 'act', 'cats']));
  const table = say(race({ source: 'cats' }, 1, tools), [[0, 'cat']], tools);
  expect(wordRace.ending(table)).toBeNull();
  expect(wordRace.ending(say(table, [[0, 'act']], tools))).toEqual({ reason: 'words-exhausted', places: [1] });
});

test('a dictionary or a source with too little in it is refused', () => {
  expect(refusalOf(() => race({}, 1, toolsOf(1, dictionariesOf(['cat'])))).reason).toBe('nothing-to-deal');
  expect(refusalOf(() => race({ source: 'zzz' })).reason).toBe('no-words');
});

test('missed words are told only at the end, and none of them was said', () => {
  const table = say(race({ source }), [[0, 'relations']]);
  const ended = { ...table, position: wordRace.finish(table, toolsOf(1)) };
  expect(wordRace.view(ended, 0, false).missed).toBeUndefined();
  const { missed } = wordRace.view(ended, 0, true);
  expect(missed).toContain('hospital');
  expect(missed.filter((word) => word === 'relations' || word === source)).toEqual([]);
});

test('the scene stays small with 200 seats and 1,000 words', () => {
  const long = 'counterrevolutionaries';
  const words = dictionaries.en.wordsIn(long, { tier: 'rare', minLength: 3, maxLength: 9 }).slice(0, 1000);
  const table = say(
    race({ source: long }, 200),
    words.map((word, at) => [at % 200, word]),
  );
  expect(wordRace.view(table, null, false).found).toHaveLength(1000);
  for (const finished of [false, true]) {
    const scene = wordRace.scene(seenBy(wordRace, table, 7), { viewer: 7, turn: null, finished });
    expect(JSON.stringify(scene).length).toBeLessThan(2000);
  }
});

test('any word of the letters is tried, even a remark', () => {
  const seen = seenBy(wordRace, race({ source: 'recognition' }), 0);
  const tried = ['Nice!', 'tion', 'nice one', 'no', 'zoo'].filter((text) =>
    wordRace.looksLikeMove(seen, 0, text, dictionaries),
  );
  expect(tried).toEqual(['Nice!', 'tion']);
});

test('only a chosen source or extra time makes a race unranked', () => {
  const reasons = [{ seconds: 60 }, { seconds: 181 }, { source }].map((given) =>
    wordRace.unrankedReason(race(given).options, dictionaries),
  );
  expect(reasons).toEqual([null, 'chosen-time', 'chosen-source']);
});

test.each(['en', 'ru'])('a dealt daily in %s is rich', (language) => {
  const { options } = race({ language });
  const { challenge } = wordRace.daily.prepare(options, 1, toolsOf(2));
  expect(wordRace.daily.begin(options, challenge, toolsOf(3)).position.remainingCount).toBeGreaterThan(60);
});

test('the share has no letters', () => {
  const table = say(race({ source }), [
    [0, 'ship'],
    [0, 'relation'],
    [0, 'rat'],
  ]);
  expect(wordRace.daily.share(table, 0)).toBe('🏁 13\n🟪 1×11\n🟩🟩 2×1');
  expect([table, race({ source })].map((each) => wordRace.daily.value(each, 0))).toEqual([13, null]);
});
