import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { spanAround } from '../../core/play/periods.js';
import type { Context } from '../../core/service/context.js';
import { inTransaction } from '../../core/service/transact.js';
import type { Driver } from '../../core/store/drivers/driver.js';
import { rootOf } from '../../core/store/roots.js';
import { exportData } from '../../core/store/transfer/export.js';
import { isHousekeeping } from '../../core/store/transfer/import.js';

const HOUR_MS = 3_600_000;
/** A backup's day begins at four in the morning, since an export holds a Redis's changes back. */
const QUIET_HOUR = 4;

const BACKUP = /^parlor-\d{4}-\d\d-\d\d\.gz$/;
const CUT_OFF = /^parlor-\d{4}-\d\d-\d\d\.gz\.\w+\.partial$/;

async function holdsData(driver: Driver, prefix: string): Promise<boolean> {
  for await (const key of driver.bulk.keys(`${prefix}{`)) if (!isHousekeeping(prefix, key)) return true;
  return false;
}

/** Writes today's export of every app, unless some instance has, and then removes all but the last few. */
export async function backUpIfDue(context: Context, app: string, folder: string, kept: number): Promise<void> {
  const { driver, keys } = context.store(app);
  const { date } = spanAround('day', context.now() - QUIET_HOUR * HOUR_MS, context.timeZone);
  const name = `parlor-${date}.gz`;
  if ((await readdir(folder)).includes(name)) return;

  const lease = keys.announced(`backup ${date}`);
  const prefix = keys.root.slice(0, -rootOf('', app).length);
  // A store that has been lost must not push good backups out with empty ones.
  if ((await context.store(app).exists(lease)) || !(await holdsData(driver, prefix))) return;
  const isOurs = await inTransaction(context, { app }, async (tx) => {
    if ((await tx.get(lease)) !== null) return false;
    // A full store is the one most worth a backup.
    tx.markAsRemoval();
    tx.set(lease, 'begun', HOUR_MS);
    return true;
  });
  if (!isOurs) return;

  const count = await exportData(driver, prefix, join(folder, name), () => undefined);
  const names = (await readdir(folder)).sort();
  const older = names.filter((each) => BACKUP.test(each) && each < name);
  const outdated = [
    ...older.slice(0, Math.max(0, older.length - (kept - 1))),
    ...names.filter((each) => CUT_OFF.test(each)),
  ];
  await Promise.all(outdated.map((each) => rm(join(folder, each), { force: true })));
  context.log.info({ file: join(folder, name), keys: count }, 'The daily backup is made');
  await inTransaction(context, { app }, (tx) => {
    tx.markAsRemoval();
    tx.set(lease, 'done', 25 * HOUR_MS);
  });
}
