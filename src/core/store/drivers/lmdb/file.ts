import { renameSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { flushFolder } from '../../folder.js';
import { openTables } from './tables.js';
import { Damage, newestCommitIn, verifyFile } from './verify.js';

/** The file appears only when it is whole, so a crash leaves nothing that looks like a damaged store. */
export async function createFile(path: string, fill?: (partial: string) => Promise<void>): Promise<void> {
  const partial = `${path}.partial`;
  const tidy = (): void => [partial, `${partial}-lock`].forEach((each) => rmSync(each, { force: true }));
  tidy();
  try {
    await (fill ? fill(partial) : openTables(partial, false).root.close());
    renameSync(partial, path);
    flushFolder(dirname(path));
  } finally {
    tidy();
  }
}

/** For a file that a running service may be writing to. */
export async function verifySharedFile(path: string): Promise<void> {
  const before = newestCommitIn(path);
  try {
    return verifyFile(path);
  } catch (error) {
    if (!(error instanceof Damage) || newestCommitIn(path) === before) throw error;
  }
  // The service reused pages during the check. An open snapshot stops that.
  const { root } = openTables(path, true);
  const snapshot = root.useReadTransaction();
  try {
    verifyFile(path);
  } finally {
    snapshot.done();
    await root.close();
  }
}
