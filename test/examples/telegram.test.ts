import { admin, ann, bob, testEveryBot, useBot } from './every-bot.js';
import { CHANNEL_POST, telegramStandIn, telegramUser } from './stand-ins/telegram.js';

const bot = useBot('examples/telegram/bot.ts', telegramStandIn);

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
  await bot.process.stop();
  await topic.next(async () => {
    bot.platform.deliver(update);
    await bot.start();
  });
  const { games } = await bot.api.read(`/v1/games?room=${topic.room}`);
  const { moves } = await bot.api.read(`/v1/games/${games[0].id}`);
  expect(moves.filter(({ seat }) => seat === 0)).toMatchObject([{ action: 'shuffle' }]);
  expect((await topic.command(admin, 'abort')).text).toContain('called off');
});
