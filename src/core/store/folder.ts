import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, existsSync, fsyncSync, lstatSync, openSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';

export const DATA_FILE = 'parlor.mdb';
/** What a store leaves beside its data. The first is listed because it may be a link that leads nowhere. */
const TRACES = [DATA_FILE, `${DATA_FILE}-lock`, 'redis.log', 'redis-1.0'];
const MAX_SOCKET_PATH = 100;
const ANSWER_MS = 2000;

export const hasHeldStore = (folder: string): boolean =>
  existsSync(folder) && TRACES.some((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }));

/** A new or renamed file outlives a power cut only once its folder is flushed. Windows has no such call. */
export function flushFolder(folder: string): void {
  if (process.platform === 'win32') return;
  const descriptor = openSync(folder, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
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

/** The process id of whoever has locked the folder, as their own container numbers it. */
export function lockHolderOf(folder: string): Promise<number | undefined> {
  const socket = connect({ path: socketPath(folder, 'lock'), signal: AbortSignal.timeout(ANSWER_MS) });
  return text(socket).then(Number, () => undefined);
}

export const inUse = (folder: string): Error =>
  new Error(`${folder} is in use by another Parlor. Stop that one, or choose another folder`);

/** Gives the function that unlocks it. A listening socket is a lock that a crash releases. */
export async function lockFolder(folder: string): Promise<() => void> {
  const path = socketPath(folder, 'lock');
  if (await isListening(path)) throw inUse(folder);
  if (process.platform !== 'win32') rmSync(path, { force: true });
  const lock = createServer((socket) =>
    socket.on('error', () => undefined).end(String(process.pid), () => socket.destroy()),
  )
    .listen(path)
    .unref();
  await once(lock, 'listening');
  return () => void lock.close();
}
