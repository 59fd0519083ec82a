// Format 2's release flushed each commit after acknowledging it, so a power cut could leave its last ones torn.
import { open } from 'lmdb';
import { hasUnflushedCommits, verifyFile } from '../core/store/drivers/lmdb/verify.js';

/** Opened in that release's mode, LMDB keeps such commits after a crash, and drops them after a reboot. */
export async function settleUnflushedCommits(path: string): Promise<void> {
  if (!hasUnflushedCommits(path)) return;
  verifyFile(path, 'flushed');
  await open({ path, overlappingSync: true }).close();
}
