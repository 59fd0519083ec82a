import { admin, ann, bob, testEveryBot, useBot } from './every-bot.js';
import { BOT, discordStandIn } from './stand-ins/discord.js';

const bot = useBot('examples/discord-gateway/bot.ts', () => discordStandIn('examples/discord-gateway/README.md'));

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
