import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { readSettings } from '../../src/cli/settings.js';
import { startParlor, type Surroundings } from '../../src/cli/start.js';
import { apiAt } from './api.js';
import { type Instant, msOf, TestClock } from './clock.js';
import { scratchFolder } from './processes.js';
import { seedOfThisTest } from './seeds.js';

export interface TestSurroundings extends Surroundings {
  /** When the service's time begins. From there it runs as real time does. */
  now?: Instant;
  /** Another service's, for two instances on one Redis. */
  clock?: TestClock;
}

/**
 * A whole service in this process, on the embedded store. With TEST_REDIS_URL set, or REDIS_URL among the variables, it
 * uses that Redis instead, under a prefix of its own.
 */
export async function startTestParlor(variables: Record<string, string> = {}, surroundings: TestSurroundings = {}) {
  const folder = scratchFolder();
  const { clock = new TestClock(surroundings.now) } = surroundings;
  const environment = {
    PORT: '0',
    PARLOR_DATA_DIR: folder,
    PARLOR_THINK_MS: '30',
    PARLOR_RATE_LIMIT: '0',
    REDIS_URL: process.env.TEST_REDIS_URL,
    PARLOR_KEY_PREFIX: `test-${randomUUID().slice(0, 8)}:`,
    ...variables,
  };
  let settings = readSettings(environment);
  let running = await start();

  async function start() {
    const started = await startParlor(settings, { newSeed: seedOfThisTest, ...surroundings, clock });
    clock.services.add(started.service);
    return started;
  }

  function halt() {
    clock.services.delete(running.service);
    return running.stop();
  }

  return {
    url: running.url,
    api: apiAt(running.url),
    get service() {
      return running.service;
    },
    get settings() {
      return settings;
    },
    clock,
    /** The service's time in milliseconds. */
    now: clock.now,
    /** Resolves when no work is due or under way. Webhooks and long polls keep real time, and are not waited for. */
    settle: async () => void (await clock.settle()),
    /** Moves the time on with no outage, and does all the work that comes due on the way. */
    advance: (ms: number) => clock.skipTo((now) => now + ms),
    /** An instant that has passed moves nothing. */
    advanceTo: (instant: Instant) => clock.skipTo(() => msOf(instant)),

    /** On the same data and port, perhaps with some variables changed. A `downMs` over 1500 is an outage. */
    async restart({ downMs = 0, variables: changed = {} } = {}) {
      await clock.settle();
      await halt();
      clock.shiftMs += Math.ceil(downMs);
      settings = readSettings(Object.assign(environment, changed, { PORT: new URL(running.url).port }));
      running = await start();
      await clock.settle();
    },

    async stop() {
      await halt();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

export type TestParlor = Awaited<ReturnType<typeof startTestParlor>>;

/** One service for a file's tests. The object's fields are there once the tests run. */
export function useParlor(variables?: Record<string, string>, surroundings?: TestSurroundings): TestParlor {
  const parlor = {} as TestParlor;
  beforeAll(async () => {
    Object.defineProperties(parlor, Object.getOwnPropertyDescriptors(await startTestParlor(variables, surroundings)));
  });
  afterAll(() => parlor.stop());
  return parlor;
}
