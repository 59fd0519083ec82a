import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { inUse, isListening, socketPath } from '../../folder.js';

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

/** Redis listens while it still reads its files, and may yet find them damaged. */
function hasLoaded(path: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(path).on('error', () => undefined);
    socket.on('close', () => resolve(false)).once('data', (reply) => resolve(reply.includes('PONG')));
    socket.end('PING\r\n');
  });
}

/**
 * Runs the Redis whose files a locked folder holds, on a socket there, and gives the function that stops it. `onDeath` is
 * called if it ends before that.
 */
export async function startChildRedis(
  program: string,
  folder: string,
  onDeath: () => void,
): Promise<() => Promise<void>> {
  const path = socketPath(folder, 'redis');
  const logFile = join(folder, 'redis.log');
  // The Redis of a service that was just killed may still be writing its last bytes.
  for (const started = performance.now(); await isListening(path); await sleep(50)) {
    if (performance.now() - started > HANDOVER_MS) throw inUse(folder);
  }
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
  return stop;
}
