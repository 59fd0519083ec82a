import { buttonsOf, labelled, newRoom, someone, textOf } from '../chat/rooms.js';
import { between, expectRefusal } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

const parlor = useParlor();
const options = { opening: 'swap2' };
const offered = async () =>
  parlor.api.play(await parlor.api.create(between('ann', 'bob', { type: 'gomoku', options })), 'h8 a1 i8');
const act = (game, action: string) => parlor.api.command(game, 'moves', { action, seat: game.turn });

test('the second seat takes black and wins with it, in the result, the record and the review', async () => {
  let game = await offered();
  expect([game.turn, game.state.swap2]).toEqual([1, { toPlace: 0, black: null }]);
  expectRefusal(await parlor.api.attempt(game, 'moves', { move: 'j8', seat: 1 }), 422, 'wrong-stage');
  game = await parlor.api.play(await act(game, 'take-black'), 'a3 j8 a5 k8 a7 l8');
  expect([game.result.winner, game.state.swap2.black]).toEqual([1, 1]);
  const text = await (await fetch(`${parlor.url}/v1/games/${game.id}/record?format=sgf`)).text();
  expect(text).toMatch(/PB\[bob\]PW\[ann\]RE\[B\+\]\n;B\[hh\];W\[aa\];B\[ih\];W\[ac\]/);
  expect((await parlor.api.read(`/v1/games/${game.id}/review`)).moves[3]).toMatchObject({
    move: 'take-black',
    judgement: 'best',
  });
});

test('after add-two the first seat chooses, and cannot add more', async () => {
  const game = await parlor.api.play(await act(await offered(), 'add-two'), 'c3 m12');
  expect(game.moves.map(({ seat }) => seat)).toEqual([0, 0, 0, 1, 1, 1]);
  expectRefusal(await parlor.api.attempt(game, 'moves', { action: 'add-two', seat: 0 }), 422, 'wrong-stage');
  expect((await act(game, 'take-white')).turn).toBe(0);
});

test.each([
  ['h8 a1 i8', 'take-black'],
  ['a1 h8 o15', 'take-white'],
])('the computer takes the better side of %s', async (stones, action) => {
  const game = await parlor.api.create({ type: 'gomoku', options, players: [{ id: 'ann' }, { computer: 'master' }] });
  expect((await parlor.api.play(game, stones)).moves[3].action).toBe(action);
});

test('a choice may stand in a string of moves', async () => {
  const moves = 'h8 a1 i8 add-two c3 m12 Take-White, a3';
  const game = await parlor.api.create({ type: 'gomoku', options, players: [{}, {}], moves });
  expect([game.moves.length, game.state.swap2.black]).toEqual([8, 1]);
});

test.each([
  ['black', 'take-black'],
  ['Take white!', 'take-white'],
  ['add two', 'add-two'],
])('in a group, "%s" is a choice from the one who is to choose, and talk from the other', async (text, action) => {
  const [room, ann, bob] = [newRoom(parlor), someone('Ann'), someone('Bob')];
  await room.say(ann, '/gomoku swap2 vs');
  await room.say(bob, '/join');
  expect(textOf(await room.say(ann, 'h8'))).toContain('places a white stone, and then 1 more.');
  await room.play([ann, ann], 'a1 i8');
  expect((await room.say(ann, text)).code).toBe('ignored');
  expect((await room.say(bob, 'nice opening')).code).toBe('ignored');
  expect((await room.say(bob, text)).game.moves[3].action).toBe(action);
});

test('in chat the computer offers three stones, and a button takes a colour', async () => {
  const [room, user] = [newRoom(parlor), someone('Sam')];
  const offer = await room.say(user, '/gomoku swap2 second');
  expect(offer.game.moves).toHaveLength(3);
  expect(buttonsOf(offer).filter(({ data }) => data.includes(':move:'))).toEqual([]);
  const taken = await room.press(user, labelled(offer, 'Take black'));
  expect([taken.game.moves.length, textOf(taken)]).toEqual([5, expect.stringContaining('⚫ Sam')]);
  expect((await room.say(user, '/undo')).game.state.swap2.black).toBeNull();
  expect((await room.say(user, '/takewhite')).game.state.swap2.black).toBe(0);
});
