// Groups play at once through a stand-in that enforces its platform's limits, while the listening instance is killed.
// npm run bench:bots -- [--platform telegram] [--groups 50] [--seconds 90] [--kill-every 30]
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { endChildrenOnExit, eventually, startInstance, startRedis } from '../../scripts/support/processes.js';
import type { Member } from './stand-ins/common.js';
import { discordStandIn } from './stand-ins/discord.js';
import { slackStandIn } from './stand-ins/slack.js';
import { telegramStandIn, telegramUser } from './stand-ins/telegram.js';

const STAND_INS = { telegram: telegramStandIn, discord: discordStandIn, slack: slackStandIn };
const DUELS_IN_GROUP = 10;
const THINK_MS = { least: 2000, most: 8000 };
const DRAIN_MS = 120_000;

const { values: options } = parseArgs({
  options: {
    platform: { type: 'string' },
    groups: { type: 'string', default: '50' },
    seconds: { type: 'string', default: '90' },
    'kill-every': { type: 'string', default: '30' },
  },
});

interface Duel {
  chat: any;
  players: Member[];
  typed: string[];
  /** When the input was sent whose board is awaited. */
  askedAt?: number;
  version: number;
}

/** Cells so far apart that nobody gets five in a row. */
const cellOf = (index: number) => `${'acegikmo'[index % 8]}${1 + 2 * Math.floor(index / 8)}`;
const quantile = (sorted: number[], share: number) =>
  (sorted[Math.floor(share * (sorted.length - 1))] / 1000).toFixed(1);

function challenge(name: string, { chat, players: [host, guest] }: Duel) {
  const prefix = name === 'slack' ? '!' : '/';
  if (name === 'telegram') chat.type(host, '/gomoku 30s', { reply_to_message: { from: telegramUser(guest) } });
  else chat.type(host, `${prefix}gomoku 30s <@${guest.id}>`, { mentions: [guest] });
  chat.type(guest, `${prefix}accept`);
}

async function measure(name: string) {
  const [redis, platform] = [await startRedis(['--appendonly', 'yes']), await STAND_INS[name]()];
  const start = () => startInstance({ REDIS_URL: redis.url, ...platform.variables });
  const listener = () => eventually(() => instances.find(({ output }) => /"bot":.*https:/.test(output.stdout)));
  let instances = [await start(), await start()];
  await listener();

  let members = 7_000_000_000;
  const duels: Duel[] = Array.from({ length: Number(options.groups) }, () => platform.chat()).flatMap((chat) =>
    Array.from({ length: DUELS_IN_GROUP }, () => {
      const players = [++members, ++members].map((id) => ({ id: String(id), name: `P${id}` }));
      return { chat, players, typed: [], version: 0 };
    }),
  );
  const byPlayer = new Map(duels.map((duel) => [duel.players[0].id, duel]));
  const [shown, delays] = [new Set<string>(), [] as number[]];
  const endsAt = Date.now() + Number(options.seconds) * 1000;
  let [read, repeated, kills] = [0, 0, 0];

  /** A player moves some seconds after they have seen the board. */
  async function reply(duel: Duel) {
    await sleep(THINK_MS.least + Math.random() * (THINK_MS.most - THINK_MS.least));
    if (Date.now() > endsAt) return;
    duel.askedAt = Date.now();
    duel.chat.type(duel.players[duel.typed.length % 2], cellOf(duel.typed.length));
    duel.typed.push(cellOf(duel.typed.length));
  }

  function watch({ text, buttons, at }) {
    const [, id, version] = /^(g_\w+):(\d+):move/.exec(buttons[0]?.data ?? '') ?? [];
    const duel = (text.match(/7\d{9}/g) ?? []).map((each) => byPlayer.get(each)).find(Boolean);
    if (!id || !duel) return;
    if (shown.has(`${id} ${version}`)) return void repeated++;
    shown.add(`${id} ${version}`);
    if (Number(version) <= duel.version || duel.askedAt === undefined) return;
    // The first boards of all the games are asked for together, so the delay is that of moves.
    if (duel.typed.length > 0) delays.push(at - duel.askedAt);
    Object.assign(duel, { version: Number(version), askedAt: undefined });
    void reply(duel);
  }

  const watching = setInterval(
    () => platform.messages.slice(read, (read = platform.messages.length)).forEach(watch),
    50,
  );
  for (const duel of duels.toSorted(() => Math.random() - 0.5)) {
    duel.askedAt = Date.now();
    challenge(name, duel);
    await sleep(10);
  }
  const killMs = Number(options['kill-every']) * 1000;
  for (; killMs > 0 && Date.now() + killMs < endsAt; kills++) {
    await sleep(killMs);
    const killed = await listener();
    await killed.stop('SIGKILL');
    instances = [...instances.filter((each) => each !== killed), await start()];
  }
  await sleep(Math.max(0, endsAt - Date.now()));

  // Only its clock can end a game here. Those that are left alone from here on will run out of time, which is nobody's fault.
  const gamesOf = async ({ room }) =>
    (await (await fetch(`${instances[0].url}/v1/games?room=${room}&limit=100`)).json()).games;
  const allGames = async () => (await Promise.all([...new Set(duels.map(({ chat }) => chat))].map(gamesOf))).flat();
  const lostOnTime = (await allGames()).filter(({ result }) => result).length;
  const unanswered = () => duels.filter(({ askedAt }) => askedAt !== undefined).length;
  await eventually(() => unanswered() === 0, DRAIN_MS).catch(() => undefined);
  clearInterval(watching);
  const played = new Map(
    (await allGames()).map((game) => [game.players[0].id, game.moves.map(({ move }) => move).join()]),
  );
  const misplayed = duels.filter(({ players, typed }) => played.get(players[0].id) !== typed.join()).length;

  await Promise.all(instances.map((instance) => instance.stop('SIGKILL')));
  await redis.stop();
  platform.close();
  delays.sort((one, other) => one - other);
  return {
    ...{ platform: name, kills, boards: shown.size, lost: unanswered(), repeated, misplayed, lostOnTime },
    ...{ throttled: platform.traffic.throttled, faults: platform.faults.length },
    ...{ medianS: quantile(delays, 0.5), p95S: quantile(delays, 0.95), longestS: quantile(delays, 1) },
  };
}

endChildrenOnExit();
const rows: any[] = [];
for (const name of options.platform ? [options.platform] : Object.keys(STAND_INS)) rows.push(await measure(name));
console.table(rows);
process.exit(rows.some((row) => row.lost + row.misplayed + row.lostOnTime + row.faults > 0) ? 1 : 0);
