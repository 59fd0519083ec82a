import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const DATA_FILE = 'parlor.mdb';
const REDIS_FILES = ['appendonlydir', 'appendonly.aof'];
const MAX_SOCKET_PATH = 100;

/** The names of the data that a folder holds: the embedded store's, and a Redis's that Parlor 1.0 ran there. */
export function dataIn(folder: string): { embedded?: string; redis?: string } {
  const isThere = (name: string): boolean => existsSync(join(folder, name));
  return { embedded: [DATA_FILE].find(isThere), redis: REDIS_FILES.find(isThere) };
}

export function socketPath(folder: string, name: string): string {
  const inside = join(folder, `${name}.sock`);
  const short = `parlor-${createHash('sha256').update(inside).digest('base64url').slice(0, 22)}.sock`;
  if (process.platform === 'win32') return `\\\\.\\pipe\\${short}`;
  return Buffer.byteLength(inside) <= MAX_SOCKET_PATH ? inside : join(tmpdir(), short);
}

export function isListening(path: string): Promise<boolean> {
  const socket = connect(path);
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

export const inUse = (folder: string): Error =>
  new Error(`${folder} is in use by another Parlor. Stop that one, or choose another folder`);

/** Gives the function that unlocks it. A listening socket is a lock that a crash releases. */
export async function lockFolder(folder: string): Promise<() => void> {
  const path = socketPath(folder, 'lock');
  if (await isListening(path)) throw inUse(folder);
  if (process.platform !== 'win32') rmSync(path, { force: true });
  const lock = createServer((socket) => socket.destroy())
    .listen(path)
    .unref();
  await once(lock, 'listening');
  return () => void lock.close();
}
