import { FACES } from '../../../src/games/word-quest/faces.js';
import { wordQuest } from '../../../src/games/word-quest/index.js';
import { LOCATIONS } from '../../../src/games/word-quest/locations.js';
import { after, dictionaries, dictionariesOf, refusalOf, seenBy, toolsOf } from '../words/support.js';

function quest(given = {}, tools = toolsOf(1)) {
  const options = wordQuest.resolveOptions(given, tools.dictionaries);
  return { options, position: wordQuest.start(options, [null], tools), moves: [], seatCount: 1, left: [] };
}

function facing(intent, rest = {}) {
  const table = quest();
  const position = {
    ...table.position,
    letters: 'tablesktrainodmu',
    health: 20,
    monster: { id: 'slime', health: 20, maxHealth: 30 },
    intent: { ability: 'strike', amount: 0, damage: 3, tiles: [], foil: null, ...intent },
    ...rest,
  };
  return { ...table, position };
}
const play = (table, input) => after(wordQuest, table, input);
const hint = (table, tools = toolsOf(1)) => wordQuest.hint(seenBy(wordQuest, table, 0), 0, tools);
const shuffle = { action: 'shuffle' };

test.each([
  [{}, 'table', 15, 17, 'traded'],
  [{ foil: 'k' }, 'bake', 16, 20, 'foiled'],
  [{ ability: 'armour', amount: 6 }, 'table', 20, 17, 'blocked'],
  [{ ability: 'armour', amount: 6 }, 'tables', 14, 17, 'traded'],
  [{ ability: 'mirror', amount: 5 }, 'table', 15, 17, 'traded'],
  [{ ability: 'mirror', amount: 5 }, 'tables', 14, 11, 'reflected'],
  [{ ability: 'heal', amount: 4 }, 'table', 19, 17, 'traded'],
])('against %j, %s leaves healths of %i and %i', (intent, word, monsterHealth, health, outcome) => {
  const { position, moves } = play(facing(intent), word);
  expect([position.monster.health, position.health, moves[0].outcome]).toEqual([monsterHealth, health, outcome]);
});

test('poison bites from the next move, and fades', () => {
  const poisoned = play(facing({ ability: 'poison', amount: 3, damage: 0 }), 'table');
  expect(poisoned.position).toMatchObject({ health: 20, poison: 3 });
  expect(play(facing({}, { poison: 3 }), 'table').position).toMatchObject({ health: 14, poison: 2 });
});

test('threatened tiles are used first, and locked ones cannot be', () => {
  const table = play(facing({ ability: 'lock', amount: 2, tiles: [6, 7] }), 'table');
  expect(table.position.locked).toEqual([6]);
  expect(refusalOf(() => play(facing({}, { locked: [6] }), 'bake'))).toMatchObject({
    code: 'letters-locked',
    missing: ['k'],
  });
  expect(play(table, shuffle).position.locked).toEqual([]);
});

test('a spoiled tile deals nothing, and is used last unless it was tapped', () => {
  const table = facing({}, { spoiled: [0, 2] });
  expect(play(table, 'table')).toMatchObject({ position: { spoiled: [0] }, moves: [{ damage: 4 }] });
  expect(play(table, { move: 'table', tiles: [0] })).toMatchObject({
    position: { spoiled: [] },
    moves: [{ damage: 3 }],
  });
});

test('a fallen monster does not act', () => {
  const table = play(facing({ damage: 99 }, { monster: { id: 'slime', health: 5, maxHealth: 8 } }), 'table');
  expect(table.position).toMatchObject({ stage: 1, health: 20 + LOCATIONS.meadow.rest, monster: { id: 'snail' } });
});

test('dying starts the location again, until the last life', () => {
  const again = play(facing({}, { health: 3, stage: 2 }), 'table');
  expect(again.position).toMatchObject({ stage: 0, lives: 2, health: LOCATIONS.meadow.health });
  expect(wordQuest.ending(again)).toBeNull();
  expect(wordQuest.ending(play(facing({}, { health: 3, lives: 1 }), shuffle))).toEqual({
    reason: 'out-of-lives',
    failed: true,
  });
});

test('the hint heeds the monster', () => {
  expect(hint(facing({})).move.length).toBeGreaterThan(6);
  expect(hint(facing({ ability: 'mirror', amount: 5 })).move).toHaveLength(5);
  expect(hint(facing({ damage: 9, foil: 'k' })).move).toContain('k');
});

test('every monster has a face, a name, and harm that no word stops, so that every fight ends', () => {
  for (const { id, steps } of Object.values(LOCATIONS).flatMap(({ monsters }) => monsters)) {
    expect(FACES).toHaveProperty(id);
    for (const messages of Object.values(wordQuest.messages)) expect(messages).toHaveProperty([`monster.${id}`]);
    expect(steps.some(({ damage, foilable }) => damage > 0 && !foilable)).toBe(true);
  }
});

function followHints(given, tools) {
  let table = quest(given, tools);
  while (!wordQuest.ending(table)) table = after(wordQuest, table, hint(table, tools), tools);
  return wordQuest.ending(table);
}

test.each(Object.keys(LOCATIONS))('hints clear the %s in both languages', (location) => {
  for (const language of ['en', 'ru']) {
    expect(followHints({ location, language }, toolsOf(location))).toEqual({ reason: 'location-cleared', winner: 0 });
  }
});

test('a small dictionary always deals a word to play, and a tiny one is refused', () => {
  const words = dictionaries.en.wordsIn('abcdeghilmnoprstuy', { tier: 'common', minLength: 6, maxLength: 6 });
  const small = dictionariesOf(words.slice(0, 60));
  for (let seed = 0; seed < 20; seed++)
    expect(hint(quest({}, toolsOf(seed, small)), toolsOf(seed, small)).move).toHaveLength(6);
  expect(refusalOf(() => quest({}, toolsOf(1, dictionariesOf(['cat'])))).reason).toBe('too-few-words');
});
