import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageFile } from '../../src/package-files.js';
import { findRedisServer } from '../../src/store/embedded.js';

export const redisProgram = findRedisServer();

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'parlor-test-'));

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

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

export async function listening(port: number): Promise<boolean> {
  const socket = connect(port, '127.0.0.1');
  await once(socket, 'connect');
  socket.destroy();
  return true;
}

/** Resolves to the exit code, or `null` if the signal ended it. */
export async function end(child: ChildProcess, signal: NodeJS.Signals = 'SIGKILL'): Promise<number | null> {
  if (child.exitCode === null && child.signalCode === null) {
    child.kill(signal);
    await once(child, 'exit');
  }
  return child.exitCode;
}

/** A real Redis on loopback. After `kill`, `start` brings it back on the same port and files. */
export async function startRedis(args: string[] = [], program = redisProgram!) {
  const [port, folder] = [await freePort(), scratchFolder()];
  const redis = {
    port,
    folder,
    url: `redis://127.0.0.1:${port}`,
    child: undefined as unknown as ChildProcess,
    async start() {
      const own = ['--port', String(port), '--bind', '127.0.0.1', '--dir', folder, '--save', ''];
      redis.child = spawn(program, [...own, ...args], { stdio: 'ignore' });
      await eventually(() => listening(port));
    },
    kill: () => end(redis.child),
    async stop() {
      await redis.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await redis.start();
  return redis;
}

/** `parlor serve` as a real process, with only the variables given. */
export function spawnParlor(variables: Record<string, string>, main = packageFile('dist/cli/main.js')) {
  const env = { PATH: process.env.PATH, PORT: '0', PARLOR_RATE_LIMIT: '0', PARLOR_THINK_MS: '30', ...variables };
  const child = spawn(process.execPath, [main, 'serve'], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  const logLines = () =>
    output.stdout
      .split('\n')
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  return { child, output, logLines, stop: (signal: NodeJS.Signals = 'SIGTERM') => end(child, signal) };
}

/** The same, once it listens. */
export async function startInstance(variables: Record<string, string>, main?: string) {
  const instance = spawnParlor(variables, main);
  const findUrl = (): string | undefined => instance.logLines().find((line) => line.url)?.url;
  await eventually(() => findUrl() ?? instance.child.exitCode !== null, 60_000);
  const url = findUrl();
  if (!url) throw new Error(`parlor serve did not start: ${instance.output.stderr}`);
  return { ...instance, url };
}
