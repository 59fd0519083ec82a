// Parlor 1.0 ran redis-server in the data folder. Its data is moved into the embedded store, once.
import { cpSync, existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Bulk } from '../core/store/drivers/driver.js';
import { createFile } from '../core/store/drivers/lmdb/file.js';
import { LmdbDriver } from '../core/store/drivers/lmdb/index.js';
import { RedisBulk } from '../core/store/drivers/redis/bulk.js';
import { createClient } from '../core/store/drivers/redis/client.js';
import { Connection } from '../core/store/drivers/redis/connection.js';
import { Replicas } from '../core/store/drivers/redis/replicas.js';
import { DATA_FILE, flushFolder, inUse, isListening, socketPath } from '../core/store/folder.js';
import { restoreAll } from '../core/store/transfer/import.js';
import { findRedisServer, startChildRedis } from './child-redis.js';

const REDIS_FILES = ['appendonlydir', 'appendonly.aof'];
const KEPT_IN = 'redis-1.0';
const HANDOVER_MS = 3000;

export const redisFilesIn = (folder: string): string[] => REDIS_FILES.filter((name) => existsSync(join(folder, name)));

/** The Redis of a service that was just killed may still be writing its last bytes. */
async function untilRedisHasEnded(folder: string): Promise<void> {
  for (const started = performance.now(); await isListening(socketPath(folder, 'redis')); await sleep(50)) {
    if (performance.now() - started > HANDOVER_MS) throw inUse(folder);
  }
}

/** Redis changes the files that it opens, so it gets a copy. */
async function withRedis(folder: string, log: Logger, use: (redis: Bulk) => Promise<void>): Promise<void> {
  const program = findRedisServer();
  if (!program) throw new Error('there is no redis-server (7 or later) on the PATH. Install it for this one start');
  const copy = join(folder, 'redis.partial');
  rmSync(copy, { recursive: true, force: true });
  try {
    for (const name of redisFilesIn(folder)) cpSync(join(folder, name), join(copy, name), { recursive: true });
    const stop = await startChildRedis(program, copy);
    const redis = new Connection(createClient({ kind: 'socket', path: socketPath(copy, 'redis') }), log);
    try {
      await redis.client.connect();
      await use(new RedisBulk(redis, new Replicas(redis, 0)));
    } finally {
      redis.client.disconnect();
      await stop();
    }
  } finally {
    rmSync(copy, { recursive: true, force: true });
  }
}

async function copyData(folder: string, target: string, log: Logger): Promise<void> {
  const embedded = new LmdbDriver(target, log, () => undefined);
  try {
    await withRedis(folder, log, async (redis) => {
      if ((await restoreAll(embedded, redis.entries(''))) > 0) return;
      throw new Error('it holds nothing. Put a good copy back, or move the folder away to start empty');
    });
  } catch (error) {
    const { message } = ((error as Error).cause ?? error) as Error;
    throw new Error(`${join(folder, redisFilesIn(folder)[0]!)}, which Parlor 1.0 wrote, cannot be moved: ${message}`);
  } finally {
    await embedded.close();
  }
}

/** The folder must be locked. After a crash at any point, the next start finishes the move. */
export async function migrateRedisFolder(folder: string, log: Logger): Promise<void> {
  const [names, file, kept] = [redisFilesIn(folder), join(folder, DATA_FILE), join(folder, KEPT_IN)];
  if (names.length === 0) return;
  const isBegun = existsSync(kept) && !names.some((name) => existsSync(join(kept, name)));
  if (existsSync(file) && !isBegun)
    throw new Error(`${folder} holds two stores, ${DATA_FILE} and ${names[0]}. Move one away`);
  if (!existsSync(file)) {
    await untilRedisHasEnded(folder);
    await createFile(file, async (partial) => {
      await copyData(folder, partial, log);
      mkdirSync(kept, { recursive: true });
    });
  }
  for (const name of names) renameSync(join(folder, name), join(kept, name));
  flushFolder(folder);
  log.info(`Parlor 1.0's data is now in ${file}. Its old files are in ${kept}, which can be deleted.`);
}
