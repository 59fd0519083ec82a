// What the service costs, as ratios within one run. Every server is a real process on loopback.
import { Argument, Command } from 'commander';
import { endChildrenOnExit, type RedisProcess, redisProgram, startRedis } from '../support/processes.js';
import { whileThinking, whileWaiting } from './http/bystanders.js';
import { boardGrowth, gameGrowth } from './http/growth.js';
import { soak, storedSizes } from './http/memory.js';
import { moveCost } from './http/move-cost.js';

const PARTS: Record<string, (redis: RedisProcess, minutes: number) => Promise<void>> = {
  cpu: moveCost,
  boards: boardGrowth,
  games: gameGrowth,
  waiting: whileWaiting,
  thinking: whileThinking,
  sizes: storedSizes,
  soak,
};

const program = new Command('npm run bench:http --')
  .addArgument(new Argument('[parts...]', 'what to measure; by default all').choices(Object.keys(PARTS)))
  .option('--minutes <number>', "the soak's length", Number, 10)
  .parse();
if (!redisProgram) program.error('This needs redis-server (7 or later) or valkey-server on the PATH.');

endChildrenOnExit();
for (const part of program.args.length > 0 ? program.args : Object.keys(PARTS)) {
  const redis = await startRedis();
  await PARTS[part]!(redis, program.opts<{ minutes: number }>().minutes);
  await redis.stop();
}
