import { resolve } from 'node:path';
import { pino } from 'pino';
import { describeAddress } from '../../store/address.js';
import { exportData } from '../../store/transfer/export.js';
import { importData } from '../../store/transfer/import.js';
import { Environment } from '../environment.js';
import { openDriver } from '../open-store.js';
import { readStoreSettings, type StoreSettings } from '../store-settings.js';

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

async function report(name: string, work: (settings: StoreSettings) => Promise<string>): Promise<void> {
  const settings = readStoreSettings(new Environment(process.env));
  try {
    console.log(await work(settings));
  } catch (error) {
    const { message, cause } = error as Error;
    const reason = cause instanceof Error ? `${nameOf(settings)} failed (${cause.message})` : message;
    console.error(`The ${name} was not made. ${reason.replace(/\.$/, '')}.`);
    process.exitCode = 1;
  }
}

export function runExport(file: string): Promise<void> {
  return report('export', async (settings) => {
    const driver = await openDriver(settings, log, { readOnly: true });
    const count = await exportData(driver, settings.keyPrefix, file, progressLine('Exporting')).finally(() =>
      driver.close(),
    );
    return `Exported ${count} keys from ${nameOf(settings)} to ${file}.`;
  });
}

export function runImport(file: string): Promise<void> {
  return report('import', async (settings) => {
    const driver = await openDriver(settings, log);
    const count = await importData(driver, settings.keyPrefix, file, progressLine('Importing')).finally(() =>
      driver.close(),
    );
    return `Imported ${count} keys from ${file} into ${nameOf(settings)}.`;
  });
}
