import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Logger } from 'pino';
import { createFile, verifySharedFile } from '../core/store/drivers/lmdb/file.js';
import { LmdbDriver } from '../core/store/drivers/lmdb/index.js';
import { Damage, verifyFile } from '../core/store/drivers/lmdb/verify.js';
import { DATA_FILE, hasHeldStore, lockFolder } from '../core/store/folder.js';
import { migrateRedisFolder, redisFilesIn } from '../migrations/redis-folder.js';
import { settleUnflushedCommits } from '../migrations/unflushed-commits.js';
import type { StoreSettings } from './store-settings.js';

/** An export may share the folder with a running service. An import may replace a store that is missing. */
export type Purpose = 'serve' | 'export' | 'import';

const WAY_BACK =
  'Put a good copy back, or move the folder away and then run "parlor import BACKUP", or start with no data';

export const holdsData = (folder: string): boolean =>
  existsSync(join(folder, DATA_FILE)) || redisFilesIn(folder).length > 0;

/** Leaves a whole store file of today's form in a locked folder. */
async function prepare(folder: string, log: Logger): Promise<void> {
  const file = join(folder, DATA_FILE);
  await migrateRedisFolder(folder, log);
  if (!existsSync(file)) return createFile(file);
  await settleUnflushedCommits(file);
  verifyFile(file);
}

async function openToRead(folder: string, { clock }: StoreSettings, log: Logger): Promise<LmdbDriver> {
  if (redisFilesIn(folder).length > 0) {
    const unlock = await lockFolder(folder);
    await prepare(folder, log).finally(unlock);
  }
  await verifySharedFile(join(folder, DATA_FILE));
  return new LmdbDriver(join(folder, DATA_FILE), log, undefined, clock);
}

async function openToWrite(folder: string, { clock }: StoreSettings, log: Logger): Promise<LmdbDriver> {
  const unlock = await lockFolder(folder);
  try {
    await prepare(folder, log);
    const driver = new LmdbDriver(join(folder, DATA_FILE), log, unlock, clock);
    log.info(`Data is kept in ${folder} and outlives a restart.`);
    return driver;
  } catch (error) {
    unlock();
    throw error;
  }
}

/** The embedded store. A damaged one is refused, and left as it is. */
export async function openFolder(settings: StoreSettings, log: Logger, purpose: Purpose): Promise<LmdbDriver> {
  const { dataDir } = settings;
  try {
    if (!holdsData(dataDir) && purpose !== 'import') {
      if (hasHeldStore(dataDir)) throw new Damage('is missing, though the folder has held a store');
      if (purpose === 'export') throw new Error(`${resolve(dataDir)} holds no data`);
    }
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const folder = realpathSync(dataDir);
    if (existsSync(join(folder, 'dump.rdb'))) log.warn(`The Redis snapshot dump.rdb in ${folder} is not used.`);
    return await (purpose === 'export' ? openToRead : openToWrite)(folder, settings, log);
  } catch (error) {
    throw error instanceof Damage ? new Error(`${resolve(dataDir, DATA_FILE)} ${error.message}. ${WAY_BACK}`) : error;
  }
}
