import { useParlor } from '../support/parlor.js';
import { eventually } from '../support/processes.js';
import { runExample } from './run-example.js';
import { telegramStandIn } from './stand-ins.js';

const TOKEN = '123:test';
const ann = { id: 7000000001, is_bot: false, first_name: '<b>Ann', last_name: '& @everyone' };
const bob = { id: 7000000002, is_bot: false, first_name: 'Борис', language_code: 'ru' };
const admin = { id: 7000000003, is_bot: false, first_name: 'Admin' };

const parlor = useParlor({ PARLOR_API_KEYS: 'bots:a-test-key' });
let telegram, bot;
const startBot = () =>
  runExample('telegram/bot.ts', {
    TELEGRAM_TOKEN: TOKEN,
    TELEGRAM_API_ROOT: telegram.url,
    PARLOR_URL: parlor.url,
    PARLOR_API_KEY: 'a-test-key',
  });

beforeAll(async () => {
  telegram = await telegramStandIn(TOKEN, [admin.id]);
  bot = startBot();
});
afterEach(() => expect([...telegram.faults, bot.output.stderr]).toEqual(['']));
afterAll(async () => {
  await bot.stop();
  telegram.close();
});

function chatOf(id: number, type = 'supergroup', where = {}) {
  const chat = { id, type };
  const shown = () => telegram.messages.filter((message) => message.chat === id);
  const post = (from, fields) =>
    telegram.deliver({ message: { message_id: 1, date: 1, chat, from, ...where, ...fields } });
  return {
    shown,
    post,
    /** The bot's next message. */
    say(from, text, fields = {}) {
      const seen = shown().length;
      post(from, { text, ...fields });
      return eventually(() => shown()[seen]);
    },
    /** The toast. */
    async press(from, message, label) {
      const [seen, { edits }] = [telegram.toasts.length, message];
      const data = message.buttons.find(({ text }) => text.includes(label)).callback_data;
      telegram.deliver({
        callback_query: { id: '1', from, data, message: { message_id: message.id, date: 1, chat, ...where } },
      });
      await eventually(() => telegram.toasts.length > seen && (telegram.toasts[seen] || message.edits > edits));
      return telegram.toasts[seen];
    },
  };
}

test('two members play on one message by its buttons, and the group keeps its leaderboard when its id changes', async () => {
  const group = chatOf(-41, 'group');
  group.post(bob, { text: 'anyone for a game?' });
  const board = await group.say(ann, '/tictactoe@ParlorBot', { reply_to_message: { from: bob } });
  expect(board).toMatchObject({
    hasPhoto: true,
    text: expect.stringContaining('<b>Ann & @\u200beveryone challenges Борис'),
  });
  await group.press(bob, board, 'Accept');
  expect(await group.press(admin, board, 'b2')).toBe('You are not a player in this game.');
  for (const [index, cell] of ['a1', 'a2', 'b1', 'b2', 'c1'].entries())
    await group.press([ann, bob][index % 2], board, cell);
  expect(group.shown()).toMatchObject([{ edits: 6, text: expect.stringContaining('wins!') }]);

  const supergroup = chatOf(-1000000000041);
  supergroup.post(ann, { migrate_from_chat_id: -41 });
  expect((await supergroup.say(bob, '/топ крестики')).text).toContain('1 победа');
});

test('a game in a forum topic outlives the bot, an update delivered twice moves once, and an admin aborts', async () => {
  const topic = chatOf(-1000000000042, 'supergroup', { is_topic_message: true, message_thread_id: 5 });
  const opening = { reply_to_message: { from: bob, forum_topic_created: { name: 'Games' } } };
  expect(await topic.say(ann, '/battle easy', opening)).toMatchObject({
    topic: 5,
    text: expect.stringContaining('Computer'),
  });
  const update = topic.post(ann, { text: '/shuffle' });
  await eventually(() => topic.shown()[1]);
  await bot.stop();
  bot = startBot();
  telegram.deliver(update);
  const repeated = await eventually(() => topic.shown()[2]);
  expect(repeated.text).toContain('❤️ 95');
  expect(await topic.press(ann, repeated, 'My letters')).toMatch(/^Your letters: \w \w \w \w$/);
  expect((await topic.say(admin, '/abort')).text).toContain('called off');
});

test('a private chat gets its letters, and hears of a timeout', async () => {
  const chat = chatOf(bob.id, 'private');
  await parlor.api.as('a-test-key').put(`/v1/rooms/telegram:${bob.id}`, { clock: { perMoveSeconds: 5 } });
  expect((await chat.say(bob, 'бой')).text).toContain('Ваши буквы');
  expect((await eventually(() => chat.shown()[1])).text).toContain('Игра отменена');
});
