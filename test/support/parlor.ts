import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { readSettings } from '../../src/cli/settings.js';
import { startParlor, type Surroundings } from '../../src/cli/start.js';
import { apiAt } from './api.js';
import { scratchFolder } from './processes.js';

/**
 * A whole service in this process, on the embedded store. With TEST_REDIS_URL set it uses that Redis instead, under a
 * prefix of its own.
 */
export async function startTestParlor(variables: Record<string, string> = {}, surroundings?: Surroundings) {
  const folder = scratchFolder();
  const settings = readSettings({
    PORT: '0',
    PARLOR_DATA_DIR: folder,
    PARLOR_THINK_MS: '30',
    PARLOR_RATE_LIMIT: '0',
    REDIS_URL: process.env.TEST_REDIS_URL,
    PARLOR_KEY_PREFIX: `test-${randomUUID().slice(0, 8)}:`,
    ...variables,
  });
  const parlor = await startParlor(settings, surroundings);
  return {
    ...parlor,
    settings,
    api: apiAt(parlor.url),
    async stop() {
      await parlor.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type TestParlor = Awaited<ReturnType<typeof startTestParlor>>;

/** One service for a file's tests. The object's fields are there once the tests run. */
export function useParlor(variables?: Record<string, string>): TestParlor {
  const parlor = {} as TestParlor;
  beforeAll(async () => void Object.assign(parlor, await startTestParlor(variables)));
  afterAll(() => parlor.stop());
  return parlor;
}
