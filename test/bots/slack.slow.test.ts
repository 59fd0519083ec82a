import { eventually } from '../support/processes.js';
import { testEveryBot } from './every-bot.js';
import { BOT_ID, MANIFEST, slackStandIn } from './stand-ins/slack.js';
import { ann, bob, logOfStart, useBot } from './use-bot.js';

const bot = useBot(slackStandIn);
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
  expect((await bot.platform.chat().say(ann, '/parlor me')).text).toContain('Ann');
  const told = await bot.platform.chat({ invited: false }).say(ann, '/parlor');
  expect(told).toMatchObject({ onlyFor: ann.id, text: expect.stringContaining('/invite') });
});

test('bold is rendered in Chinese', async () => {
  const ming = { id: 'U0MING', name: '小明', locale: 'zh-CN' };
  expect((await bot.platform.chat().say(ming, '!五子棋')).text).toMatch(/轮到 ?小明/);
});

test('a DM between two people is not private', async () => {
  const told = await bot.platform.chat({ shared: true }).say(ann, '/parlor play');
  expect(told.text).not.toContain('token=');
  expect((await bot.platform.chat({ owner: ann }).say(ann, '/parlor play')).text).toContain('token=');
});

test('throttled reactions hold up no board, and a workspace is one community', async () => {
  const channel = bot.platform.chat();
  await channel.command(ann, 'race', 'source=generation');
  bot.platform.traffic.trouble = ({ method }) => method === 'reactions.add' && 30;
  channel.type(bob, 'ration');
  expect((await channel.command(ann, 'board')).text).toContain('Bob');
  expect((await bot.api.read(`/v1/rooms/${channel.room}`)).ladder).toBe('slack:T1');
});

test('past the pictures that a workspace may upload, boards are text and wait for none', async () => {
  const channels = Array.from({ length: 70 }, () => bot.platform.chat());
  await bot.parlor.advance(60_000);
  for (let first = 0; first < channels.length; first += 10)
    await Promise.all(channels.slice(first, first + 10).map((channel) => channel.command(ann, 'tictactoe')));
  const inText = channels.map((channel) => channel.shown()[0]).filter(({ hasPicture }) => !hasPicture);
  expect(inText[0].text).toContain('```');
  await bot.parlor.advance(60_000);
});

test('the bot connects again when Slack asks', async () => {
  bot.platform.refresh();
  expect((await bot.platform.chat().command(ann, 'games')).buttons.length).toBeGreaterThan(5);
});

test('a wrong token or a missing scope gets one line that says what to press', async () => {
  expect(await logOfStart(/BOT_TOKEN/, slackStandIn, {}, { PARLOR_SLACK_BOT_TOKEN: 'xoxb-wrong' })).toContain(
    'OAuth & Permissions',
  );
  expect(await logOfStart(/APP_TOKEN/, slackStandIn, {}, { PARLOR_SLACK_APP_TOKEN: 'xapp-wrong' })).toContain(
    'connections:write',
  );
  const manifest = {
    ...MANIFEST,
    oauth_config: { scopes: { bot: MANIFEST.oauth_config.scopes.bot.filter((each) => each !== 'files:write') } },
  };
  expect(await logOfStart(/lacks/, slackStandIn, { manifest })).toContain('files:write');
});
