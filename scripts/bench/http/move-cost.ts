import { randomUUID } from 'node:crypto';
import { cellName } from '../../../src/games/board/cells.js';
import type { RedisProcess } from '../../support/processes.js';
import { startProxy } from '../../support/proxy.js';
import { openMatch, startBoardgame } from './boardgame.js';
import { inRounds, listMedians, type Measures, microsecondsOf, moveMicroseconds } from './rounds.js';
import { type Bench, contenders, type MeasuredServer, redisFigure, startParlor, startServer } from './servers.js';
import { AT_ONCE, createGame, GAME_MOVES, median, QUIET_CELLS, sendMove, sendMoves, times } from './workload.js';

const MOVES_A_ROUND = AT_ONCE * GAME_MOVES;
const CHAT_MOVES = 20;
const CHAT_GAMES_A_ROUND = 5;
/** In rounds. For a server's first thousands of chat moves, a third of its CPU goes on compiling its code. */
const CHAT_WARM_UPS = { 'a new server': 8, 'a warm server': 40 };

const redisMicroseconds = async (redis: RedisProcess): Promise<number> =>
  ((await redisFigure(redis, 'used_cpu_user')) + (await redisFigure(redis, 'used_cpu_sys'))) * 1e6;

/** Gives the function that makes the move to be measured. */
type Setup = (parlor: MeasuredServer) => Promise<() => Promise<unknown>>;

/** Counts the writes to Redis's socket, less those that poll for due work. */
async function reportRoundTrips(bench: Bench, what: string, setUp: Setup): Promise<void> {
  const proxy = await startProxy(() => bench.redis.port);
  let trips = 0;
  proxy.dropsAnswerTo = (sent) => {
    if (!sent.includes(':heartbeat')) trips++;
    return false;
  };
  for (const [name, start] of contenders(bench, { REDIS_URL: `redis://127.0.0.1:${proxy.port}` })) {
    const parlor = await start();
    const counts: number[] = [];
    while (counts.length < 15) {
      const move = await setUp(parlor);
      trips = 0;
      await move();
      counts.push(trips);
    }
    console.log(`  Redis round trips for ${what}, ${name}: ${median(counts)}`);
    await parlor.stop();
  }
  proxy.close();
}

async function compareWithRelease(
  bench: Bench,
  measure: (parlor: MeasuredServer) => () => Promise<number>,
  moves: number,
  warmUps: Record<string, number | undefined> = { 'a warm server': undefined },
): Promise<void> {
  const [measures, servers, inRedis]: [Measures, MeasuredServer[], Record<string, number[]>] = [{}, [], {}];
  for (const [name, start] of contenders(bench)) {
    const parlor = await start();
    servers.push(parlor);
    measures[name] = async () => {
      const before = await redisMicroseconds(bench.redis);
      const figure = await measure(parlor)();
      (inRedis[name] ??= []).push(((await redisMicroseconds(bench.redis)) - before) / moves);
      return figure;
    };
  }
  for (const [stage, warmUp] of Object.entries(warmUps)) {
    const rounds = await inRounds(measures, { warmUp });
    const redisCosts = Object.entries(inRedis).map(([name, costs]) => `${name} ${median(costs).toFixed(0)}`);
    console.log(`  µs on ${stage}: ${listMedians(rounds, measures)}; and in Redis: ${redisCosts.join(', ')}`);
    if (bench.release) rounds.reportRatio('Parlor', 'the release', 1);
  }
  await Promise.all(servers.map((server) => server.stop()));
}

export async function moveCost(bench: Bench): Promise<void> {
  console.log(`CPU for a two-player Gomoku move, ${AT_ONCE} games at once`);
  await compareWithRelease(bench, moveMicroseconds, MOVES_A_ROUND);
  await reportRoundTrips(bench, 'a move', async (parlor) => {
    const id = await createGame(parlor);
    return () => sendMove(parlor, id, 0);
  });
}

/** Gives the function with which a user of a new room says something that must be answered. */
function newChatRoom(parlor: MeasuredServer): (id: string, text: string, more?: object) => Promise<string> {
  const path = `/v1/rooms/${randomUUID()}/input`;
  return (id, text, more) =>
    parlor.call('POST', path, { eventId: randomUUID(), user: { id, name: id }, text, ...more });
}

/** Each game has its own names and cells, so that no picture is drawn twice. */
async function chatGameMicroseconds(parlor: MeasuredServer): Promise<number> {
  const say = newChatRoom(parlor);
  const ids = times(2, () => randomUUID().slice(0, 8));
  const first = 2 * Math.floor(Math.random() * 80);
  await say(ids[0]!, '/gomoku vs');
  const { game } = JSON.parse(await say(ids[1]!, '/join')) as { game: { players: { id: string }[] } };
  const play = async (): Promise<void> => {
    for (let index = 0; index < CHAT_MOVES; index++) {
      const answer = await say(game.players[index % 2]!.id, cellName(QUIET_CELLS[first + index]!, 15));
      if (!answer.includes('"png"')) throw new Error(`A chat move had no picture: ${answer.slice(0, 300)}`);
    }
  };
  return microsecondsOf(parlor, play);
}

const chatMicroseconds = (parlor: MeasuredServer) => async (): Promise<number> => {
  let spent = 0;
  for (let game = 0; game < CHAT_GAMES_A_ROUND; game++) spent += await chatGameMicroseconds(parlor);
  return spent / (CHAT_GAMES_A_ROUND * CHAT_MOVES);
};

export async function chatCost(bench: Bench): Promise<void> {
  console.log('CPU for a two-player Gomoku move in chat, with its picture');
  await compareWithRelease(bench, chatMicroseconds, CHAT_GAMES_A_ROUND * CHAT_MOVES, CHAT_WARM_UPS);
  await reportRoundTrips(bench, "a chat move and the computer's reply", async (parlor) => {
    const say = newChatRoom(parlor);
    await say('ann', '/gomoku easy');
    return () => say('ann', 'a1');
  });
}

export async function peerCost({ redis }: Bench): Promise<void> {
  const parlor = await startParlor(redis);
  const halfwayGame = await sendMoves(parlor, await createGame(parlor), GAME_MOVES / 2);
  const express = await startServer('scripts/bench/http/bare-express.js', [], { GAME: halfwayGame });
  const boardgame = await startBoardgame();
  const measures: Measures = {
    Parlor: moveMicroseconds(parlor),
    'bare Express': async () =>
      (await microsecondsOf(express, () => Promise.all(times(AT_ONCE, () => sendMoves(express, 'g_1'))))) /
      MOVES_A_ROUND,
    async 'boardgame.io'() {
      const matches = await Promise.all(times(AT_ONCE, () => openMatch(boardgame)));
      const spent = await microsecondsOf(boardgame, () => Promise.all(matches.map(({ play }) => play())));
      for (const match of matches) match.close();
      return spent / MOVES_A_ROUND;
    },
  };
  const rounds = await inRounds(measures);
  console.log(`CPU for the same move on other servers\n  µs: ${listMedians(rounds, measures)}`);
  rounds.reportRatio('Parlor', 'boardgame.io', 0.75);
  rounds.reportRatio('Parlor', 'bare Express', 1.5);
  await Promise.all([parlor.stop(), express.stop(), boardgame.stop()]);
}
