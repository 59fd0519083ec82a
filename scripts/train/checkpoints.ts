import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';

/** What the file holds, which is made first unless an earlier run wrote it whole. */
export function checkpoint(file: string, make: () => Int16Array | Float32Array): ArrayBuffer {
  if (!existsSync(file)) {
    writeFileSync(`${file}.part`, make());
    renameSync(`${file}.part`, file);
  }
  return new Uint8Array(readFileSync(file)).buffer;
}
