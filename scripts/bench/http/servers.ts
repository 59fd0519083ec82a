import { fork } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { Agent, request } from 'node:http';
import { join } from 'node:path';
import { packageFile } from '../../../src/package-files.js';
import { end, type RedisProcess } from '../../support/processes.js';

export interface Usage extends NodeJS.MemoryUsage {
  cpuMicroseconds: number;
}

export interface MeasuredServer {
  port: number;
  /** With `collect`, after a full garbage collection. */
  usage(collect?: boolean): Promise<Usage>;
  /** The answer's text. Any status from 300 up is an error. */
  call(method: string, path: string, body?: object, headers?: object): Promise<string>;
  stop(): Promise<unknown>;
}

const API_KEY = 'benchmark-key';
export const APP = 'bench';

export async function startServer(
  file: string,
  args: string[],
  variables: object,
  output: number | 'ignore' = 'ignore',
): Promise<MeasuredServer> {
  const child = fork(packageFile(file), args, {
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
    stop() {
      agent.destroy();
      return end(child, 'SIGTERM');
    },
  };
}

/** With PROFILE_DIR set, each server that exits cleanly leaves a CPU profile there. */
function profilerArguments(): string[] {
  return process.env.PROFILE_DIR ? ['--cpu-prof', '--cpu-prof-dir', process.env.PROFILE_DIR] : [];
}

/** As in production: an API key, the rate limiter on, and a log line for every request. */
export async function startParlor(redis: RedisProcess, variables: object = {}): Promise<MeasuredServer> {
  const log = openSync(join(redis.folder, 'parlor.log'), 'w');
  const settings = {
    PORT: '0',
    HOST: '127.0.0.1',
    REDIS_URL: redis.url,
    PARLOR_API_KEYS: `${APP}:${API_KEY}`,
    PARLOR_RATE_LIMIT: '1000000',
  };
  return startServer('dist/cli/main.js', ['serve'], { ...settings, ...variables }, log).finally(() => closeSync(log));
}

export async function redisFigure(redis: RedisProcess, name: string): Promise<number> {
  return Number(new RegExp(`^${name}[:=]([\\d.]+)`, 'm').exec(await redis.call('INFO', 'all'))?.[1] ?? 0);
}
