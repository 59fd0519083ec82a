import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const FOLDERS = process.env.PATH!.split(delimiter);

/** The path of one of these programs, if any is on the PATH. */
export const findProgram = (...names: string[]) =>
  FOLDERS.flatMap((folder) => names.map((name) => join(folder, name))).find(existsSync);
