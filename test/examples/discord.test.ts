import { generateKeyPairSync } from 'node:crypto';
import { freePort } from '../support/processes.js';
import { ann, testEveryBot, useBot } from './every-bot.js';
import { discordStandIn } from './stand-ins/discord.js';

const bot = useBot('examples/discord/bot.ts', async (run) => {
  const discord = await discordStandIn(
    'examples/discord/README.md',
    `http://127.0.0.1:${await freePort()}/interactions`,
  );
  await run('examples/discord/register.ts', discord.variables);
  return discord;
});

testEveryBot(bot, { seesMessages: false });

test('it answers a signed ping, and refuses what another key signed', async () => {
  expect(await bot.platform.call({ type: 1 })).toEqual({ status: 200, type: 1 });
  expect(await bot.platform.call({ type: 1 }, generateKeyPairSync('ed25519').privateKey)).toEqual({ status: 401 });
});

test('an answer arrives though the webhook is unknown at first, and then rate limited', async () => {
  bot.platform.hitches.push(404, 404, 429);
  expect((await bot.platform.chat().command(ann, 'gomoku')).hasPicture).toBe(true);
  expect(bot.platform.hitches).toEqual([]);
});

test("a command's error is for its sender alone", async () => {
  bot.gate.isBusy = true;
  const told = await bot.platform
    .chat()
    .command(ann, 'gomoku')
    .finally(() => (bot.gate.isBusy = false));
  expect([told.onlyFor, bot.takeErrors()]).toEqual([ann.id, [expect.stringContaining('503')]]);
});

test.each(['en-US', 'ru', 'zh-CN'])(
  'in %s, messages ask only for registered commands, even in private',
  async (locale) => {
    const owner = { id: bot.platform.newId(), name: 'Ann', locale };
    const chat = bot.platform.chat({ owner });
    const [help, board] = [await chat.command(owner, 'help'), await chat.command(owner, 'gomoku')];
    const named = [...`${help.text} ${board.text}`.matchAll(/(?<![\w/])\/(\p{L}+)/gu)].map(([, name]) => name);
    expect(bot.platform.commands.map(({ name }) => name)).toEqual(expect.arrayContaining(named));
    expect([named.includes('race'), board.text.includes('/move')]).toEqual([true, true]);
  },
);

test('with the permissions that the README asks for, a thread hears what happens to its game', async () => {
  const thread = bot.platform.chat({ thread: true });
  await thread.command(ann, 'tictactoe');
  const { games } = await bot.api.read(`/v1/games?room=${thread.room}`);
  await bot.api.command(games[0], 'abort', { force: true });
  expect((await thread.heard(/called off/)).hasPicture).toBe(true);
});
