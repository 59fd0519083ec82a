import { readSettings } from '../../src/cli/settings.js';
import { playContextAt } from '../../src/core/service/context.js';
import { withTimeBack } from '../../src/core/service/games/give-time-back.js';
import { readGame } from '../../src/core/store/games.js';
import { readEnvelopes } from '../../src/features/bots/outbox.js';
import { eventually } from '../support/processes.js';
import { telegramStandIn } from './stand-ins/telegram.js';
import { ann, bob, member, useBot } from './use-bot.js';

const bot = useBot(telegramStandIn);

const waitingFor = async ({ room }) =>
  (await readEnvelopes(bot.parlor.service.store('default'), 'telegram')).filter((each) => each.room === room);
const untilWaiting = (chat, count: number) => eventually(async () => (await waitingFor(chat)).length === count);
const gamesIn = async ({ room }) => (await bot.api.read(`/v1/games?room=${room}&limit=100`)).games;

function trouble({ id }, answer) {
  bot.platform.traffic.trouble = ({ chat, method }) => chat === String(id) && !method.startsWith('get') && answer;
}
const mend = () => (bot.platform.traffic.trouble = undefined);

async function duel(clock = '') {
  const chat = bot.platform.chat();
  await chat.press(bob, await chat.command(ann, 'gomoku', clock, bob), 'Accept');
  return chat;
}

test('a newer board replaces those that wait, and they outlast a restart', async () => {
  const chat = await duel();
  trouble(chat, 1);
  for (const [index, move] of ['h8', 'h9', 'i8'].entries()) chat.type([ann, bob][index % 2], move);
  await untilWaiting(chat, 3);
  await bot.restart();
  const before = chat.shown().length;
  expect((await chat.next(mend)).text).toContain('i8');
  await untilWaiting(chat, 0);
  expect(chat.shown()).toHaveLength(before + 1);
});

test('nobody loses on time while their board waits, and then they have their whole time', async () => {
  const chat = await duel('30s');
  trouble(chat, 'down');
  chat.type(ann, 'h8');
  await untilWaiting(chat, 1);
  await bot.parlor.advance(200_000);
  const board = await chat.next(mend);
  await untilWaiting(chat, 0);
  const [game] = await gamesIn(chat);
  expect(game.status).toBe('active');
  expect(Date.parse(game.deadline) - board.at).toBeGreaterThanOrEqual(30_000);

  await eventually(async () => (await bot.parlor.advance(5000), (await gamesIn(chat))[0].result));
  await chat.heard(/called off/);
});

test('a board that waited through an outage of the service still gives its player their whole time', async () => {
  const chat = await duel('60s');

  const game = (await readGame(bot.parlor.service.store('default'), (await gamesIn(chat))[0].id))!;
  const since = game.timer!.runningSince;
  const play = {
    ...playContextAt(bot.parlor.service, 'default', since + 50_000),
    outages: [{ from: since + 1000, to: since + 3000 }],
  };
  expect(withTimeBack(game, play, since).timer!.deadline).toBe(play.now + 60_000);
});

test('asking for the board buys no time, in a duel or a race', async () => {
  const chat = await duel('60s');
  await chat.command(ann, 'race', 'source=generation');
  await chat.reactionTo(member('Cy'), 'ration');
  await untilWaiting(chat, 0);
  const deadlines = async () => (await gamesIn(chat)).map(({ deadline }) => deadline);
  const before = await deadlines();
  trouble(chat, 1);
  for (const who of [ann, member('Di')]) chat.type(who, '/board');
  await untilWaiting(chat, 2);
  expect((await waitingFor(chat)).flatMap(({ holds }) => holds)).toEqual([]);
  await bot.parlor.advance(3000);
  mend();
  await untilWaiting(chat, 0);
  expect(await deadlines()).toEqual(before);
});

test('a chat that has shut the bot out is given up on', async () => {
  const chat = await duel();
  trouble(chat, { status: 403, description: 'Forbidden: bot was kicked from the supergroup chat' });
  chat.type(ann, 'h8');
  await eventually(async () => (await gamesIn(chat))[0].moves.length === 1 && bot.platform.updates.size === 0);
  await untilWaiting(chat, 0);
  expect(chat.shown().at(-1).text).not.toContain('h8');
});

test('a group whose new id is told only by an error keeps its game and gets its board', async () => {
  const [group, supergroup] = [await duel(), bot.platform.chat()];
  trouble(group, {
    status: 400,
    description: 'Bad Request: group chat was upgraded',
    parameters: { migrate_to_chat_id: supergroup.id },
  });
  group.type(ann, 'h8');
  await supergroup.heard(/h8/);
  expect((await supergroup.say(bob, 'h9')).text).toContain('h9');
});

test('what waits follows a room that is moved, and is erased with a player whom it names', async () => {
  const [chat, next, gone] = [bot.platform.chat(), bot.platform.chat(), member('Zed & <Co>')];
  await chat.press(bob, await chat.command(gone, 'tictactoe', '', bob), 'Accept');
  for (const [index, move] of ['a1', 'a2', 'b1', 'b2', 'c1'].entries()) chat.type([gone, bob][index % 2], move);
  await chat.heard(/wins/);
  trouble(chat, 1);
  for (const [who, text] of [
    [gone, '/gomoku'],
    [ann, '/top'],
    [ann, '/games'],
  ])
    chat.type(who, text);
  await untilWaiting(chat, 3);

  await bot.api.delete(`/v1/players/${gone.id}`);
  expect(JSON.stringify(await waitingFor(chat))).not.toMatch(new RegExp(`Zed|${gone.id}`));
  await bot.api.post(`/v1/rooms/${chat.room}/move`, { to: next.room });
  await next.heard(/Press a game/);
  await untilWaiting(next, 0);
  expect(
    next
      .shown()
      .map(({ text }) => text)
      .join(),
  ).not.toContain('Zed');
});

test("a tournament's round is one message, which calls its players and leads each to their board", async () => {
  const chat = bot.platform.chat();
  const players = Array.from({ length: 32 }, (_, index) => member(`P${index}`));
  const { body } = await bot.api.post('/v1/tournaments', {
    type: 'tic-tac-toe',
    format: 'swiss',
    room: chat.room,
    players,
  });
  await chat.heard(/Tic-tac-toe/);
  const round = await chat.next(() => bot.api.post(`/v1/tournaments/${body.id}/start`));
  expect(round.notified.toSorted()).toEqual(players.map(({ id }) => id));
  expect((await chat.press(players[20], round, 'My board')).text).toContain('P20');
  expect(chat.shown()).toHaveLength(3);
});

test('a race that ends while the bot is away gets its podium', async () => {
  const chat = bot.platform.chat();
  await chat.command(ann, 'race', 'source=generation');
  await chat.reactionTo(bob, 'ration');
  await bot.parlor.restart({ variables: { PARLOR_TELEGRAM_TOKEN: '' } });
  await bot.parlor.advance(600_000);
  await bot.parlor.restart({ variables: bot.platform.variables });
  expect((await chat.heard(/🥇/)).text).toContain('Bob');
});

test.each([
  [{ PARLOR_SLACK_BOT_TOKEN: 'xoxb-secret' }, 'needs PARLOR_SLACK_APP_TOKEN too'],
  [{ PARLOR_SLACK_BOT_TOKEN: 'xapp-secret', PARLOR_SLACK_APP_TOKEN: 'xoxb-secret' }, 'goes in PARLOR_SLACK_APP_TOKEN'],
  [{ PARLOR_TELEGRAM_TOKEN: 'my secret token' }, 'the token alone'],
  [{ PARLOR_TELEGRAM_TOKEN: '1:secret', PARLOR_TELEGRAM_API: 'secret' }, 'PARLOR_TELEGRAM_API must be an address'],
  [{ PARLOR_DISCORD_TOKEN: 'secret', PARLOR_API_KEYS: 'one:a,two:b' }, 'needs PARLOR_BOT_APP'],
  [{ PARLOR_BOT_APP: 'other' }, 'one of the apps: default'],
])('%j is refused at start, with no token in the message', (variables, said) => {
  expect(() => readSettings(variables)).toThrow(said);
  expect(() => readSettings(variables)).not.toThrow('secret');
});
