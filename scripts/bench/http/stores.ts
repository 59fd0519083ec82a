import { startReplicated } from '../../support/replicated.js';
import { MEGABYTE } from './memory.js';
import { inRounds, listMedians, type Measures, moveMicroseconds } from './rounds.js';
import { type Bench, type MeasuredServer, startParlor } from './servers.js';
import { createGame, GAME_MOVES, inLanes, median, millisecondsOf, sendMove, winGame } from './workload.js';

/** The median time of a move, one at a time. */
const moveMilliseconds = (server: MeasuredServer) => async (): Promise<number> => {
  const id = await createGame(server);
  const samples: number[] = [];
  while (samples.length < GAME_MOVES) samples.push(await millisecondsOf(() => sendMove(server, id, samples.length)));
  return median(samples);
};

/** Measures a move's CPU and then its time on each server, and gives the ratios of the last one to each other. */
async function compareMoves(servers: Record<string, MeasuredServer>, limit?: number): Promise<void> {
  const names = Object.keys(servers);
  const kinds = { 'CPU, µs': [moveMicroseconds, 0], 'time, ms': [moveMilliseconds, 2] } as const;
  for (const [kind, [measure, digits]] of Object.entries(kinds)) {
    const measures: Measures = Object.fromEntries(names.map((name) => [name, measure(servers[name]!)]));
    const rounds = await inRounds(measures, { warmUp: 6, count: 9 });
    console.log(`  ${kind}: ${listMedians(rounds, measures, digits)}`);
    for (const base of names.slice(0, -1)) rounds.reportRatio(names.at(-1)!, base, limit);
  }
}

/** One game in twenty is played to its end, among 10,000 players. */
function fill(parlor: MeasuredServer, games: number): Promise<void> {
  const addGame = (number: number): Promise<unknown> => {
    const [first, second] = [`first-${number % 5003}`, `second-${number % 4999}`];
    return number % 20 === 0
      ? winGame(parlor, first, second)
      : createGame(parlor, { players: [{ id: first }, { id: second }] });
  };
  return inLanes(games, addGame, 64);
}

export async function embeddedGrowth({ redis }: Bench): Promise<void> {
  const [small, large] = [await startParlor(null), await startParlor(null)];
  await fill(small, 1000);
  await fill(large, 100_000);
  const servers = { Redis: await startParlor(redis), '1,000 games': small, '100,000 games': large };
  console.log('A move on the embedded store');
  await compareMoves(servers, 2);
  for (const [name, server] of Object.entries(servers)) {
    const { heapUsed, rss } = await server.usage(true);
    console.log(`  MB with ${name}: heap ${(heapUsed / MEGABYTE).toFixed(1)}, resident ${Math.round(rss / MEGABYTE)}`);
    await server.stop();
  }
}

/** `release` must be one that did not wait for the flush. */
export async function flushCost({ release }: Bench): Promise<void> {
  if (!release) return console.log('The cost of the flush needs --release');
  const servers = { 'the release': await startParlor(null, {}, release), Parlor: await startParlor(null) };
  console.log('A move on the embedded store');
  await compareMoves(servers);
  const busy = (server: MeasuredServer) => (): Promise<number> => millisecondsOf(() => moveMicroseconds(server)());
  const measures = { 'the release': busy(servers['the release']), Parlor: busy(servers.Parlor) };
  const rounds = await inRounds(measures, { warmUp: 1, count: 9 });
  console.log(`  time for a round of many games at once, ms: ${listMedians(rounds, measures, 0)}`);
  rounds.reportRatio('Parlor', 'the release');
  await Promise.all(Object.values(servers).map((server) => server.stop()));
}

export async function replicaCost(): Promise<void> {
  const pair = await startReplicated();
  const start = (count: number): Promise<MeasuredServer> =>
    startParlor(pair.master, { PARLOR_REDIS_REPLICAS: String(count), PARLOR_KEY_PREFIX: `${count}:` });
  const servers = { 'not waiting': await start(0), waiting: await start(1) };
  console.log('A move on a Redis with one replica on loopback');
  await compareMoves(servers);
  await Promise.all(Object.values(servers).map((server) => server.stop()));
  await pair.stop();
}
