// What people really type, and what the room hears of it.
import { useParlor } from '../support/parlor.js';
import { ann, bob, buttonOf, buttonsOf, eve, labelled, movesOf, newRoom, someone, textOf } from './rooms.js';

const parlor = useParlor();

test.each([
  ['/words ru source=столица', 'cnjk', 'стол'],
  ['/words source=generation', 'кфешщт', 'ration'],
  ['/gomoku easy', 'р8', 'h8'],
  ['/gomoku easy', '/move р8', 'h8'],
])('after %s, %s in the wrong layout is offered as %s and not played', async (command, typed, meant) => {
  const room = newRoom(parlor);
  await room.say(ann, command);
  const answer = await room.say(ann, typed);
  expect([textOf(answer), movesOf(answer)]).toEqual([expect.stringMatching(`meant? ${meant}`), []]);
  expect(movesOf(await room.press(ann, labelled(answer, meant)))[0]).toBe(meant);
});

test('a command in the wrong layout is named', async () => {
  const answer = await newRoom(parlor).say(ann, '/пщьщлг');
  expect([answer.code, textOf(answer)]).toEqual(['unknown-command', expect.stringContaining('meant /gomoku')]);
});

test.each(['落子d3', '/ 落子 d3', 'ход d3', 'move d3'])(
  '%s is a move from a player, and talk from others',
  async (text) => {
    const room = newRoom(parlor);
    await room.pair(ann, bob, '/gomoku');
    expect(movesOf(await room.say(ann, text))).toEqual(['d3']);
    expect((await room.say(bob, 'move over')).code).toBe('ignored');
  },
);

test('a Russian cell is read by its place in the alphabet, or asked about', async () => {
  const room = newRoom(parlor);
  await room.pair(ann, bob);
  expect(movesOf(await room.say(ann, 'б2'))).toEqual(['b2']);
  expect(buttonsOf(await room.say(bob, 'в1')).map(({ label }) => label)).toEqual(['b1', 'c1']);
});

test('a remark is talk even if the letters spell it, and a move with its command', async () => {
  const room = newRoom(parlor);
  await room.pair(ann, bob, '/words source=coincidence');
  expect((await room.say(ann, 'nice')).code).toBe('ignored');
  expect(movesOf(await room.say(ann, '/move nice'))).toEqual(['nice']);
});

test('what a group hears of a word that is none does not depend on the hand', async () => {
  const room = newRoom(parlor);
  const { game } = await room.pair(ann, bob, '/battle');
  const { state } = await parlor.api.read(`/v1/games/${game.id}?playerId=${ann.id}`);
  const isUnknown = (word) => parlor.service.reference.lookUpWord('en', word).reason === 'unknown';
  const held = [...state.hands[0], ...state.shared.slice(0, 4)].join('');
  const heard = async (word) => {
    const answer = await room.say(ann, `/move ${word}`);
    return `${answer.code} ${textOf(answer).replace(word, '…')}`;
  };
  expect([held, 'zzzzqqqq'].map(isUnknown)).toEqual([true, true]);
  expect(await heard(held)).toBe(await heard('zzzzqqqq'));
});

test('the same challenge five times is one challenge, and notifies once', async () => {
  const room = newRoom(parlor);
  const answers: any[] = [];
  for (let count = 0; count < 5; count++) answers.push(await room.say(ann, '/gomoku', { opponent: bob }));
  expect(new Set(answers.map(({ code, game }) => `${code} ${game.id}`)).size).toBe(1);
  expect(answers.map(({ messages }) => messages[0].mentions)).toEqual([[bob.id], ...Array(4).fill(undefined)]);
  expect((await room.say(bob, '/gomoku', { opponent: ann })).game).toMatchObject({
    id: answers[0].game.id,
    status: 'active',
  });
});

test('one person has only a few open seats in a room', async () => {
  const room = newRoom(parlor);
  const user = someone('Sam');
  const codes: string[] = [];
  for (let size = 9; size < 14; size++) codes.push((await room.say(user, `/gomoku vs ${size}`)).code);
  expect(codes).toEqual(['waiting', 'waiting', 'waiting', 'limit-reached', 'limit-reached']);
});

test('a move just after losing on time is told so, with a rematch', async () => {
  const room = newRoom(parlor);
  const user = someone('Sam');
  await room.say(user, '/gomoku easy 60s');
  const board = await room.say(user, 'h8');
  await parlor.advance(61_000);
  for (const text of ['a1', '/move a1']) {
    const answer = await room.say(user, text);
    expect([answer.code, textOf(answer)]).toEqual(['game-over', expect.stringContaining('Your time ran out')]);
  }
  expect((await room.press(user, buttonOf(board, 'resign'))).toast).toContain('Your time ran out');
  expect((await room.say(user, 'oh well')).code).toBe('ignored');
  expect((await room.press(user, buttonOf(await room.say(user, 'a1'), 'rematch'))).code).toBe('started');
});

test('a player with two games moves in the one that waits for them, and is asked if both do', async () => {
  const room = newRoom(parlor);
  const first = await parlor.api.create({ type: 'tic-tac-toe', players: [ann, bob], room: room.name });
  const second = await parlor.api.create({ type: 'tic-tac-toe', players: [eve, ann], room: room.name });
  expect((await room.say(ann, 'a1')).game.id).toBe(first.id);
  await room.say(bob, 'b2');
  await room.say(eve, 'b2');
  const asked = await room.say(ann, 'c3');
  expect(asked.code).toBe('choose-game');
  expect((await room.press(ann, labelled(asked, 'Eve'))).game).toMatchObject({
    id: second.id,
    moves: [{}, { move: 'c3' }],
  });
  expect((await room.say(ann, '/resign')).code).toBe('choose-game');
  expect((await room.say(ann, '/resign', { opponent: bob })).game).toMatchObject({ id: first.id, status: 'finished' });
});

test('a board is worded for the player who must move', async () => {
  const room = newRoom(parlor);
  const [russian, chinese] = [
    { ...ann, locale: 'ru' },
    { ...bob, locale: 'zh' },
  ];
  expect(textOf(await room.pair(russian, chinese))).toContain('Ходит <b>Ann</b>');
  expect(textOf(await room.say(russian, 'a1'))).toContain('轮到 <b>Bob</b>');
  expect(textOf(await room.say(russian, 'a2'))).toContain('Сейчас не ваш ход');
});

test('null is taken as absent', async () => {
  const nulls = { button: null, opponent: null, direct: null, eventId: null, pictures: null };
  expect((await newRoom(parlor).say({ id: '1', name: null, locale: null }, '/gomoku', nulls)).code).toBe('started');
});
