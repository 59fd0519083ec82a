import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { socketPath } from '../core/store/folder.js';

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

/** Redis listens while it still reads its files, and may yet find them damaged. */
function hasLoaded(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path).on('error', () => undefined);
    socket.on('close', () => resolve(false)).once('data', (reply) => resolve(reply.includes('PONG')));
    socket.end('PING\r\n');
  });
}

/** Runs a Redis on a folder's files, with a socket there, and gives the function that stops it. */
export async function startChildRedis(program: string, folder: string): Promise<() => Promise<void>> {
  const path = socketPath(folder, 'redis');
  const logFile = join(folder, 'redis.log');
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
  const child = spawn('/bin/sh', ['-c', LIFELINE, 'sh', program, ...args], {
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  const exited = once(child, 'exit');
  const stop = async (): Promise<void> => {
    child.stdin.destroy();
    await exited;
  };

  while (!(await hasLoaded(path))) {
    if (child.exitCode !== null || child.signalCode !== null) {
      await stop();
      const lastLine = existsSync(logFile) ? readFileSync(logFile, 'utf8').trim().split('\n').at(-1) : 'it left no log';
      throw new Error(`${program} could not start: ${lastLine}`);
    }
    await sleep(10);
  }
  return stop;
}
