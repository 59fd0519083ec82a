import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { dirname, posix } from 'node:path';

/** The default export of each file in scripts/build/. Paths are relative to the project's root. */
export interface BuildStep {
  /** Files and folders that the step reads: it runs again when one changes. */
  inputs: readonly string[];
  /** Writes with `writeIfChanged`. Imports its heavy packages itself, so that a build with nothing to do is quick. */
  run(): void | Promise<void>;
}

/** Every path given to `writeIfChanged`, from which the build learns what a step makes. */
export const written = new Set<string>();

/** Stray files of file managers and editors: `.DS_Store`, `Thumbs.db`, `code.ts~`. */
const STRAY = /^[.#]|~$|^(thumbs\.db|desktop\.ini)$/i;

export function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !STRAY.test(name))
    .sort()
    .flatMap((name) => filesUnder(posix.join(path, name)));
}

/** Renames into place, so that a running process never reads half a file. */
export function writeIfChanged(path: string, content: string | Uint8Array, mode = 0o644): void {
  written.add(path);
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(content))) return;
  mkdirSync(dirname(path), { recursive: true });
  const draft = `${path}.${process.pid}`;
  writeFileSync(draft, content, { mode });
  renameSync(draft, path);
}
