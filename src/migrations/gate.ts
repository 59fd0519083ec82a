import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { type Driver, storeUnavailable } from '../core/store/drivers/driver.js';
import { throttledWarning } from '../core/store/drivers/warning.js';

/** A longer migration goes on while the service listens, so that a liveness probe does not end it. */
const START_WAITS_MS = 10_000;
const RETRY_MS = 200;

function behindGate(driver: Driver, isOpen: () => boolean, onClose: () => void): Driver {
  const gated =
    <Args extends unknown[], Result>(call: (...args: Args) => Promise<Result>) =>
    (...args: Args): Promise<Result> =>
      isOpen() ? call.apply(driver, args) : Promise.reject(storeUnavailable());
  return {
    bulk: driver.bulk,
    read: gated(driver.read),
    commit: gated(driver.commit),
    confirm: gated(driver.confirm),
    beat: gated(driver.beat),
    claim: gated(driver.claim),
    ping: gated(driver.ping),
    subscribe: (listener) => driver.subscribe(listener),
    close: () => (onClose(), driver.close()),
  };
}

/** The driver, which is unavailable until `migrate` has succeeded. A store that is away or large stops no start. */
export async function whenMigrated(driver: Driver, migrate: () => Promise<void>, log: Logger): Promise<Driver> {
  const warn = throttledWarning(log, 'The stored data cannot be checked or migrated yet');
  let [isMigrated, isClosed] = [false, false];
  const attempt = (): Promise<unknown> =>
    migrate().then(
      () => (isMigrated = true),
      (error: Error) => isClosed || warn(error),
    );
  async function keepTrying(first: Promise<unknown>): Promise<void> {
    for (await first; !isMigrated && !isClosed; await attempt()) await sleep(RETRY_MS);
  }

  const first = attempt();
  const slow = sleep(START_WAITS_MS, 'slow', { ref: false });
  if ((await Promise.race([first, slow])) === 'slow')
    log.info('Stored data is being migrated. Requests get 503 meanwhile.');
  if (isMigrated) return driver;
  void keepTrying(first);
  return behindGate(
    driver,
    () => isMigrated,
    () => (isClosed = true),
  );
}
