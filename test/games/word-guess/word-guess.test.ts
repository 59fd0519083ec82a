import { answersOf } from '../../../src/games/word-guess/answers.js';
import { wordGuess } from '../../../src/games/word-guess/index.js';
import { keyboardOf } from '../../../src/games/word-guess/keyboard.js';
import { markGuess } from '../../../src/games/word-guess/marks.js';
import { after, dictionaries, dictionariesOf, refusalOf, seenBy, toolsOf } from '../words/support.js';

function game(given, tools = toolsOf(1)) {
  const options = wordGuess.resolveOptions(given, tools.dictionaries);
  return { options, position: wordGuess.start(options, [null], tools), moves: [], seatCount: 1, left: [] };
}
const guess = (table, words, seat = 0) => words.reduce((now, move) => after(wordGuess, now, { seat, move }), table);

test.each([
  ['speed', 'abide', 'aanan'],
  ['speed', 'erase', 'nanna'],
  ['geese', 'those', 'aaaee'],
  ['allay', 'label', 'nnnaa'],
  ['колос', 'сокол', 'nenen'],
])('%s against %s is marked %s', (word, answer, initials) => {
  expect(
    markGuess(word, answer)
      .map((mark) => mark[0])
      .join(''),
  ).toBe(initials);
});

test('the answer shows only at the end, and its finder wins', () => {
  const table = guess({ ...game({ answer: 'Crane', shared: true }), seatCount: 2 }, ['react']);
  expect(JSON.stringify([wordGuess.view(table, 0, false), table.moves])).not.toContain('crane');
  const won = guess(table, ['CRANE'], 1);
  expect(wordGuess.ending(won)).toEqual({ reason: 'guessed', winner: 1 });
  expect(wordGuess.view(won, null, true).answer).toBe('crane');
  expect(wordGuess.daily.share(won, 0)).toBe('2/6\n🟡🟡🟩🟡⬜\n🟩🟩🟩🟩🟩');
  expect(wordGuess.daily.value(won, 0)).toBe(2);
});

test('bad guesses are refused, and the last wrong one loses', () => {
  const table = guess(game({ answer: 'crane', guesses: 2 }), ['books']);
  const codes = ['books', 'cat', 'cranes', 'zzzzz'].map((word) => refusalOf(() => guess(table, [word])).code);
  expect(codes).toEqual(['word-used', 'word-too-short', 'word-too-long', 'not-a-word']);
  const lost = guess(table, ['table']);
  expect(wordGuess.ending(lost)).toEqual({ reason: 'out-of-guesses', failed: true });
  expect(wordGuess.daily.value(lost, 0)).toBeNull();
});

test('a chosen answer sets the length, and must be one that can be guessed', () => {
  expect(game({ answer: 'garden' }).options.length).toBe(6);
  const bad = [{ answer: 'zzzzz' }, { answer: 'cat' }, { answer: 'garden', length: 5 }];
  expect(bad.map((given) => refusalOf(() => game(given)).reason)).toEqual(['unknown', 'length', 'length']);
  expect(refusalOf(() => game({}, toolsOf(1, dictionariesOf(['crane'])))).reason).toBe('too-few-words');
});

test.each([
  ['en', ['glass', 'thing', 'speed', 'focus'], ['books', 'boxes', 'tries', 'women', 'asked', 'using', 'slave']],
  ['ru', ['книга', 'озеро'], ['брюки', 'еврей', 'казнь']],
])('answers in %s are plain words, enough for a year', (language, wanted, unwanted) => {
  const answers = answersOf(dictionaries[language], 5);
  expect([...wanted, ...unwanted].filter((word) => answers.includes(word))).toEqual(wanted);
  for (const length of [4, 5, 6, 7]) expect(answersOf(dictionaries[language], length).length).toBeGreaterThan(365);
});

test('a key keeps the best mark that its letter has had', () => {
  const table = guess(game({ answer: 'crane' }), ['crowd', 'react']);
  const { parts } = wordGuess.scene(seenBy(wordGuess, table, 0), { viewer: 0, turn: null, finished: false });
  const marks = Object.fromEntries(parts[1].rows.flat().map(({ text, mark }) => [text, mark]));
  expect(marks).toMatchObject({ c: 'exact', e: 'near', t: 'absent', z: undefined });
  expect(parts[0].rows).toHaveLength(6);
});

test.each(['abcdefghijklmnñopqrstuvwxyz', 'αβγδεζηθικλμνξοπρστυφχψω'])(
  'the keyboard of %s has each letter once',
  (letters) => {
    expect([...keyboardOf([...letters]).join('')].sort()).toEqual([...letters].sort());
  },
);

test.each(['en', 'ru'])('hints in %s find a word from its marks', (language) => {
  for (let seed = 0; seed < 3; seed++) {
    let table = game({ language, guesses: 10 }, toolsOf(seed));
    while (!wordGuess.ending(table))
      table = guess(table, [wordGuess.hint(seenBy(wordGuess, table, 0), 0, toolsOf('hint')).move]);
    expect(wordGuess.ending(table).reason).toBe('guessed');
  }
});
