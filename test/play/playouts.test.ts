import { Playout } from '../../src/game-kit/trials/playout.js';
import { BUILT_IN_GAMES } from '../../src/games/built-in.js';
import { loadDictionaries, openDictionaries } from '../../src/core/service/dictionaries/index.js';
import { loadMessages } from '../../src/core/service/messages.js';

// With some other seeds, a game of word builder runs to thousands of moves and takes a minute.
const SEEDS = ['3', '5'];
const surroundings = {
  dictionaries: openDictionaries(loadDictionaries()),
  messages: loadMessages({ modules: BUILT_IN_GAMES }).tableOf('en').messages,
};

describe.each(BUILT_IN_GAMES)('$type', (rules) => {
  test.each(SEEDS)('keeps the rules of the interface with seed %s', (seed) => {
    const playout = new Playout(rules, surroundings, seed);
    expect(playout.fault()).toBeUndefined();
    expect(playout.tables.length).toBeGreaterThan(1);
  });
});

test('a hand in word battle can change without anybody else noticing', () => {
  const rules = BUILT_IN_GAMES.find(({ type }) => type === 'word-battle');
  const playout = new Playout(rules, surroundings, 'hands');
  expect(playout.fault()).toBeUndefined();
  for (const table of playout.tables as any[]) {
    for (const seat of [0, 1]) {
      const other = { ...table, position: { ...table.position, hands: table.position.hands.with(seat, [...'????']) } };
      expect(rules.view(other, seat, false)).not.toEqual(rules.view(table, seat, false));
      for (const viewer of [null, 1 - seat])
        expect(rules.view(other, viewer, false)).toEqual(rules.view(table, viewer, false));
    }
  }
});
