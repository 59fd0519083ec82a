import { accessSync, constants, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Feature } from '../../core/feature.js';
import { backUpIfDue } from './back-up.js';

const KEPT_BY_DEFAULT = 7;
const LOOK_EVERY_MS = 60_000;

function parseFolder(text: string): string {
  try {
    mkdirSync(text, { recursive: true, mode: 0o700 });
    accessSync(text, constants.W_OK);
    return resolve(text);
  } catch (error) {
    throw new Error(`names ${text}, which is no folder that can be written (${(error as NodeJS.ErrnoException).code})`);
  }
}

function parseCount(text: string): number {
  if (/^[1-9]\d{0,2}$/.test(text)) return Number(text);
  throw new Error(`must be a whole number from 1 to 999, not ${JSON.stringify(text)}`);
}

export const backups: Feature = {
  loops(settings, apps) {
    const folder = settings.parsed('PARLOR_BACKUP_DIR', parseFolder);
    const kept = settings.parsed('PARLOR_BACKUP_KEEP', parseCount) ?? KEPT_BY_DEFAULT;
    if (folder === undefined) return [];
    return [
      async ({ service }) => {
        const { background, log } = service;
        while (!background.signal.aborted) {
          const backingUp = backUpIfDue(service, apps[0]!, folder, kept).catch((error: Error) =>
            log.error({ folder, reason: error.message }, 'The daily backup was not made, and will be tried again'),
          );
          background.run(backingUp);
          await backingUp;
          await background.pause(LOOK_EVERY_MS);
        }
      },
    ];
  },
  // An erased player is gone from the backups when the last one from before is.
  erasePlayer: null,
  moveRoom: null,
};
