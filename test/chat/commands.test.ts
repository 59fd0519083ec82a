import { BUILT_IN_GAMES } from '../../src/games/built-in.js';
import { expectRefusal, X_WINS } from '../support/api.js';
import { useParlor } from '../support/parlor.js';
import { ann, bob, buttonOf, eve, max, movesOf, newRoom, someone, textOf } from './rooms.js';

const parlor = useParlor();

const withComputers = BUILT_IN_GAMES.filter(({ choose, seats, toMove }) => choose && seats.min > 1 && !toMove).map(
  ({ type }) => type,
);

test.each(withComputers)('%s is played against the computer, from start to rematch', async (type) => {
  // The rematch stays unfinished, and its player is then refused any game with like letters.
  const [room, ann] = [newRoom(parlor), someone('Ann')];
  const started = await room.say(ann, `/${type} easy`);
  expect(started).toMatchObject({ code: 'started', game: { type, viewer: null, clock: { perMoveSeconds: 300 } } });
  expect(started.messages).toMatchObject([{ audience: 'room', replaceKey: started.game.id, png: expect.any(String) }]);

  const hinted = (await room.press(ann, buttonOf(started, 'hint'))).toast.replace('Hint: ', '');
  const moved = await room.say(ann, hinted === 'Shuffle' ? '/shuffle' : `/move ${hinted}`);
  expect(moved.code).toBe('moved');
  expect(moved.game.moves[0].move ?? 'Shuffle').toBe(hinted);

  const resigned = await room.press(ann, buttonOf(moved, 'resign'));
  expect(resigned.game.result).toMatchObject({ winner: 1, reason: 'resigned' });
  const next = await room.press(ann, buttonOf(resigned, 'rematch'));
  expect(next).toMatchObject({ code: 'started', game: { series: { round: 2, wins: [1, 0] } } });
  expect((await room.press(ann, buttonOf(resigned, 'rematch'))).game.id).toBe(next.game.id);
});

test('a challenge waits for its target, who may decline', async () => {
  const room = newRoom(parlor);
  const challenge = await room.say(ann, '/gomoku Bob 9 second', { opponent: bob });
  expect(challenge).toMatchObject({ code: 'waiting', game: { options: { size: 9 }, players: [{ open: true }, ann] } });
  expect(textOf(challenge)).toContain('<b>Ann</b> challenges <b>Bob</b>');
  expect((await room.say(ann, '/move a1')).code).toBe('game-not-started');
  expect((await room.say(ann, '/join')).code).toBe('seat-taken');
  expect(await room.press(eve, buttonOf(challenge, 'join'))).toMatchObject({ code: 'seat-taken', messages: [] });
  expect((await room.press(eve, buttonOf(challenge, 'decline'))).code).toBe('not-a-player');
  const declined = await room.say(bob, '/decline');
  expect(declined).toMatchObject({ code: 'declined', game: { result: { reason: 'aborted' } } });
  expect((await room.say(ann, '/gomoku', { opponent: ann })).code).toBe('invalid-request');
});

test('/join passes over an open seat whose maker has begun another game', async () => {
  const room = newRoom(parlor);
  await room.say(ann, '/ttt vs');
  const { game } = await room.say(bob, '/gomoku vs');
  await room.say(ann, '/ttt');
  expect(await room.say(eve, '/join')).toMatchObject({ code: 'started', game: { id: game.id } });
});

test('several games share a room, and a player has one of them', async () => {
  const room = newRoom(parlor);
  const [first, second] = [await room.pair(ann, bob), await room.pair(eve, max)];
  expect((await room.say(eve, 'c3')).game).toMatchObject({ id: second.game.id, moves: [{ move: 'c3' }] });
  expect((await room.say(ann, 'a1')).game).toMatchObject({ id: first.game.id, moves: [{ move: 'a1' }] });
  for (const text of ['/gomoku', '/gomoku vs', '/rematch'])
    expect((await room.say(bob, text)).code).toBe('already-playing');
  expect((await room.say(ann, '/board', { opponent: max })).game.id).toBe(second.game.id);
});

test('undo and a draw between people need consent, and so does a rematch', async () => {
  const room = newRoom(parlor);
  await room.pair(ann, bob);
  await room.play([ann, bob], 'a1 b2');
  const asked = await room.say(bob, '/undo');
  expect((await room.press(bob, buttonOf(asked, 'accept'))).messages).toEqual([]);
  const undone = await room.press(ann, buttonOf(asked, 'accept'));
  expect([asked.code, undone.code, movesOf(undone)]).toEqual(['offered', 'undone', ['a1']]);
  await room.say(ann, '/draw');
  expect(await room.say(bob, '/draw no')).toMatchObject({ code: 'declined', game: { offer: null } });
  await room.say(ann, '/draw');
  expect(await room.say(bob, '/accept')).toMatchObject({ code: 'drawn', game: { result: { reason: 'agreed' } } });
  expect((await room.say(ann, '/rematch')).code).toBe('waiting');
  expect(await room.say(bob, '/rematch')).toMatchObject({ code: 'started', game: { players: [bob, ann] } });
});

test('only an admin aborts a game that is under way, and chooses among several', async () => {
  const room = newRoom(parlor);
  const admin = { id: '9', isAdmin: true };
  await room.pair(ann, bob);
  const { game } = await room.play([ann, bob], 'a1 b2');
  expect((await room.say(ann, '/abort')).code).toBe('abort-not-allowed');
  expect((await room.say(eve, '/abort', { opponent: ann })).code).toBe('not-a-player');
  await room.say(eve, '/ttt');
  const choice = await room.say(admin, '/abort');
  const { data } = choice.messages[0].buttons.flat().find(({ label }) => label === 'Tic-tac-toe: Ann – Bob');
  expect((await room.press(max, data)).code).toBe('not-a-player');
  expect(await room.press(admin, data)).toMatchObject({ code: 'aborted', game: { id: game.id } });
  expect((await room.say(admin, '/abort')).game.players[0]).toEqual(eve);
});

test('in word builder ? lists the words, and in a group ! asks before it gives up', async () => {
  const room = newRoom(parlor);
  await room.pair(ann, bob, '/words source=generation');
  await room.play([ann, bob], 'ration Gene');
  expect(textOf(await room.say(ann, 'gene'))).toBe('<b>Ann</b>: “gene” has been played.');
  expect(textOf(await room.say(ann, '?'))).toBe('<b>GENERATION</b>\n🔵 Ann: ration\n🟠 Bob: gene');
  expect((await room.say(eve, '!')).code).toBe('ignored');
  const asked = await room.say(ann, '!');
  expect(asked).toMatchObject({ code: 'confirm', game: { status: 'active' } });
  expect((await room.press(ann, buttonOf(asked, 'resign'))).game.result).toMatchObject({
    winner: 1,
    reason: 'resigned',
  });

  const alone = newRoom(parlor, { direct: true });
  await alone.say(ann, '/words');
  expect((await alone.say(ann, '!')).code).toBe('resigned');
});

test("a room has its own leaderboard, or its ladder's", async () => {
  const [room, thread, other] = [newRoom(parlor), newRoom(parlor), newRoom(parlor)];
  const winner = { id: 'winner', name: 'Wendy' };
  await thread.configure({ ladder: room.name });
  for (const each of [room, thread]) {
    await each.pair(winner, bob);
    await each.play([winner, bob], X_WINS);
  }
  expect(textOf(await room.say(eve, '/top'))).toBe('<b>Tic-tac-toe</b> · wins · all time\n🥇 Wendy — 2 wins');
  expect(textOf(await thread.say(bob, '/top rating ttt'))).toMatch(/▫️ <b>Bob<\/b> — 1\d{3}\?\nA rating with/);
  expect(textOf(await other.say(eve, '/top ttt'))).toContain('Nobody');
  expect(textOf(await room.say(winner, '/me'))).toContain('2 games, 2 won, 0 drawn, 0 lost');
  expect((await room.say(eve, '/top words fastest')).code).toBe('invalid-request');
});

test("messages follow the user's locale unless the room has one, and the dictionary is a setting apart", async () => {
  const room = newRoom(parlor);
  const russian = await room.say({ ...ann, locale: 'ru-RU' }, '/наборщик');
  expect([russian.game.options.language, textOf(russian)]).toEqual(['ru', expect.stringContaining('Ходит')]);
  await room.configure({ locale: 'zh', language: 'ru', format: 'discord', clock: null });
  const chinese = await room.say({ ...bob, locale: 'en' }, '/battle', { format: undefined });
  expect(chinese.game).toMatchObject({ options: { language: 'ru' }, clock: null });
  expect(textOf(chinese)).toContain('轮到 **Bob**');
});

test.each([
  ['/word Parlor', 'word', 'can be played'],
  ['/word столы', 'word', 'is a form of “стол”'],
  ['/word ru parlor', 'word', 'right alphabet'],
  ['/word', 'invalid-request', 'For example'],
  ['/rules gomoku', 'rules', 'Five in a row'],
  ['/start', 'help', '/battle — Word battle'],
  ['/me', 'me', 'has not finished'],
  ['/board', 'not-found', 'No game'],
  ['/resign', 'not-a-player', 'not playing'],
  ['/gomoku 99', 'invalid-request', 'from 5 to 26'],
  ['/words source=zzz', 'invalid-request', 'Give a longer one'],
])('%s', async (text, code, expected) => {
  const answer = await newRoom(parlor).say({ id: 'newcomer' }, text);
  expect([answer.code, textOf(answer)]).toEqual([code, expect.stringContaining(expected)]);
});

test('in a private chat everything is answered, and commands need no slash', async () => {
  const room = newRoom(parlor, { direct: true });
  const puzzled = await room.say(ann, 'hello there');
  expect(puzzled.code).toBe('unknown-command');
  expect((await room.press(ann, buttonOf(puzzled, 'gomoku'))).code).toBe('started');
  const codes: string[] = [];
  for (const text of ['hello', 'н8', 'z9', '落子 h8', '悔棋', 'сдаюсь']) codes.push((await room.say(ann, text)).code);
  expect(codes).toEqual(['unreadable-move', 'ambiguous-move', 'off-board', 'moved', 'undone', 'resigned']);
});

test('a game that the app made for the room is played there too', async () => {
  const room = newRoom(parlor);
  const game = await parlor.api.create({ type: 'tic-tac-toe', players: [ann, bob], room: room.name });
  expect((await room.say(ann, 'b2')).game).toMatchObject({ id: game.id, moves: [{ move: 'b2' }] });
});

test("the bot's own mistakes are not answered as a user's", async () => {
  const input = (body, headers?) => parlor.api.post(`${room.path}/input`, { user: ann, ...body }, headers);
  const room = newRoom(parlor);
  expectRefusal(await input({}), 422, 'invalid-request');
  expectRefusal(await input({ text: 'a', button: 'b' }), 422, 'invalid-request');
  const key = { 'Idempotency-Key': room.name };
  const first = await input({ text: '/ttt' }, key);
  expect((await input({ text: '/ttt' }, key)).body).toMatchObject({ replayed: true, game: { id: first.body.game.id } });
  expectRefusal(await input({ text: '/help' }, key), 422, 'idempotency-key-reused');
});
