// Benchmarks of the service, as ratios within one run. Every server is a real process on loopback.
import { resolve } from 'node:path';
import { Argument, Command } from 'commander';
import { endChildrenOnExit, redisProgram, startRedis } from '../support/processes.js';
import { whileThinking, whileWaiting } from './http/bystanders.js';
import { idleCalls, raceTraffic } from './http/traffic.js';
import { communityGrowth } from './http/community.js';
import { busyEvening } from './http/evening.js';
import { boardGrowth, gameGrowth, roomGrowth } from './http/growth.js';
import { soak, storedSizes } from './http/memory.js';
import { chatCost, moveCost, peerCost } from './http/move-cost.js';
import type { Bench } from './http/servers.js';
import { embeddedGrowth, flushCost, replicaCost } from './http/stores.js';

const PARTS: Record<string, (bench: Bench) => Promise<void>> = {
  cpu: moveCost,
  chat: chatCost,
  peers: peerCost,
  evening: busyEvening,
  embedded: embeddedGrowth,
  flush: flushCost,
  replicas: replicaCost,
  boards: boardGrowth,
  games: gameGrowth,
  rooms: roomGrowth,
  community: communityGrowth,
  waiting: whileWaiting,
  thinking: whileThinking,
  sizes: storedSizes,
  race: raceTraffic,
  idle: idleCalls,
  soak,
};

const program = new Command('npm run bench:http --')
  .addArgument(new Argument('[parts...]', 'what to measure; by default all').choices(Object.keys(PARTS)))
  .option('--minutes <number>', "the soak's length", Number, 10)
  .option('--release <folder>', 'a built checkout of an earlier release, to measure beside this one', (path) =>
    resolve(path),
  )
  .parse();
if (!redisProgram) program.error('This needs redis-server (7 or later) or valkey-server on the PATH.');

endChildrenOnExit();
for (const part of program.args.length > 0 ? program.args : Object.keys(PARTS)) {
  const redis = await startRedis();
  await PARTS[part]!({ redis, ...program.opts<Omit<Bench, 'redis'>>() });
  await redis.stop();
}
