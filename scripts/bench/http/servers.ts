import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { join, resolve as resolvePath } from 'node:path';
import { packageFile } from '../../../src/package-files.js';
import { end, type RedisProcess, scratchFolder } from '../../support/processes.js';

export interface Usage extends NodeJS.MemoryUsage {
  cpuMicroseconds: number;
  /** Since the last time of asking, with WATCH_LOOP set. */
  longestHoldMs: number;
}

export interface MeasuredServer {
  port: number;
  /** With `collect`, after a full garbage collection. */
  usage(collect?: boolean): Promise<Usage>;
  /** The answer's text. Any status from 300 up is an error. */
  call(method: string, path: string, body?: object, headers?: object): Promise<string>;
  stop(signal?: NodeJS.Signals): Promise<unknown>;
}

const SCRATCH = scratchFolder();
process.on('exit', () => rmSync(SCRATCH, { recursive: true, force: true }));

const API_KEY = 'benchmark-key';
export const APP = 'bench';
/** The headers of a second app's requests. */
export const OTHER_APP = { Authorization: 'Bearer other-benchmark-key' };

export interface Bench {
  redis: RedisProcess;
  /** The folder of a built checkout of an earlier release, to measure beside this one. */
  release?: string;
  minutes: number;
}

export async function startServer(
  file: string,
  args: string[],
  variables: object,
  output: number | 'ignore' = 'ignore',
): Promise<MeasuredServer> {
  const child = fork(resolvePath(packageFile(''), file), args, {
    env: { NODE_ENV: 'production', ...variables },
    execArgv: ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href, ...profilerArguments()],
    stdio: ['ignore', output, 'inherit', 'ipc'],
  });
  const [{ port }] = (await once(child, 'message')) as [{ port: number }];
  const agent = new Agent({ keepAlive: true, maxFreeSockets: 64 });

  return {
    port,
    async usage(collect = false) {
      child.send({ collect });
      return (await once(child, 'message'))[0] as Usage;
    },
    call: (method, path, body, extra) =>
      new Promise((resolve, reject) => {
        const headers = { Authorization: `Bearer ${API_KEY}`, ...extra };
        request({ host: '127.0.0.1', port, method, path, agent, headers }, (response) => {
          let text = '';
          response.setEncoding('utf8').on('data', (chunk: string) => (text += chunk));
          response.on('end', () =>
            response.statusCode! < 300 ? resolve(text) : reject(new Error(`${path}: ${text}`)),
          );
        })
          .on('error', reject)
          .end(body && JSON.stringify(body));
      }),
    stop(signal = 'SIGTERM') {
      agent.destroy();
      return end(child, signal);
    },
  };
}

/** With PROFILE_DIR set, each server that exits cleanly leaves a CPU profile there. */
function profilerArguments(): string[] {
  return process.env.PROFILE_DIR ? ['--cpu-prof', '--cpu-prof-dir', process.env.PROFILE_DIR] : [];
}

/**
 * As in production: an API key, the rate limiter on, and a log line for every request. With no `redis` it uses the
 * embedded store.
 */
export async function startParlor(
  redis: RedisProcess | null,
  variables: object = {},
  checkout = '.',
): Promise<MeasuredServer> {
  const folder = mkdtempSync(join(SCRATCH, 'parlor-'));
  const log = openSync(join(folder, 'parlor.log'), 'w');
  const settings = {
    PORT: '0',
    HOST: '127.0.0.1',
    ...(redis ? { REDIS_URL: redis.url } : { PARLOR_DATA_DIR: folder }),
    PARLOR_API_KEYS: `${APP}:${API_KEY},other:other-${API_KEY}`,
    PARLOR_RATE_LIMIT: '1000000',
    ...variables,
  };
  return startServer(join(checkout, 'dist/cli/main.js'), ['serve'], settings, log).finally(() => closeSync(log));
}

/** Starters for this checkout and for any `--release` checkout, each under a prefix of its own. */
export function contenders(
  { redis, release }: Bench,
  variables: object = {},
): [string, () => Promise<MeasuredServer>][] {
  const starter = (checkout: string): (() => Promise<MeasuredServer>) => {
    const own = { PARLOR_KEY_PREFIX: `${randomUUID().slice(0, 6)}:`, ...variables };
    return () => startParlor(redis, own, checkout);
  };
  return Object.entries({ Parlor: starter('.'), ...(release && { 'the release': starter(release) }) });
}

export async function redisFigure(redis: RedisProcess, name: string): Promise<number> {
  return Number(new RegExp(`^${name}[:=]([\\d.]+)`, 'm').exec(await redis.call('INFO', 'all'))?.[1] ?? 0);
}
