import { statSync } from 'node:fs';
import { parseEnv } from 'node:util';
import { Environment } from './environment.js';

const FILE = '.env';

/** Adds the variables of the working folder's `.env` to those that the process does not have. */
export function loadEnvFile(): void {
  // A Python project may keep its virtual environment in a folder of this name.
  if (!statSync(FILE, { throwIfNoEntry: false })?.isFile()) return;
  const variables = new Environment({ [FILE]: FILE }).fromFile(FILE, (text) =>
    parseEnv(text.replace(/\r\n?/g, '\n').replace(/^[ \t]*(?:#.*)?\n/gm, '')),
  );
  for (const [name, value] of Object.entries(variables!)) process.env[name.trim()] ??= value as string;
}
