import { eventually } from '../support/processes.js';
import { testEveryBot } from './every-bot.js';
import { CHANNEL_POST, telegramStandIn, telegramUser } from './stand-ins/telegram.js';
import { admin, ann, bob, logOfStart, member, useBot } from './use-bot.js';

const bot = useBot(telegramStandIn);
testEveryBot(bot);

test("the menu has the service's commands in each language, and the admins' only for admins", () => {
  const { menus } = bot.platform;
  expect(menus.get('default:')).toMatchObject({ four: 'Connect Four', daily: expect.any(String) });
  expect(menus.get('default:ru').gomoku).toBe('Гомоку');
  expect(['default:zh', 'all_chat_administrators:zh'].map((menu) => 'ban' in menus.get(menu))).toEqual([false, true]);
});

test('a group that becomes a supergroup keeps its game, even if the update comes twice', async () => {
  const [group, supergroup] = [bot.platform.chat(), bot.platform.chat()];
  await group.command(ann, 'gomoku', 'easy');
  const migration = { migrate_from_chat_id: group.id };
  supergroup.update(ann, migration);
  expect((await supergroup.say(ann, 'h8')).text).toContain('h8');
  supergroup.update(ann, migration);
  expect((await supergroup.command(ann, 'board')).text).toContain('h8');
});

test("a comment under a channel's post challenges nobody, and is answered among the comments", async () => {
  const group = bot.platform.chat();
  group.update(ann, { ...CHANNEL_POST, text: '/tictactoe' });
  const comment = { message_id: 78, message_thread_id: 77, reply_to_message: CHANNEL_POST };
  const board = await group.say(ann, '/gomoku easy', comment);
  expect(board).toMatchObject({ replyTo: 78, text: expect.stringMatching(/Gomoku[^]*Computer/) });
});

test('in privacy mode, beside another bot, the commands that messages name still arrive', async () => {
  const group = bot.platform.chat({ privacy: true });
  const named = ({ text }) => /\/[\w@]+/.exec(text)![0];
  const board = await group.say(bob, named(await group.command(ann, 'gomoku', 'vs')));
  group.type(ann, '/move a1');
  expect((await group.say(ann, `${named(board)} h8`)).text).toContain('h8');
});

test("a private chat's topic keeps its board", async () => {
  const owner = { id: '7000000021', name: 'Борис', locale: 'ru' };
  expect((await bot.platform.chat({ owner, topic: 5 }).say(owner, 'бой')).text).toMatch(
    /Борис.*100\P{L}+\p{L} \p{L} \p{L} \p{L}/u,
  );
});

test('a member who has not started the bot gets a button, and a group without reactions gets a reply', async () => {
  const group = bot.platform.chat({ reactions: false });
  await group.command(bob, 'battle', 'easy');
  expect((await group.command(bob, 'letters')).text).toContain('press the button');
  await group.command(ann, 'race', 'source=generation');
  expect(await group.say(ann, 'gene', { message_id: 7 })).toMatchObject({ text: '👍', replyTo: 7 });
});

test('a game in a forum topic outlives the bot, an update delivered twice moves once, and an admin aborts', async () => {
  const topic = bot.platform.chat({ topic: 5 });
  const opening = { reply_to_message: { from: telegramUser(bob), forum_topic_created: { name: 'Games' } } };
  expect((await topic.say(ann, '/battle easy', opening)).text).toContain('Computer');
  let update;
  await topic.next(() => (update = topic.update(ann, { text: '/shuffle' })));
  await eventually(() => bot.platform.updates.size === 0);
  await bot.restart();
  bot.platform.deliver(update);
  expect((await topic.command(admin, 'abort')).text).toContain('called off');

  const { games } = await bot.api.read(`/v1/games?room=${topic.room}`);
  const { moves } = await bot.api.read(`/v1/games/${games[0].id}`);
  expect(moves.filter(({ seat }) => seat === 0)).toMatchObject([{ action: 'shuffle' }]);
  expect(topic.shown()).toHaveLength(3);
  expect((await bot.api.read(`/v1/rooms/${topic.room}`)).ladder).toBe(`telegram:${topic.id}`);
});

test('a press opens the private chat of a player whom the bot may not write to first', async () => {
  const [group, player] = [bot.platform.chat(), member('Nia')];
  bot.platform.opened.length = 0;
  group.tap(player, await group.command(player, 'daily'), 'Word guess');
  await eventually(() => bot.platform.opened.at(-1) === 'https://t.me/ParlorBot?start=board');
  expect((await bot.platform.chat({ owner: player }).say(player, '/start board')).text).toContain('Word guess');
});

test('a member who has spoken can be challenged by their @username', async () => {
  const group = bot.platform.chat();
  group.update(bob, { text: 'hi all', from: { ...telegramUser(bob), username: 'Bobby' } });
  expect((await group.say(ann, '/gomoku @bobby')).notified).toEqual([bob.id]);
});

test('the log has the link to add the bot, and one line for privacy mode or a wrong token', async () => {
  expect(bot.said()).toContain('https://t.me/ParlorBot?startgroup=true');
  expect(await logOfStart(/setprivacy/, telegramStandIn, { privacy: true })).toContain('Disable');
  const said = await logOfStart(/BotFather/, telegramStandIn, {}, { PARLOR_TELEGRAM_TOKEN: '456:wrong' });
  expect([said.split('\n').length, said.includes('456:wrong')]).toEqual([1, false]);
});
