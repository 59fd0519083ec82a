import { nameOfBoard } from '../../../src/features/leaderboards/store/boards.js';
import { boardKey, stampsKey } from '../../../src/features/leaderboards/store/keys.js';
import { Keys } from '../../../src/core/store/keys.js';
import type { RedisProcess } from '../../support/processes.js';
import { APP, type Bench, type MeasuredServer, startParlor } from './servers.js';
import { createGame, inLanes, median, millisecondsOf, reportRatio, sendMove, winGame } from './workload.js';

const BATCH = 50_000;
/** Fifty values among all the players, so that a page starts deep inside a tie. */
const FILL = `for n = tonumber(ARGV[1]), tonumber(ARGV[2]) - 1 do
  local id, stamp = 'player-' .. n, string.format('0m%07d', n)
  redis.call('ZADD', KEYS[1], -1 - n % 50, stamp .. id)
  redis.call('HSET', KEYS[2], id, stamp)
  redis.call('HSET', KEYS[3], id, 'Player ' .. n)
end`;

async function fillBoard(redis: RedisProcess, size: number, players: number): Promise<void> {
  const keys = new Keys('parlor:', APP);
  const name = nameOfBoard({
    type: 'gomoku',
    rules: `size=${size}&variant=freestyle`,
    metric: 'wins',
    against: 'any',
    span: null,
    room: null,
  });
  for (let first = 0; first < players; first += BATCH) {
    await redis.call(
      'EVAL',
      FILL,
      3,
      boardKey(keys, name),
      stampsKey(keys, name),
      keys.names,
      first,
      Math.min(players, first + BATCH),
    );
  }
}

/** The page around a player, and the page after it. */
async function pageMilliseconds(
  parlor: MeasuredServer,
  size: number,
  players: number,
  sample: number,
): Promise<number> {
  const board = `/v1/leaderboards/gomoku?size=${size}`;
  const elapsed = await millisecondsOf(async () => {
    const text = await parlor.call('GET', `${board}&around=player-${(sample * 7919) % players}`);
    const { total, nextCursor } = JSON.parse(text) as { total: number; nextCursor: string | null };
    if (total !== players) throw new Error(`The board has ${total} players, not ${players}.`);
    await parlor.call('GET', nextCursor ? `${board}&cursor=${nextCursor}` : board);
  });
  return elapsed / 2;
}

export async function boardGrowth({ redis }: Bench): Promise<void> {
  await fillBoard(redis, 9, 1000);
  await fillBoard(redis, 15, 1_000_000);
  const parlor = await startParlor(redis);
  const [small, large]: [number[], number[]] = [[], []];
  for (let sample = 0; sample < 1000; sample++) {
    small.push(await pageMilliseconds(parlor, 9, 1000, sample));
    large.push(await pageMilliseconds(parlor, 15, 1_000_000, sample));
  }
  console.log(
    `A leaderboard page: ${median(small).toFixed(2)} ms with a thousand players, ${median(large).toFixed(2)} with a million`,
  );
  reportRatio('a million to a thousand', median(large) / median(small), 2);
  await parlor.stop();
}

export async function gameGrowth({ redis }: Bench): Promise<void> {
  const parlor = await startParlor(redis);
  const [first, last]: [number[], number[]] = [[], []];
  for (let game = 0; game < 60; game++) {
    const [long, fresh] = [await createGame(parlor), await createGame(parlor)];
    for (let index = 0; index < 199; index++) await sendMove(parlor, long, index);
    first.push(await millisecondsOf(() => sendMove(parlor, fresh, 0)));
    last.push(await millisecondsOf(() => sendMove(parlor, long, 199)));
  }
  console.log(`A move: ${median(first).toFixed(2)} ms for a game's first, ${median(last).toFixed(2)} for its 200th`);
  reportRatio('the 200th to the first', median(last) / median(first), 2);
  await parlor.stop();
}

export async function roomGrowth({ redis }: Bench): Promise<void> {
  const parlor = await startParlor(redis);
  const winners = { few: 200, many: 2000 };
  for (const [id, rooms] of Object.entries(winners)) {
    await inLanes(rooms, (room) => winGame(parlor, id, `rival-${room}`, { room: `room-${room}` }), 4);
  }
  const [few, many]: [number[], number[]] = [[], []];
  for (let sample = 0; sample < 300; sample++) {
    few.push(await millisecondsOf(() => parlor.call('GET', '/v1/players/few')));
    many.push(await millisecondsOf(() => parlor.call('GET', '/v1/players/many')));
  }
  console.log(`A player: ${median(few).toFixed(2)} ms with wins in 200 rooms, ${median(many).toFixed(2)} in 2,000`);
  reportRatio('2,000 to 200', median(many) / median(few), 2);
  await parlor.stop();
}
