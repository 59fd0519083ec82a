import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Bench, type MeasuredServer, startParlor } from './servers.js';
import { createGame, GAME_MOVES, inLanes, reportRatio, sendMove, times } from './workload.js';

export const MEGABYTE = 2 ** 20;
const SAMPLES = 10;

/** A whole ranked game with an idempotency key on each move, and a request that waits for the first. */
async function playGame(parlor: MeasuredServer, first: string, second: string): Promise<void> {
  const id = await createGame(parlor, {
    players: [first, second].map((each) => ({ id: each, name: `Player ${each}` })),
  });
  const waiter = parlor.call('GET', `/v1/games/${id}?afterVersion=1&waitSeconds=30`);
  for (let index = 0; index < GAME_MOVES; index++)
    await sendMove(parlor, id, index, { 'Idempotency-Key': randomUUID() });
  await Promise.all([waiter, parlor.call('POST', `/v1/games/${id}/resign`, { seat: 1 })]);
}

const playerId = (number: number): string => String(1_000_000_000 + number);

export async function soak({ redis, minutes }: Bench): Promise<void> {
  const parlor = await startParlor(redis, { PARLOR_RETENTION_DAYS: '0.0005', PARLOR_IDEMPOTENCY_HOURS: '0.01' });
  let [games, running] = [0, true];
  const players = times(4, async () => {
    while (running) {
      const number = games++;
      await playGame(parlor, playerId(number), playerId(number + 1));
      await parlor.call('GET', `/v1/leaderboards/gomoku?around=${playerId(number)}`);
      await createGame(parlor, { type: 'word-battle', players: [{ computer: 'hard' }, {}] });
      await sleep(100);
    }
  });
  const [heap, resident]: [number[], number[]] = [[], []];
  while (heap.length < SAMPLES) {
    await sleep((minutes * 60_000) / SAMPLES);
    const { heapUsed, rss } = await parlor.usage(true);
    heap.push(heapUsed / MEGABYTE);
    resident.push(rss / MEGABYTE);
  }
  running = false;
  await Promise.all(players);
  console.log(`The instance's memory over ${minutes} minutes and ${games} games of ${GAME_MOVES} moves, in MB`);
  console.log(
    `  heap ${heap.map((each) => each.toFixed(1)).join(' ')}\n  resident ${resident.map(Math.round).join(' ')}`,
  );
  reportRatio('heap at the end to the second sample', heap.at(-1)! / heap[1]!);
  await parlor.stop();
}

const KINDS = {
  game: /:(game|list|due)/,
  receipt: /:receipt:/,
  event: /:feed$/,
  player: /:(names|stats|boards-of|board|stamps)/,
};
const SUM_USAGE = `local total = 0
for _, key in ipairs(KEYS) do total = total + redis.call('MEMORY', 'USAGE', key, 'SAMPLES', '0') end
return total`;

export async function storedSizes({ redis }: Bench): Promise<void> {
  const GAMES = 512;
  const parlor = await startParlor(redis);
  // Each player wins one game and loses one.
  await inLanes(GAMES, (number) => playGame(parlor, playerId(number), playerId((number + 1) % GAMES)));
  await parlor.stop();
  const keys = await redis.call<string[]>('KEYS', '*');
  const counts = { game: GAMES, receipt: GAMES * GAME_MOVES, event: GAMES * (GAME_MOVES + 3), player: GAMES };
  console.log(`Bytes in Redis, after ${GAMES} Gomoku games of ${GAME_MOVES} moves`);
  for (const kind of Object.keys(KINDS) as (keyof typeof KINDS)[]) {
    const own = keys.filter((key) => KINDS[kind].test(key));
    console.log(
      `  each ${kind}: ${Math.round((await redis.call<number>('EVAL', SUM_USAGE, own.length, ...own)) / counts[kind])}`,
    );
  }
}
