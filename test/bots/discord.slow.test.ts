import { eventually } from '../support/processes.js';
import { testEveryBot } from './every-bot.js';
import { BOT, discordStandIn, GRANTED } from './stand-ins/discord.js';
import { admin, ann, bob, logOfStart, useBot } from './use-bot.js';

const bot = useBot(discordStandIn);
beforeAll(() => eventually(() => bot.platform.commands.length));
testEveryBot(bot);

test('in a thread, a mention of the bot is a command, and plain messages are moves', async () => {
  const thread = bot.platform.chat({ thread: true });
  const challenge = await thread.say(ann, `<@${BOT.id}> gomoku <@${bob.id}>`, { mentions: [bob] });
  expect(challenge).toMatchObject({ notified: [bob.id], text: expect.stringMatching(/Ann\W* challenges \W*Bob/) });
  expect((await thread.press(bob, challenge, 'Accept')).text).not.toContain('use /move');
  expect((await thread.say(ann, 'h8')).text).toContain('h8');
  expect((await thread.say(admin, '/abort')).text).toContain('called off');
});

test('a private message needs no slash, and a secret asked for in a channel goes there', async () => {
  const owner = { id: '7000000021', name: 'Sam' };
  const [own, channel] = [bot.platform.chat({ owner }), bot.platform.chat()];
  expect((await own.say(owner, 'tictactoe')).hasPicture).toBe(true);
  await channel.say(owner, '/battle easy');
  await channel.say(owner, '/letters');
  await own.heard(/^Your letters/);
  expect(channel.shown().filter(({ text }) => text.startsWith('Your letters'))).toEqual([]);
});

test("in a group DM nobody else sees a player's token or hand", async () => {
  const [chat, own] = [bot.platform.chat({ shared: true }), bot.platform.chat({ owner: ann })];
  await chat.command(ann, 'play');
  await chat.command(ann, 'battle', 'easy');
  await chat.command(ann, 'letters');
  await chat.heard(/^Your letters/);
  const seenByAll = chat.shown().filter(({ onlyFor }) => !onlyFor);
  expect(seenByAll.map(({ text }) => text).join()).not.toMatch(/token=|Your letters|· \**\w \w \w \w/);
  expect((await own.command(ann, 'play')).text).toContain('token=');
});

test('a server is one community, and its session and admins outlast a restart', async () => {
  const chat = bot.platform.chat();
  await chat.command(ann, 'gomoku');
  await bot.restart();
  expect((await chat.say(admin, '/abort')).text).toContain('called off');
  expect(bot.platform.opened).toEqual({ identified: 1, resumed: 1 });
  expect((await bot.api.read(`/v1/rooms/${chat.room}`)).ladder).toBe('discord:2');
});

test('the log has the link to add the bot, and says what to press for a wrong token or a missing intent', async () => {
  expect(bot.said()).toContain(`client_id=1&scope=bot+applications.commands&permissions=${GRANTED}`);
  expect(await logOfStart(/Reset Token/, discordStandIn, {}, { PARLOR_DISCORD_TOKEN: 'wrong' })).toContain(
    'PARLOR_DISCORD_TOKEN',
  );
  const withoutIntent = await logOfStart(/Add the Discord bot/, discordStandIn, { allowsContent: false });
  expect(withoutIntent.match(/turn on Message Content Intent/g)).toHaveLength(1);
});
