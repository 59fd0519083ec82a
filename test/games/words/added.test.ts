import spanishWords from 'an-array-of-spanish-words';
import { LEVELS } from '../../../src/games/module.js';
import { wordBattle } from '../../../src/games/word-battle/index.js';
import { wordBuilder } from '../../../src/games/word-builder/index.js';
import { dictionaries, dictionaryWith, playToEnd, refusalOf, toolsOf } from './support.js';

const spanish = spanishWords.filter((_, at) => at % 12 === 0);
// Accents on some vowels take the alphabet past 32 letters.
const accented = spanish.map((word, at) =>
  word.replace(/[aeiou]/, (vowel) => (vowel + '\u0301\u0300\u0302'[at % 3]).normalize()),
);
const given = { ...dictionaries, es: dictionaryWith('es', spanish), wide: dictionaryWith('wide', accented) };

function tableOf(rules, language, levels, tools) {
  const options = rules.resolveOptions({ language }, given);
  return { options, position: rules.start(options, levels, tools), moves: [], seatCount: 2, left: [] };
}

describe.each(['es', 'wide'])('with the added dictionary %s', (language) => {
  test('each level of word battle beats the one below', () => {
    const tools = toolsOf('ladder', given);
    const winners = LEVELS.slice(1).map((level, below) => {
      const levels = [LEVELS[below], level];
      return wordBattle.ending(playToEnd(wordBattle, tableOf(wordBattle, language, levels, tools), levels, tools))
        .winner;
    });
    expect(winners).toEqual([1, 1, 1]);
  });

  test.each(LEVELS)('word builder deals a source and plays it out at %s', (level) => {
    const tools = toolsOf(level, given);
    const table = playToEnd(wordBuilder, tableOf(wordBuilder, language, [null, level], tools), [level, level], tools);
    expect(wordBuilder.ending(table)).toEqual({ winner: 0, reason: 'target-reached' });
  });
});

test('a game whose dictionary is gone is refused, and can still be seen', () => {
  const table = tableOf(wordBattle, 'es', [null, null], toolsOf(0, given));
  expect(refusalOf(() => wordBattle.play(table, { seat: 0, move: 'sol' }, toolsOf(0))).code).toBe(
    'game-type-unavailable',
  );
  expect(wordBattle.view(table, 0, false).shared).toHaveLength(16);
});
