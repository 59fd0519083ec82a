import { spawnSync } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pino } from 'pino';
import { describeAddress } from '../../core/store/address.js';
import { DATA_FILE, lockHolderOf } from '../../core/store/folder.js';
import { migrate } from '../../migrations/run.js';
import { exportData } from '../../core/store/transfer/export.js';
import { importData, surveyArchive } from '../../core/store/transfer/import.js';
import { Environment } from '../environment.js';
import { openDriver } from '../open-store.js';
import { readStoreLimits, readStoreSettings, type StoreSettings } from '../store-settings.js';

const PROGRESS_MS = 1000;

const log = pino({ enabled: false });

const nameOf = ({ redis, dataDir }: StoreSettings): string =>
  redis ? `the Redis at ${describeAddress(redis)}` : resolve(dataDir);

/** Says how far it is at the first key, and then once a second. */
function progressLine(verb: string): (keys: number, total?: number) => void {
  let saidAt = -Infinity;
  return (keys, total) => {
    if (performance.now() - saidAt < PROGRESS_MS) return;
    saidAt = performance.now();
    console.error(`${verb} key ${keys}${total === undefined ? '' : ` of ${total}`}`);
  };
}

async function report(name: string, settings: StoreSettings, work: () => Promise<string>): Promise<void> {
  try {
    console.log(await work());
  } catch (error) {
    const { message, cause } = error as Error;
    const reason = cause instanceof Error ? `${nameOf(settings)} failed (${cause.message})` : message;
    console.error(`The ${name} was not made. ${reason.replace(/\.$/, '')}.`);
    process.exitCode = 1;
  }
}

/**
 * LMDB knows its readers by process id, and two containers can give out the same one. Id 1 is left free as well, for a
 * service that starts during the export.
 */
async function needsAnotherProcessId({ redis, dataDir }: StoreSettings): Promise<boolean> {
  if (redis || !existsSync(dataDir)) return false;
  return process.pid === 1 || process.pid === (await lockHolderOf(realpathSync(dataDir)));
}

const isSameFile = (one: string, other: string): boolean =>
  existsSync(one) && existsSync(other) && realpathSync(one) === realpathSync(other);

export async function runExport(file: string): Promise<void> {
  const settings = readStoreSettings(new Environment(process.env));
  if (await needsAnotherProcessId(settings)) {
    const again = [...process.execArgv, ...process.argv.slice(1)];
    process.exitCode = spawnSync(process.execPath, again, { stdio: 'inherit' }).status ?? 1;
    return;
  }
  return report('export', settings, async () => {
    if (isSameFile(file, join(settings.dataDir, DATA_FILE))) throw new Error(`${file} is the store itself`);
    const driver = await openDriver(settings, log, { purpose: 'export' });
    const count = await exportData(driver, settings.keyPrefix, file, progressLine('Exporting')).finally(() =>
      driver.close(),
    );
    return `Exported ${count} keys from ${nameOf(settings)} to ${file}.`;
  });
}

export function runImport(file: string): Promise<void> {
  const environment = new Environment(process.env);
  const settings = { ...readStoreSettings(environment), limits: readStoreLimits(environment) };
  return report('import', settings, async () => {
    // First, so that a bad file leaves no empty store for the next start to take as new.
    const survey = await surveyArchive(file);
    const driver = await openDriver(settings, log, { purpose: 'import' });
    try {
      const count = await importData(driver, settings.keyPrefix, file, progressLine('Importing'), survey);
      // A service that runs already would not do it.
      await migrate(driver, settings, survey.apps);
      return `Imported ${count} keys from ${file} into ${nameOf(settings)}.`;
    } finally {
      await driver.close();
    }
  });
}
