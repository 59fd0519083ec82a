import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, posix } from 'node:path';

/** The default export of each file in scripts/build/. Paths are relative to the project's root. */
export interface BuildStep {
  /** Files and folders that the step reads: it runs again when one changes. */
  inputs: readonly string[];
  /** What it writes outside dist/, where its stamp is: it runs again when one is gone. */
  outputs?: readonly string[];
  /** Imports its heavy packages itself, so that a build with nothing to do is quick. */
  run(): void | Promise<void>;
}

export function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .sort()
    .flatMap((name) => filesUnder(posix.join(path, name)));
}

/** Renames into place, so that a running process never reads half a file. */
export function writeIfChanged(path: string, content: string | Uint8Array, mode = 0o644): void {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return;
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, content, { mode });
  renameSync(draft, path);
}
