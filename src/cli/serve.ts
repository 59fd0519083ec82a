import { createLog, droppedLogLines } from './log.js';
import { readSettings } from './settings.js';
import { startParlor } from './start.js';

const SHORTEST_SAFE_KEY = 16;

export async function serve(): Promise<void> {
  const settings = readSettings(process.env);
  const log = createLog(settings.logLevel);
  const parlor = await startParlor(settings, { log });
  parlor.service.metrics.watchProcess(droppedLogLines);

  // A signal may come twice, from the terminal and again from npm, so a second one must not cut the drain short.
  for (const signal of ['SIGTERM', 'SIGINT'] as const) {
    process.on(signal, () => {
      log.info({ signal }, 'Finishing the requests under way');
      void parlor.stop().then(() => process.exit(0));
    });
  }
  if (settings.apiKeys.length === 0 && !settings.localOnly) {
    log.warn('There are no keys: whoever can reach this port can play, read and erase. Set PARLOR_API_KEYS.');
  }
  for (const { app } of settings.apiKeys.filter(({ key }) => key.length < SHORTEST_SAFE_KEY)) {
    log.warn(`A key of the app ${app} is short enough to guess. Use ${SHORTEST_SAFE_KEY} random characters or more.`);
  }
  const { url } = parlor;
  log.info({ url }, `Parlor is listening. Play at ${url}/ or explore the API at ${url}/docs`);
}
