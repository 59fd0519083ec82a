import { spawn, spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RedisAddress } from './address.js';
import { digest } from './receipts.js';

/** A Redis that the service starts for itself when it is given none. */
export interface EmbeddedRedis {
  address: RedisAddress;
  /** Where its data lies, or `null` if that ends with the process. */
  folder: string | null;
  stop(): Promise<void>;
}

const MAX_SOCKET_PATH = 100;
const HANDOVER_MS = 3000;

/**
 * Keeps Redis running for as long as standard input stays open. The kernel closes that when the service dies, even by
 * SIGKILL, so Redis cannot outlive it.
 */
const LIFELINE = 'exec 3<&0; "$@" </dev/null & redis=$!; (read _ <&3; kill $redis) 2>/dev/null & wait $redis';

export function findRedisServer(): string | undefined {
  if (process.platform === 'win32') return undefined;
  return ['redis-server', 'valkey-server'].find((program) => {
    const { stdout } = spawnSync(program, ['--version'], { encoding: 'utf8' });
    return Number(/v=(\d+)/.exec(stdout ?? '')?.[1]) >= 7;
  });
}

function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Redis listens while it still reads its files, and may yet find them damaged. */
function hasLoaded(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path).on('error', () => undefined);
    socket.on('close', () => resolve(false)).once('data', (reply) => resolve(reply.includes('PONG')));
    socket.end('PING\r\n');
  });
}

function socketPath(folder: string, name: string): string {
  const inside = join(folder, `${name}.sock`);
  return Buffer.byteLength(inside) <= MAX_SOCKET_PATH ? inside : join(tmpdir(), `parlor-${digest(inside)}.sock`);
}

/** Two servers on one append-only file would ruin it. A listening socket is a lock that a crash releases. */
async function lockFolder(folder: string, redisSocket: string): Promise<Server> {
  const inUse = new Error(`${folder} is in use by another Parlor. Stop that one, or choose another folder`);
  const path = socketPath(folder, 'lock');
  if (await isListening(path)) throw inUse;
  rmSync(path, { force: true });
  const lock = createServer((socket) => socket.destroy())
    .listen(path)
    .unref();
  await once(lock, 'listening');
  // The Redis of a service that was just killed may still be writing its last bytes.
  for (const started = performance.now(); await isListening(redisSocket); await sleep(50)) {
    if (performance.now() - started < HANDOVER_MS) continue;
    lock.close();
    throw inUse;
  }
  return lock;
}

async function startChild(program: string, dataDir: string, onDeath: () => void): Promise<EmbeddedRedis> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const folder = realpathSync(dataDir);
  const path = socketPath(folder, 'redis');
  const logFile = join(folder, 'redis.log');
  const lock = await lockFolder(folder, path);
  rmSync(logFile, { force: true });

  const settings = {
    port: '0',
    unixsocket: path,
    unixsocketperm: '600',
    dir: folder,
    logfile: logFile,
    appendonly: 'yes',
    save: '',
  };
  const args = Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]);
  // Detached, so that Ctrl-C reaches only the service, which needs Redis until it has drained.
  const child = spawn('/bin/sh', ['-c', LIFELINE, 'sh', program, ...args], {
    stdio: ['pipe', 'ignore', 'ignore'],
    detached: true,
  });
  const exited = once(child, 'exit');
  const stop = async (): Promise<void> => {
    child.off('exit', onDeath).stdin.destroy();
    await exited;
    lock.close();
  };

  while (!(await hasLoaded(path))) {
    if (child.exitCode !== null || child.signalCode !== null) {
      await stop();
      const lastLine = existsSync(logFile) ? readFileSync(logFile, 'utf8').trim().split('\n').at(-1) : 'it left no log';
      throw new Error(`${program} could not start in ${folder}: ${lastLine}`);
    }
    await sleep(10);
  }
  child.on('exit', onDeath);
  return { address: { kind: 'socket', path }, folder, stop };
}

/** There is no Redis to start. The container image is built so, since data kept in it would go with it. */
export class NoEmbeddedRedis extends Error {}

export async function startInProcessRedis(): Promise<EmbeddedRedis> {
  const core = await import('js-redis-server/core').catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ERR_MODULE_NOT_FOUND' ? new NoEmbeddedRedis() : error;
  });
  // Put together by hand, since the package's ready-made server listens on every interface with no password.
  const [host, password] = ['127.0.0.1', randomUUID()];
  const redis = new core.Resp2Server({
    server: new core.RedisServerState({ requirepass: password }),
    executor: core.createRedisCommandExecutor(),
  });
  await once(redis.server.listen(0, host), 'listening');
  const address = { kind: 'single', node: { host, port: redis.getPort() }, password } as const;
  return { address, folder: null, stop: () => redis.close() };
}

/** `onDeath` is called if a child Redis ends before it is stopped. */
export function startEmbeddedRedis(dataDir: string, onDeath: () => void): Promise<EmbeddedRedis> {
  const program = findRedisServer();
  return program ? startChild(program, dataDir, onDeath) : startInProcessRedis();
}
