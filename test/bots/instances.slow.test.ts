import { spawn } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../src/package-files.js';
import { describeWithRedis } from '../support/needs.js';
import { end, eventually, scratchFolder } from '../support/processes.js';
import { useRedis } from '../support/store.js';
import { useInstances } from '../support/system.js';
import { discordStandIn } from './stand-ins/discord.js';
import { slackStandIn } from './stand-ins/slack.js';
import { telegramStandIn } from './stand-ins/telegram.js';
import { ann, bob } from './use-bot.js';

describeWithRedis('two instances with the same tokens', () => {
  const [redis, start] = [useRedis(), useInstances()];

  test('one listens, and after it is killed the other sends what it owed and takes what was typed', async () => {
    const platforms: any[] = await Promise.all([telegramStandIn(), discordStandIn(), slackStandIn()]);
    const variables = Object.assign({ REDIS_URL: redis.url }, ...platforms.map((each) => each.variables));
    const first = await start(variables);
    await eventually(() => platforms[1].commands.length && first.output.stdout.includes('/invite'));
    const second = await start(variables);
    const chats = platforms.map((platform) => platform.chat());
    await Promise.all(
      chats.map(async (chat) => chat.press(bob, await chat.command(ann, 'gomoku', '5s', bob), 'Accept')),
    );

    const refused = new Set();
    for (const { traffic } of platforms) traffic.trouble = ({ chat }) => chat && refused.add(chat) && 'down';
    for (const chat of chats) chat.type(ann, 'h8');
    await eventually(() => refused.size === 3);
    expect(second.output.stdout).not.toContain('https://');
    await first.stop('SIGKILL');
    const killedAt = Date.now();
    for (const { traffic } of platforms) traffic.trouble = undefined;
    for (const chat of chats) chat.type(bob, 'h9');

    await Promise.all(chats.map((chat) => chat.heard(/h9/)));
    expect(Date.now() - killedAt).toBeLessThan(20_000);
    for (const { room } of chats) {
      const { games } = await second.api.read(`/v1/games?room=${room}`);
      expect(games).toMatchObject([{ status: 'active', moves: [{ move: 'h8' }, { move: 'h9' }] }]);
    }
    expect(platforms[1].opened).toEqual({ identified: 1, resumed: 1 });
    expect(await second.stop()).toBe(0);
    expect(platforms.flatMap(({ faults }) => faults)).toEqual([]);
    expect(JSON.stringify([first.output, second.output])).not.toMatch(/123:test|a-test-token|xoxb-test|xapp-test/);
    for (const platform of platforms) platform.close();
  });
});

test('a .env as Notepad saves it runs the bot, and the real environment wins', async () => {
  const [telegram, cwd] = [await telegramStandIn(), scratchFolder()];
  const { PARLOR_TELEGRAM_TOKEN, PARLOR_TELEGRAM_API } = telegram.variables;
  writeFileSync(
    join(cwd, '.env'),
    `\ufeff# Bots\r\n\r\nPARLOR_TELEGRAM_TOKEN="${PARLOR_TELEGRAM_TOKEN}"\r\nPORT=not-a-port`,
  );
  const child = spawn(process.execPath, [packageFile('dist/cli/main.js'), 'serve'], {
    cwd,
    env: { PORT: '0', PARLOR_TELEGRAM_API },
  });
  try {
    expect((await telegram.chat().command(ann, 'games')).text).toContain('Press a game');
  } finally {
    await end(child);
    telegram.close();
    rmSync(cwd, { recursive: true });
  }
});
