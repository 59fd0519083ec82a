// A bot says what its platform can do, and messages ask for nothing else.
import { createChat } from '../../src/core/chat/index.js';
import { Refusal } from '../../src/games/refusal.js';
import { useParlor } from '../support/parlor.js';
import { ann, bob, buttonOf, movesOf, newRoom, textOf } from './rooms.js';

const parlor = useParlor();
const commandsIn = (answer): string[] => [...textOf(answer).matchAll(/(?<![\w<])\/(\p{L}+)/gu)].map(([, name]) => name);

test.each(['en', 'ru', 'zh'])('a bot of commands alone is asked only for those it registers, in %s', async (locale) => {
  const room = newRoom(parlor, { format: 'discord', direct: true });
  const user = { ...ann, locale, isAdmin: true };
  const { commands } = await parlor.api.read(`/v1/chat/commands?locale=${locale}`);
  const registered = commands.map(({ name }) => name);
  expect(registered.filter((name) => !/^[a-z]{1,32}$/.test(name))).toEqual([]);
  for (const text of ['/help', '/rules', '/top nonsense', '/gomoku vs', '/gomoku', '/move ??', '/gomoku']) {
    const answer = await room.say(user, text);
    expect(commandsIn(answer).length).toBeGreaterThan(0);
    expect(commandsIn(answer).filter((name) => !registered.includes(name))).toEqual([]);
    expect(textOf(answer)).not.toMatch(/Send a|Пришлите/);
  }
});

test('a Discord bot that reads messages has them asked for', async () => {
  const room = newRoom(parlor, { format: 'discord', commandsOnly: false });
  expect(textOf(await room.say(ann, '/gomoku'))).toContain('Send a column letter');
});

test.each([
  [{ format: 'slack' }, '!join', 'send !join.'],
  [{ format: 'slack', commandPrefix: '/parlor ' }, '/parlor join', 'send /parlor join.'],
  [{ format: 'slack', commandPrefix: '@Parlor ', botId: 'U0BOT' }, '<@U0BOT> join', 'send @Parlor join.'],
  [{ format: 'slack', botName: 'U0BOT' }, '<@U0BOT> join', 'send !join.'],
  [{ format: 'telegram', botName: 'MyBot' }, '/join@MyBot', 'send /join@MyBot.'],
])('with %j an invitation asks for what works', async (bot, typed, asked) => {
  const room = newRoom(parlor, bot);
  expect(textOf(await room.say(ann, '/ttt vs'))).toContain(asked);
  expect((await room.say(bob, typed)).code).toBe('started');
});

test('without pictures the text holds the board, in the feed too', async () => {
  const room = newRoom(parlor, { pictures: false });
  const started = await room.pair(ann, bob);
  await parlor.api.play(started.game, 'b2');
  for (const { messages } of [started, await room.heard()]) {
    expect(messages).toHaveLength(1);
    expect([messages[0].png, messages[0].text]).toEqual([undefined, expect.stringContaining('<pre>')]);
  }
});

test('a word battle is mostly text, with a picture at each end', async () => {
  const room = newRoom(parlor);
  const answers = [await room.say(ann, '/battle easy unranked')];
  const { id } = answers[0].game;
  while (!answers.at(-1).game.result) {
    const hint = await parlor.api.command({ id }, 'hint', { playerId: ann.id });
    answers.push(await room.say(ann, hint.move ? `/move ${hint.move}` : '/shuffle'));
  }
  const pictured = answers.map(({ messages }) => messages[0].png !== undefined);
  expect([pictured[0], pictured.at(-1)]).toEqual([true, true]);
  expect(pictured.filter(Boolean).length).toBeLessThan(answers.length / 2);
});

test.each([
  ['1d', [bob.id]],
  ['5m', undefined],
])('with a clock of %s a board mentions %j', async (clock, mentions) => {
  const room = newRoom(parlor);
  expect((await room.pair(ann, bob, `/ttt ${clock}`)).messages[0].mentions).toEqual([ann.id]);
  expect((await room.say(ann, 'b2')).messages[0].mentions).toEqual(mentions);
});

test('when the service is too busy the user is told, and may try the same again', async () => {
  const room = newRoom(parlor);
  await room.say(ann, '/gomoku easy');
  const commands = Object.create(parlor.service.commands);
  commands.move = () => Promise.reject(new Refusal('overloaded', 'Busy.'));
  const input = { user: ann, text: 'h8', eventId: '1' };
  const delivery = { room: room.name, input, baseUrl: () => '' };
  const answer = await createChat({ ...parlor.service, commands }).input({ app: 'default' }, delivery);
  expect([answer.code, textOf(answer)]).toEqual(['overloaded', expect.stringContaining('busy')]);
  expect(movesOf(await room.say(ann, 'h8', { eventId: '1' }))[0]).toBe('h8');
});

test("the computer's reply to a bot that has hung up comes by the feed", async () => {
  const room = newRoom(parlor);
  const started = await room.say(ann, '/gomoku master');
  const delivery = { room: room.name, input: { user: ann, button: buttonOf(started, 'h8') }, baseUrl: () => '' };
  await createChat(parlor.service).input({ app: 'default', hangUp: () => AbortSignal.abort() }, delivery);
  expect(textOf(await room.heard())).toMatch(/Computer \(master\) · <b>\w+<\/b>\n<b>Ann<\/b> to move/);
});
