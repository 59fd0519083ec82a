import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

/** Makes the file, unless an earlier run wrote it whole. */
export function checkpoint(file: string, make: () => Int16Array | Float32Array): void {
  if (existsSync(file)) return;
  writeFileSync(`${file}.part`, make());
  renameSync(`${file}.part`, file);
}

export const readCheckpoint = (file: string): ArrayBuffer => new Uint8Array(readFileSync(file)).buffer;
