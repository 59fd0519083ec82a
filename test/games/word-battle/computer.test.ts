import { LEVELS } from '../../../src/games/module.js';
import { wordBattle } from '../../../src/games/word-battle/index.js';
import { chooseLongest } from '../../../src/games/word-battle/longest.js';
import { drawTiles } from '../../../src/games/word-battle/tiles.js';
import { after, dictionaries, dictionariesOf, playToEnd, seenBy, toolsOf } from '../words/support.js';
import { tableOf } from './tables.js';

const EVERY_GAME = ['en', 'ru'].flatMap((language) =>
  ['balanced', 'classic'].map((variant) => ({ language, variant })),
);

const start = (options, tools) => ({ options, position: wordBattle.start(options, [null, null], tools), moves: [] });

function choice(table, level, tools = toolsOf('choice')) {
  const seat = wordBattle.turn(table);
  return wordBattle.choose(seenBy(wordBattle, table, seat), seat, level, tools);
}

test.each([
  ['easy', 4],
  ['medium', 6],
  ['hard', 8],
])('%s plays common words of up to %i letters', (level, longest) => {
  for (const options of EVERY_GAME) {
    const tools = toolsOf(level);
    const words = playToEnd(wordBattle, start(options, tools), [level, level], tools).moves.flatMap(
      ({ move }) => move ?? [],
    );
    expect(Math.max(...words.map((word) => word.length))).toBeLessThanOrEqual(longest);
    expect(words.filter((word) => dictionaries[options.language].lookUp(word).tier !== 'common')).toEqual([]);
  }
  expect(choice(tableOf(), level).move).toHaveLength(longest);
});

test('hard plays an awkward letter from its hand, and keeps its useful ones', () => {
  const tools = toolsOf(0, dictionariesOf(['stew', 'stem', 'dine']));
  expect(choice(tableOf({ shared: 'stewmingroadblue' }), 'hard', tools)).toEqual({ move: 'stew', fromHand: ['w'] });
});

describe.each(LEVELS)('%s', (level) => {
  const onlyTea = (entry) => toolsOf(0, dictionariesOf({ tea: entry }));

  test('shuffles when it has no word that it may show', () => {
    expect(choice(tableOf(), level, onlyTea({ tier: 'common', offensive: true }))).toEqual({ action: 'shuffle' });
  });

  test('would rather lose than play a rare word', () => {
    expect(choice(tableOf({ health: [5, 50] }), level, onlyTea({ tier: 'rare' }))).toEqual({ action: 'shuffle' });
  });

  test.each([[[]], [['to', 'at', 'tea']]])('finishes games with the word list %j', (words) => {
    for (let seed = 0; seed < 3; seed++) {
      const tools = toolsOf(seed, dictionariesOf(words));
      const table = playToEnd(wordBattle, start(EVERY_GAME[0], tools), [level, level], tools);
      expect(wordBattle.ending(table)?.reason).toBe('knockout');
    }
  });

  test('makes a last word of any length', () => {
    const table = tableOf({ health: [3, 0], turn: 1, lastWord: true });
    expect(choice(table, level, toolsOf(0, dictionariesOf(['steaming'])))).toEqual({ move: 'steaming' });
  });

  test.each([{ tier: 'rare' }, { tier: 'common', offensive: true }])('gives up a last word if all are %j', (entry) => {
    const table = tableOf({ health: [3, 0], turn: 1, lastWord: true });
    const ended = playToEnd(wordBattle, table, [level, level], onlyTea(entry));
    expect(wordBattle.ending(ended)?.winner).toBe(0);
  });
});

describe('master', () => {
  test.each(EVERY_GAME)('chooses the same in %j whatever the other hand and the letters to come', (options) => {
    const dealer = toolsOf('dealer');
    for (let table = start(options, dealer); !wordBattle.ending(table);) {
      const chosen = choice(table, 'master');
      const { hands, turn } = table.position;
      const changed = hands.with(
        1 - turn,
        drawTiles(4, { ...options, alphabet: dictionaries[options.language].alphabet }, dealer.random),
      );
      const twin = { ...table, position: { ...table.position, hands: changed } };
      expect(choice(twin, 'master')).toEqual(chosen);
      table = after(wordBattle, table, chosen, dealer);
    }
    // The letters to come do not exist until a move draws them.
    const [one, other] = ['one', 'other'].map((seed) => after(wordBattle, tableOf(), 'steaming', toolsOf(seed)));
    expect(one.position.shared).not.toBe(other.position.shared);
  });

  test.each(EVERY_GAME)('gains health on a player of the longest word in %j', (options) => {
    const tools = toolsOf('gain');
    let lead = 0;
    for (let game = 0; game < 12; game++) {
      let table = start(options, tools);
      table.position.health = [500, 500];
      while (table.moves.length < 24 || table.position.turn === 1) {
        const seen = seenBy(wordBattle, table, 1);
        const input = table.position.turn
          ? chooseLongest(seen, 1, { tier: 'known' }, 8, tools)
          : choice(table, 'master', tools);
        table = after(wordBattle, table, input, tools);
      }
      lead += table.position.health[0] - table.position.health[1];
    }
    expect(lead / 12).toBeGreaterThan(1.5);
  });

  test('takes a win that is there', () => {
    expect(choice(tableOf({ health: [1, 8] }, { variant: 'classic' }), 'master').move).toHaveLength(8);
  });

  test('leaves a clogged board to the opponent, but shuffles it when a long word would finish the game', () => {
    const clogged = { shared: 'toqqqqjjjjzzzzxx', hands: ['aakk', 'chip'] };
    expect(choice(tableOf(clogged), 'master').move).toMatch(/^.{3,4}$/);
    expect(choice(tableOf({ ...clogged, health: [14, 8] }), 'master')).toEqual({ action: 'shuffle' });
  });
});

test('a hint is a longest common word', () => {
  const { move } = wordBattle.hint(seenBy(wordBattle, tableOf(), 0), 0, toolsOf(0));
  expect([move.length, dictionaries.en.lookUp(move).tier]).toEqual([8, 'common']);
});
