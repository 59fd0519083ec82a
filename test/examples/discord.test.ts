import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { commandNamed, gameNamed } from '../../src/chat/vocabulary.js';
import { useParlor } from '../support/parlor.js';
import { eventually, freePort } from '../support/processes.js';
import { runExample } from './run-example.js';
import { discordStandIn } from './stand-ins.js';

const ann = { id: '1234567890123456789', username: 'ann', global_name: '@everyone *Ann*' };
const bob = { id: '1234567890123456790', username: 'bob' };

const parlor = useParlor();
let discord, bot, endpoint, variables;

beforeAll(async () => {
  discord = await discordStandIn('a-test-token');
  const port = await freePort();
  endpoint = `http://127.0.0.1:${port}/interactions`;
  variables = { DISCORD_TOKEN: 'a-test-token', DISCORD_API_ROOT: discord.url, DISCORD_APP_ID: '1' };
  bot = runExample('discord/bot.ts', {
    ...variables,
    DISCORD_PUBLIC_KEY: discord.publicKey,
    PARLOR_URL: parlor.url,
    PORT: String(port),
  });
  await eventually(() => bot.output.stdout.includes('Ready'));
});
afterEach(() => expect([...discord.faults, bot.output.stderr]).toEqual(['']));
afterAll(async () => {
  await bot.stop();
  discord.close();
});

let lastId = 0;
function channelOf(channel_id: string) {
  const interaction = (user, type, data) => {
    const id = String(++lastId);
    return {
      id,
      token: `t${id}`,
      application_id: '1',
      channel_id,
      locale: 'en-US',
      member: { user, permissions: '0' },
      type,
      data,
    };
  };
  const shown = () => discord.messages.filter(({ channel }) => channel === channel_id);
  return {
    shown,
    interaction,
    async command(user, name, value?, opponent?) {
      const options = value ? [{ type: 3, value }] : [];
      const resolved = opponent && { users: { [opponent.id]: opponent } };
      const { original } = await discord.interact(endpoint, interaction(user, 2, { name, options, resolved }));
      await eventually(() => !original.thinking);
      return original;
    },
    /** Resolves when the message has been edited or another has followed. */
    async press(user, pressed, label) {
      const [seen, { edits }] = [shown().length, pressed];
      const { custom_id } = pressed.buttons.find((button) => button.label.includes(label));
      await discord.interact(endpoint, interaction(user, 3, { custom_id }), { pressed });
      await eventually(() => pressed.edits > edits || shown().length > seen);
    },
  };
}

test('it answers a signed ping, and refuses what another key signed', async () => {
  const channel = channelOf('1');
  const key = generateKeyPairSync('ed25519').privateKey;
  expect(await discord.interact(endpoint, { type: 1 })).toMatchObject({ status: 200, type: 1 });
  const forged = await discord.interact(endpoint, channel.interaction(ann, 2, { name: 'gomoku' }), { key });
  expect(forged.status).toBe(401);
  expect((await parlor.api.read('/v1/games')).games).toEqual([]);
});

test('it registers its games, and only commands that the service knows', async () => {
  const { child } = runExample('discord/register.ts', variables);
  expect(await once(child, 'exit')).toEqual([0, null]);
  const names = discord.commands.map(({ name }) => name);
  expect(names.flatMap((name) => gameNamed(name) ?? [])).toEqual([
    'tic-tac-toe',
    'gomoku',
    'word-builder',
    'word-battle',
  ]);
  expect(names.filter((name) => !gameNamed(name) && !commandNamed(name))).toEqual([]);
});

test('two members play by buttons and by /move, through a rate limit, and nobody is pinged', async () => {
  const channel = channelOf('2');
  const board = await channel.command(ann, 'gomoku', '5', bob);
  expect(board).toMatchObject({ hasPicture: true, content: expect.stringContaining('**@\u200beveryone \\*Ann\\***') });
  discord.limitOnce();
  await channel.press(bob, board, 'Accept');
  await channel.press(bob, board, 'c3');
  expect(channel.shown()[1]).toMatchObject({ ephemeral: true, content: 'It is not your turn.' });
  for (const column of 'abcd') {
    await channel.press(ann, board, `${column}1`);
    await channel.press(bob, board, `${column}2`);
  }
  expect((await channel.command(ann, 'move', 'e1')).content).toContain('wins!');
  expect(channel.shown().filter(({ pings }) => pings)).toEqual([]);
});

test("letters and hints are for the player's eyes only, and a timeout reaches the channel", async () => {
  const channel = channelOf('3');
  const hurried = channelOf('4');
  await parlor.api.put('/v1/rooms/discord:4', { clock: { perMoveSeconds: 5 } });
  await hurried.command(ann, 'tictactoe');
  await channel.command(ann, 'battle', 'easy');
  for (const name of ['letters', 'hint']) await channel.command(ann, name);
  const secrets = () => channel.shown().filter(({ content }) => /Your letters:|Hint:/.test(content));
  await eventually(() => secrets().length === 2);
  expect(secrets()).toMatchObject([{ ephemeral: true }, { ephemeral: true }]);
  expect((await eventually(() => hurried.shown()[1])).content).toContain('called off');
});
