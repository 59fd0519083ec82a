import { pino } from 'pino';
import { PLATFORM_NAMES } from '../../src/features/bots/connector.js';
import { CONNECTORS } from '../../src/features/bots/run.js';
import { TestClock } from '../support/clock.js';
import { startTestParlor } from '../support/parlor.js';
import { eventually } from '../support/processes.js';
import type { Member } from './stand-ins/common.js';

// In a test, only `require` can load the sources. The tests that start real processes use the true imports.
for (const platform of PLATFORM_NAMES) {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  CONNECTORS[platform] = async () => require(`../../src/features/bots/${platform}/index.js`);
}

export const ann: Member = { id: '7000000001', name: 'Ann' };
export const bob: Member = { id: '7000000002', name: 'Bob' };
export const admin: Member = { id: '7000000003', name: 'Ada', isAdmin: true };

let members = 7_100_000_000;
export const member = (name: string): Member => ({ id: String(++members), name });

/** The platforms' limits are real, so time runs five times as fast for the service and the stand-in alike. */
const TICK = { realMs: 25, skippedMs: 100 };

async function startBot(standIn, options = {}, variables = {}) {
  const clock = new TestClock();
  const lines: { level: number; msg: string; bot?: string }[] = [];
  const log = pino({}, { write: (line) => void lines.push(JSON.parse(line)) });
  const platform = await standIn({ ...options, now: clock.now });
  const parlor = await startTestParlor({ ...platform.variables, ...variables }, { clock, log });
  const ticking = setInterval(() => {
    clock.isSkipping = true;
    clock.shiftMs += TICK.skippedMs;
  }, TICK.realMs);
  return {
    ...{ parlor, platform, lines, api: parlor.api },
    said: () => lines.flatMap(({ bot, msg }) => (bot ? msg : [])).join('\n'),
    /** A real restart takes longer than the limits of one second, which are therefore not stored. */
    async restart() {
      clock.shiftMs += 1000;
      await parlor.restart();
    },
    async stop() {
      clearInterval(ticking);
      await parlor.stop();
      platform.close();
    },
  };
}

/** A real service with its bot, for a file's tests. One fails if the bot broke a rule or a limit, or logged an error. */
export function useBot(standIn) {
  const bot = {} as Awaited<ReturnType<typeof startBot>>;
  beforeAll(async () => {
    Object.assign(bot, await startBot(standIn));
    await eventually(() => bot.said().includes('https://'));
  });
  afterEach(() => {
    const { faults, traffic } = bot.platform;
    const [errors, { throttled }] = [bot.lines.filter(({ level }) => level >= 50), traffic];
    Object.assign(traffic, { throttled: 0, trouble: undefined });
    for (const error of errors) error.level = 0;
    expect({ faults: faults.splice(0), throttled, errors }).toEqual({ faults: [], throttled: 0, errors: [] });
  });
  afterAll(() => bot.stop());
  return bot;
}

/** All that a new bot logs, up to a line like `last`. */
export async function logOfStart(last: RegExp, standIn, options = {}, variables = {}): Promise<string> {
  const bot = await startBot(standIn, options, variables);
  await eventually(() => last.test(bot.said())).finally(bot.stop);
  return bot.said();
}
