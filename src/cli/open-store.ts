import { resolve } from 'node:path';
import type { Logger } from 'pino';
import type { Driver } from '../core/store/drivers/driver.js';
import { Keys } from '../core/store/keys.js';
import { NO_APP } from '../core/store/roots.js';
import { isHalfImported } from '../core/store/transfer/import.js';
import { whenMigrated } from '../migrations/gate.js';
import { migrate, type MigrationSettings } from '../migrations/run.js';
import { SettingError } from './environment.js';
import { holdsData, openFolder, type Purpose } from './open-folder.js';
import { openRedis } from './open-redis.js';
import type { StoreSettings } from './store-settings.js';

interface Opening {
  /** The apps that will be served. */
  app?: string;
  purpose?: Purpose;
}

/** The store that the settings name, whatever state its data is in. */
export async function openDriver(settings: StoreSettings, log: Logger, opening: Opening = {}): Promise<Driver> {
  if (settings.redis)
    return openRedis(settings.redis, settings, new Keys(settings.keyPrefix, opening.app ?? NO_APP), log);
  return openFolder(settings, log, opening.purpose ?? 'serve').catch((error: Error) => {
    throw new SettingError('PARLOR_DATA_DIR', `cannot be used: ${error.message}`);
  });
}

/** The store, fit to be served from. */
export async function openStore(
  settings: StoreSettings & MigrationSettings,
  apps: readonly string[],
  log: Logger,
): Promise<Driver> {
  const driver = await openDriver(settings, log, { app: apps[0] });
  // A Redis that does not answer yet stops no start.
  if (await isHalfImported(driver, settings.keyPrefix).catch(() => false)) {
    await driver.close();
    throw new SettingError(
      settings.redis ? 'REDIS_URL' : 'PARLOR_DATA_DIR',
      'holds half an import. Run "parlor import" again',
    );
  }
  if (settings.redis && holdsData(settings.dataDir)) {
    log.warn(
      `The data in ${resolve(settings.dataDir)} is not used, since REDIS_URL is set. "parlor export" can move it.`,
    );
  }
  return whenMigrated(driver, () => migrate(driver, settings, apps), log);
}
