import { existsSync, mkdirSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Logger } from 'pino';
import type { Driver } from '../store/drivers/driver.js';
import { LmdbDriver } from '../store/drivers/lmdb/index.js';
import { findRedisServer, startChildRedis } from '../store/drivers/redis/child.js';
import { DATA_FILE, dataIn, isListening, lockFolder, socketPath } from '../store/folder.js';
import { Keys } from '../store/keys.js';
import { NO_APP } from '../store/roots.js';
import { isHalfImported } from '../store/transfer/import.js';
import { SettingError } from './environment.js';
import { openRedis } from './open-redis.js';
import type { StoreSettings } from './store-settings.js';

interface Opening {
  /** Any that will be served. */
  app?: string;
  /** It may then share the folder with a running service. */
  readOnly?: boolean;
  /** Called if a Redis that was started for the folder ends by itself. */
  onDeath?: () => void;
}

const HOW_TO_LEAVE_REDIS = 'run "parlor export FILE", and then "parlor import FILE" with a new PARLOR_DATA_DIR';

async function openRedisFolder(
  folder: string,
  settings: StoreSettings,
  log: Logger,
  opening: Opening,
): Promise<Driver> {
  const address = { kind: 'socket', path: socketPath(folder, 'redis') } as const;
  const open = (afterClose?: () => Promise<void>): Promise<Driver> =>
    openRedis(address, settings, new Keys(settings.keyPrefix, NO_APP), log.child({}, { level: 'warn' }), afterClose);
  if (opening.readOnly && (await isListening(socketPath(folder, 'lock')))) return open();

  const program = findRedisServer();
  if (!program) {
    throw new Error(
      `${folder} holds data that redis-server wrote, and there is none (7 or later) on the PATH. Install it. ` +
        `To do without it afterwards, ${HOW_TO_LEAVE_REDIS}`,
    );
  }
  const unlock = await lockFolder(folder);
  try {
    const stop = await startChildRedis(program, folder, opening.onDeath ?? (() => undefined));
    log.info(
      `Data is kept in ${folder} and outlives a restart. It needs ${program}; to do without, ${HOW_TO_LEAVE_REDIS}.`,
    );
    return await open(() => stop().finally(unlock));
  } catch (error) {
    unlock();
    throw error;
  }
}

async function openFolder(settings: StoreSettings, log: Logger, opening: Opening): Promise<Driver> {
  const { embedded, redis } = dataIn(settings.dataDir);
  if (opening.readOnly && !embedded && !redis) throw new Error(`${resolve(settings.dataDir)} holds no data`);
  mkdirSync(settings.dataDir, { recursive: true, mode: 0o700 });
  const folder = realpathSync(settings.dataDir);
  if (embedded && redis) throw new Error(`${folder} holds two stores, ${embedded} and ${redis}. Move one away`);
  if (existsSync(join(folder, 'dump.rdb'))) log.warn(`The Redis snapshot dump.rdb in ${folder} is not used.`);
  if (redis) return openRedisFolder(folder, settings, log, opening);

  const unlock = opening.readOnly ? undefined : await lockFolder(folder);
  try {
    const driver = new LmdbDriver(join(folder, DATA_FILE), log, unlock, settings.clock);
    log.info(`Data is kept in ${folder} and outlives a restart.`);
    return driver;
  } catch (error) {
    unlock?.();
    throw error;
  }
}

/** The store that the settings name, whatever state its data is in. */
export async function openDriver(settings: StoreSettings, log: Logger, opening: Opening = {}): Promise<Driver> {
  if (settings.redis)
    return openRedis(settings.redis, settings, new Keys(settings.keyPrefix, opening.app ?? NO_APP), log);
  return openFolder(settings, log, opening).catch((error: Error) => {
    throw new SettingError('PARLOR_DATA_DIR', `cannot be used: ${error.message}`);
  });
}

/** The store, fit to be served from. */
export async function openStore(
  settings: StoreSettings,
  app: string,
  log: Logger,
  onDeath: () => void,
): Promise<Driver> {
  const driver = await openDriver(settings, log, { app, onDeath });
  // A Redis that does not answer yet stops no start.
  if (await isHalfImported(driver, settings.keyPrefix).catch(() => false)) {
    await driver.close();
    throw new SettingError(
      settings.redis ? 'REDIS_URL' : 'PARLOR_DATA_DIR',
      'holds half an import. Run "parlor import" again',
    );
  }
  if (settings.redis && Object.values(dataIn(settings.dataDir)).some(Boolean)) {
    log.warn(
      `The data in ${resolve(settings.dataDir)} is not used, since REDIS_URL is set. "parlor export" can move it.`,
    );
  }
  return driver;
}
