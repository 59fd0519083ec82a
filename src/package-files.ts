import { fileURLToPath } from 'node:url';

/** A path inside the installed package. This file is one folder deep in both src/ and dist/. */
export function packageFile(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}
