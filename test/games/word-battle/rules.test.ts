import { wordBattle } from '../../../src/games/word-battle/index.js';
import { after, dictionaries, dictionariesOf, refusalOf, seenBy, toolsOf } from '../words/support.js';
import { tableOf } from './tables.js';

const play = (table, ...inputs) => inputs.reduce((each, input) => after(wordBattle, each, input), table);
const SHUFFLE = { action: 'shuffle' };

/** Every new letter is the alphabet's rarest, `j`, which shows where letters were replaced. */
const drawingJ = { ...toolsOf(0), random: { below: () => 0 } };

test('a game starts with 16 shared letters, hands of 4 and full health, and holds nothing else', () => {
  const position = wordBattle.start({ language: 'ru', variant: 'classic' }, [null, null], toolsOf(1));
  const letters = (count) => expect.stringMatching(new RegExp(`^[а-я]{${count}}$`));
  expect(position).toEqual({ shared: letters(16), hands: [letters(4), letters(4)], health: [100, 100], turn: 0 });
});

test('a word costs a point a letter, and takes shared letters before the hand’s', () => {
  const { position, moves } = after(wordBattle, tableOf(), 'Stew', drawingJ);
  expect(moves).toEqual([{ seat: 0, move: 'stew', damage: 4 }]);
  expect(position).toEqual({ shared: 'jjjamingroadblue', hands: ['esjx', 'chip'], health: [100, 96], turn: 1 });
});

test('fromHand takes its letters from the hand', () => {
  const { position } = after(wordBattle, tableOf(), { move: 'stew', fromHand: ['S', 'w'] }, drawingJ);
  expect([position.shared, position.hands[0]]).toEqual(['sjjamingroadblue', 'ejjx']);
});

test('the tiles that a move names are the ones replaced', () => {
  const { position } = after(wordBattle, tableOf(), { move: 'sea', sharedTiles: [15, 10], handTiles: [1] }, drawingJ);
  expect([position.shared, position.hands[0]]).toEqual(['steamingrojdbluj', 'ejwx']);
});

test('fromHand reads a Latin twin as its Cyrillic letter', () => {
  const table = tableOf({ shared: 'столстолстолстол', hands: ['стяя', 'яяяя'] }, { language: 'ru' });
  expect(after(wordBattle, table, { move: 'стол', fromHand: ['c', 'T'] }, drawingJ).position.hands[0]).toBe('ъъяя');
});

test.each([
  ['a', { code: 'word-too-short', limit: 2 }],
  ['streaming', { code: 'word-too-long', limit: 8 }],
  ['chip', { code: 'letters-unavailable', missing: ['c', 'h', 'p'] }],
  ['stam', { code: 'not-a-word', reason: 'unknown' }],
  [
    { move: 'stew', fromHand: ['t'] },
    { code: 'letters-unavailable', missing: ['t'] },
  ],
  [
    { move: 'sees', fromHand: ['e', 'e'] },
    { code: 'letters-unavailable', missing: ['e'] },
  ],
  [{ move: 'stew', fromHand: ['x'] }, { errors: [{ pointer: '/fromHand' }] }],
  [{ move: 'stew', fromHand: ['s', 'ew'] }, { errors: [{ pointer: '/fromHand/1' }] }],
  [{ move: 'sea', sharedTiles: [1] }, { errors: [{ pointer: '/sharedTiles' }] }],
  [{ move: 'see', sharedTiles: [2, 2] }, { errors: [{ pointer: '/sharedTiles' }] }],
  [{ move: 'sea', sharedTiles: [0], handTiles: [1] }, { errors: [{ pointer: '/handTiles' }] }],
  [{ ...SHUFFLE, fromHand: ['s'] }, { errors: [{ pointer: '/fromHand' }] }],
])('%j is refused', (input, refusal) => {
  expect(refusalOf(() => play(tableOf(), input))).toMatchObject(refusal);
});

test('a word may be played again', () => {
  expect(play(tableOf({ shared: 'teatea'.padEnd(16, 'z') }), 'tea', 'tea').position.health).toEqual([97, 97]);
});

test('a shuffle costs 5, changes only the shared letters and keeps the turn', () => {
  const { position, moves } = after(wordBattle, tableOf(), SHUFFLE, drawingJ);
  expect(position).toEqual({ shared: 'j'.repeat(16), hands: ['eswx', 'chip'], health: [95, 100], turn: 0 });
  expect(moves).toEqual([{ seat: 0, action: 'shuffle' }]);
});

test.each([0, 1])('a shuffle that takes seat %i’s last health loses at once', (turn) => {
  const table = play(tableOf({ health: [5, 5], turn }), SHUFFLE);
  expect(wordBattle.ending(table)).toEqual({ winner: 1 - turn, reason: 'knockout' });
});

describe('the last blow', () => {
  test('ends a classic game at once', () => {
    const table = play(tableOf({ health: [1, 4] }, { variant: 'classic' }), 'stew');
    expect(wordBattle.ending(table)).toEqual({ winner: 0, reason: 'knockout' });
  });

  test('ends a balanced game at once if seat 1 strikes it', () => {
    expect(wordBattle.ending(play(tableOf({ health: [4, 1], turn: 1 }), 'chip'))?.winner).toBe(1);
  });

  test.each([
    [5, 0],
    [4, 0],
    [3, null],
    [2, 1],
  ])('leaves seat 1 a last word, after which seat 0 with %i health gives the winner %j', (health, winner) => {
    const table = play(tableOf({ health: [health, 3] }), 'stew');
    expect([wordBattle.ending(table), wordBattle.turn(table)]).toEqual([null, 1]);
    expect(wordBattle.view(table, null, false).lastWord).toBe(true);
    expect(wordBattle.ending(play(table, 'chip'))).toEqual({ winner, reason: 'knockout' });
  });

  test('ends the game if no word in reach could catch up', () => {
    const endingAt = (health, words) => {
      const tools = { ...drawingJ, dictionaries: dictionariesOf(words) };
      return wordBattle.ending(after(wordBattle, tableOf({ health: [health, 3] }), 'stew', tools));
    };
    expect(endingAt(3, ['stew', 'chip'])).toBeNull();
    expect(endingAt(4, ['stew', 'chip'])).toEqual({ winner: 0, reason: 'knockout' });
    expect(wordBattle.ending(play(tableOf({ health: [8, 3] }), 'stew'))?.winner).toBe(0);
  });

  test.each([
    [
      [3, -3],
      [0, -3],
    ],
    [
      [1, -2],
      [-3, 0],
    ],
    [
      [2, -2],
      [-2, -2],
    ],
    [
      [6, -1],
      [2, -1],
    ],
  ])('from health %j leaves %j, with no winner below zero', (health, left) => {
    expect(play(tableOf({ health, turn: 1, lastWord: true }), 'chip').position.health).toEqual(left);
  });

  test('cannot be answered with a shuffle, unless there is no word, when that gives up', () => {
    const lastWord = { health: [3, 0], turn: 1, lastWord: true };
    expect(refusalOf(() => play(tableOf(lastWord), SHUFFLE))).toEqual({ code: 'forbidden-move', reason: 'last-word' });
    const wordless = tableOf({ ...lastWord, shared: 'q'.repeat(16), hands: ['qqqq', 'qqqq'] });
    expect(wordBattle.ending(play(wordless, SHUFFLE))?.winner).toBe(0);
  });
});

test('a shuffle is offered with a warning when it would lose, and not for a last word', () => {
  const buttons = (position) => {
    const table = tableOf(position);
    const viewing = { viewer: null, turn: table.position.turn, finished: false };
    return wordBattle.scene(seenBy(wordBattle, table, null), viewing).buttons?.flat() ?? [];
  };
  expect(buttons({ health: [6, 5] }).map(({ warning }) => warning)).toEqual([undefined]);
  expect(buttons({ health: [5, 6] })).toMatchObject([{ input: SHUFFLE, warning: { key: 'fatalShuffle' } }]);
  expect(buttons({ health: [3, 0], turn: 1, lastWord: true })).toEqual([]);
});

test('what a group hears of talk that is no move does not depend on the hand', () => {
  const heard = (hand, text) => {
    const table = tableOf({ hands: [hand, 'zzzz'] });
    if (!wordBattle.looksLikeMove(seenBy(wordBattle, table, 0), 0, text, dictionaries)) return 'nothing';
    return refusalOf(() => play(table, text)) ?? 'played';
  };
  for (const text of ['chep', 'blorp', 'stam', 'sertain', 'chambering', 'nice']) {
    expect([text, heard('chip', text)]).toEqual([text, heard('qqqq', text)]);
  }
  expect([heard('chip', 'chap'), heard('chip', 'stam').code]).toEqual(['played', 'not-a-word']);
});

test('a hand is seen by its seat alone until the game is over', () => {
  const hands = (viewer, finished) => wordBattle.view(tableOf(), viewer, finished).hands.map((hand) => hand?.join(''));
  expect([hands(0, false), hands(1, false), hands(null, false), hands(null, true)]).toEqual([
    ['eswx', undefined],
    [undefined, 'chip'],
    [undefined, undefined],
    ['eswx', 'chip'],
  ]);
});
