import type { RedisProcess } from '../../support/processes.js';
import { openMatch, startBoardgame } from './boardgame.js';
import { type MeasuredServer, redisFigure, startParlor, startServer } from './servers.js';
import { AT_ONCE, createGame, GAME_MOVES, median, reportRatio, sendMoves, times } from './workload.js';

const WARM_UP_ROUNDS = 8;
const ROUNDS = 15;
const MOVES_A_ROUND = AT_ONCE * GAME_MOVES;

async function microsecondsAMove(server: MeasuredServer, games: (() => Promise<unknown>)[]): Promise<number> {
  const before = await server.usage();
  await Promise.all(games.map((play) => play()));
  return ((await server.usage()).cpuMicroseconds - before.cpuMicroseconds) / MOVES_A_ROUND;
}

const redisMicroseconds = async (redis: RedisProcess): Promise<number> =>
  ((await redisFigure(redis, 'used_cpu_user')) + (await redisFigure(redis, 'used_cpu_sys'))) * 1e6;

/** With one request at a time, each read that Redis does is one round trip. The rest is the poll for due work. */
async function roundTripsAMove(parlor: MeasuredServer, redis: RedisProcess): Promise<number> {
  const id = await createGame(parlor);
  const before = await redisFigure(redis, 'total_reads_processed');
  await sendMoves(parlor, id, 200);
  return ((await redisFigure(redis, 'total_reads_processed')) - before) / 200;
}

export async function moveCost(redis: RedisProcess): Promise<void> {
  const parlor = await startParlor(redis);
  const halfwayGame = await sendMoves(parlor, await createGame(parlor), GAME_MOVES / 2);
  const express = await startServer('scripts/bench/http/bare-express.js', [], { GAME: halfwayGame });
  const boardgame = await startBoardgame();

  const rounds: Record<'parlor' | 'redis' | 'express' | 'boardgame', number>[] = [];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    const ids = await Promise.all(times(AT_ONCE, () => createGame(parlor)));
    const matches = await Promise.all(times(AT_ONCE, () => openMatch(boardgame)));
    const redisBefore = await redisMicroseconds(redis);
    const costs = {
      parlor: await microsecondsAMove(
        parlor,
        ids.map((id) => () => sendMoves(parlor, id)),
      ),
      redis: ((await redisMicroseconds(redis)) - redisBefore) / MOVES_A_ROUND,
      express: await microsecondsAMove(
        express,
        ids.map((id) => () => sendMoves(express, id)),
      ),
      boardgame: await microsecondsAMove(
        boardgame,
        matches.map(({ play }) => play),
      ),
    };
    for (const match of matches) match.close();
    if (round >= 0) rounds.push(costs);
  }

  const middle = (name: keyof (typeof rounds)[number]): string => median(rounds.map((costs) => costs[name])).toFixed(0);
  console.log(`CPU for a two-player Gomoku move, ${AT_ONCE} games at once, median of ${ROUNDS} rounds taken in turn`);
  console.log(
    `  µs: Parlor ${middle('parlor')} (and ${middle('redis')} in Redis), boardgame.io ${middle('boardgame')}, bare Express ${middle('express')}`,
  );
  reportRatio('to boardgame.io', median(rounds.map((costs) => costs.parlor / costs.boardgame)), 1);
  reportRatio('to bare Express', median(rounds.map((costs) => costs.parlor / costs.express)), 1.5);
  console.log(`  Redis round trips: ${(await roundTripsAMove(parlor, redis)).toFixed(1)}`);
  await Promise.all([parlor.stop(), express.stop(), boardgame.stop()]);
}
