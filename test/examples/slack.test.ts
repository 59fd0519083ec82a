import { eventually } from '../support/processes.js';
import { ann, bob, testEveryBot, useBot } from './every-bot.js';
import { BOT_ID, slackStandIn } from './stand-ins/slack.js';

let manifest;
const bot = useBot('examples/slack/bot.ts', async (run) => {
  manifest = JSON.parse(await run('examples/slack/manifest.ts'));
  return slackStandIn(manifest);
});
afterEach(() => eventually(() => bot.platform.unacknowledged.size === 0));

testEveryBot(bot);

test('in a thread, a mention starts a game, and the invitation names a command that works there', async () => {
  const thread = bot.platform.chat({ thread: true });
  const invitation = await thread.say(ann, `<@${BOT_ID}> tictactoe vs`);
  const board = await thread.say(bob, /send (\S+)\./.exec(invitation.text)![1]);
  expect(await thread.press(ann, board, 'b2')).toBe(board);
  expect((await thread.say(bob, 'a1')).text).toContain('a1');
});

test('a board that has been replied to is still played in its channel', async () => {
  const channel = bot.platform.chat();
  const board = await channel.command(ann, 'tictactoe');
  await channel.say(ann, '!help', { replyToBot: board });
  expect(await channel.press(ann, board, 'b2')).toBe(board);
});

test('/parlor takes any command, and says what to do where the bot has not been invited', async () => {
  expect(manifest.features.slash_commands[0].usage_hint).toMatch(/gomoku.*race/);
  expect((await bot.platform.chat().say(ann, '/parlor me')).text).toContain('Ann');
  const told = await bot.platform.chat({ invited: false }).say(ann, '/parlor');
  expect(told).toMatchObject({ onlyFor: ann.id, text: expect.stringContaining('/invite') });
});

test('bold is rendered in Chinese', async () => {
  const ming = { id: 'U0MING', name: '小明', locale: 'zh-CN' };
  expect((await bot.platform.chat().say(ming, '!五子棋')).text).toMatch(/轮到 ?小明/);
});
