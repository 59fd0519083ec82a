// The bots and the client of the first release, unchanged, on today's service.
import { freePort } from '../support/processes.js';
import { ann, bob, useBot, useKeyedParlor } from './every-bot.js';
import { discordStandIn } from './stand-ins/discord.js';
import { telegramStandIn } from './stand-ins/telegram.js';

const parlor = useKeyedParlor();

async function releasedDiscord(run) {
  const discord = await discordStandIn(
    'examples/discord/README.md',
    `http://127.0.0.1:${await freePort()}/interactions`,
  );
  await run('test/fixtures/released-bots/discord/register.ts', discord.variables);
  return discord;
}

describe.each([
  ['telegram', telegramStandIn, []],
  ['discord', releasedDiscord, ['User-Agent is not DiscordBot']],
])('the released %s bot', (name, prepare, knownFaults) => {
  const bot = useBot(`test/fixtures/released-bots/${name}/bot.ts`, prepare, parlor);

  /** By a button, since the Discord bot has registered no command for these games. */
  async function start(label: RegExp) {
    const chat = bot.platform.chat();
    const board = await chat.press(ann, await chat.command(ann, 'help'), label);
    const { games } = await bot.api.read(`/v1/games?room=${chat.room}`);
    return { chat, board, game: games[0] };
  }

  test('carries a race', async () => {
    const { chat, game } = await start(/race/i);
    const { source } = (await bot.api.read(`/v1/games/${game.id}`)).state;
    const { move } = await bot.api.command(await bot.api.create({ type: 'word-builder', options: { source } }), 'hint');
    expect((await chat.command(bob, 'move', move)).text).toMatch(new RegExp(`Bob: ${move} \\+\\d`));
    await bot.api.command(game, 'abort', { force: true });
    await chat.heard(/called off/);
    expect(bot.takeErrors()).toEqual(knownFaults);
  });

  test('carries a guess', async () => {
    const { chat, game } = await start(/guess/i);
    expect((await chat.command(bob, 'move', 'house')).hasPicture).toBe(true);
    expect((await bot.api.read(`/v1/games/${game.id}`)).state.guesses).toMatchObject([{ word: 'house' }]);
    expect(bot.takeErrors()).toEqual(knownFaults);
  });

  test('carries Connect Four to its end', async () => {
    const { chat, board } = await start(/four/i);
    for (let presses = 0; presses < 42 && !/wins|draw/i.test(board.text); presses++) {
      const columns = board.buttons.filter(({ data }) => data.includes(':move:'));
      await chat.press(ann, board, columns[presses % columns.length].label);
    }
    expect(board.text).toMatch(/wins|draw/i);
    expect(bot.takeErrors()).toEqual(knownFaults);
  });
});
