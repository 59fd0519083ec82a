// Real processes on loopback, for the tests, the fault run and the benchmarks.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { packageFile } from '../../src/package-files.js';
import { findRedisServer } from '../../src/migrations/child-redis.js';

export const redisProgram = findRedisServer();

export const scratchFolder = (): string => mkdtempSync(join(tmpdir(), 'parlor-test-'));

/** Tries until `attempt` gives something truthy without throwing. */
export async function eventually<T>(attempt: () => T | Promise<T>, limitMs = 20_000): Promise<NonNullable<T>> {
  const giveUpAt = performance.now() + limitMs;
  for (let cause; ; await sleep(25)) {
    try {
      const value = await attempt();
      if (value) return value;
    } catch (error) {
      cause = error;
    }
    if (performance.now() > giveUpAt) throw new Error(`Still not so after ${limitMs} ms: ${attempt}`, { cause });
  }
}

const portsGiven = new Set<number>();

/** Never the same one twice, since a port that was given may not be in use yet. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  if (portsGiven.has(port)) return freePort();
  portsGiven.add(port);
  return port;
}

export async function listening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  socket.destroy();
  return true;
}

const children = new Set<ChildProcess>();

function tracked<Child extends ChildProcess>(child: Child): Child {
  children.add(child.once('exit', () => children.delete(child)));
  return child;
}

/** For a script: whichever way it ends, nothing that it started here is left running. */
export function endChildrenOnExit(): void {
  process.on('exit', () => children.forEach((child) => child.kill('SIGKILL')));
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => process.exit(1));
}

const hasEnded = (child: ChildProcess): boolean => child.exitCode !== null || child.signalCode !== null;

/** Resolves to the exit code, or `null` if the signal ended it. */
export async function end(child: ChildProcess, signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
  if (!hasEnded(child)) {
    child.kill(signal);
    await once(child, 'exit');
  }
  return child.exitCode;
}

export interface RedisProcess {
  port: number;
  folder: string;
  url: string;
  child: ChildProcess;
  /** After `kill`, brings it back on the same port and files. */
  start(): Promise<void>;
  kill(): Promise<unknown>;
  stop(): Promise<void>;
  /** One command, on a connection of its own. */
  call<T = string>(command: string, ...args: (string | number)[]): Promise<T>;
}

async function callOnce<T>(port: number, command: string, args: (string | number)[]): Promise<T> {
  const client = new Redis({ host: '127.0.0.1', port, retryStrategy: null, enableReadyCheck: false });
  try {
    return (await client.on('error', () => undefined).call(command, ...args)) as T;
  } finally {
    client.disconnect();
  }
}

/** `config` is the text of a configuration file, which a sentinel needs. */
export async function startRedis(args: string[] = [], program = redisProgram!, config = ''): Promise<RedisProcess> {
  const [port, folder] = [await freePort(), scratchFolder()];
  const configFile = join(folder, 'redis.conf');
  writeFileSync(configFile, config);
  const redis = {
    port,
    folder,
    url: `redis://127.0.0.1:${port}`,
    async start() {
      const own = ['--port', String(port), '--bind', '127.0.0.1', '--dir', folder];
      if (!args.includes('--sentinel')) own.push('--save', '');
      redis.child = tracked(spawn(program, [configFile, ...own, ...args], { stdio: 'ignore' }));
      await eventually(() => hasEnded(redis.child) || listening(port));
      if (hasEnded(redis.child)) throw new Error(`${program} ${args.join(' ')} did not start`);
    },
    kill: () => end(redis.child),
    async stop() {
      await redis.kill();
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
    call: (command, ...rest) => callOnce(port, command, rest),
  } as RedisProcess;
  await redis.start();
  return redis;
}

export interface LogLine {
  level: string;
  msg: string;
  url?: string;
  [field: string]: unknown;
}

export interface ParlorProcess {
  child: ChildProcess;
  output: { stdout: string; stderr: string };
  logLines(): LogLine[];
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** A developer's `.env` may hold real tokens, and an empty variable wins over it. */
const NO_BOTS = {
  PARLOR_TELEGRAM_TOKEN: '',
  PARLOR_DISCORD_TOKEN: '',
  PARLOR_SLACK_BOT_TOKEN: '',
  PARLOR_SLACK_APP_TOKEN: '',
};

/** `parlor serve` as a real process, with only the variables given. */
export function spawnParlor(variables: Record<string, string>, main = packageFile('dist/cli/main.js')): ParlorProcess {
  const env = {
    PATH: process.env.PATH,
    PORT: '0',
    PARLOR_RATE_LIMIT: '0',
    PARLOR_THINK_MS: '30',
    ...NO_BOTS,
    ...variables,
  };
  const child = tracked(spawn(process.execPath, [main, 'serve'], { env, stdio: ['ignore', 'pipe', 'pipe'] }));
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const logLines = (): LogLine[] =>
    output.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line) as LogLine);
  return { child, output, logLines, stop: (signal = 'SIGTERM') => end(child, signal) };
}

export type Instance = ParlorProcess & { url: string };

/** The same, once it listens. */
export async function startInstance(variables: Record<string, string>, main?: string): Promise<Instance> {
  const instance = spawnParlor(variables, main);
  const findUrl = (): string | undefined => instance.logLines().find((line) => line.url)?.url;
  await eventually(() => findUrl() ?? hasEnded(instance.child), 60_000).catch(() => instance.stop('SIGKILL'));
  const url = findUrl();
  if (!url) throw new Error(`parlor serve did not start: ${instance.output.stderr}`);
  return { ...instance, url };
}
