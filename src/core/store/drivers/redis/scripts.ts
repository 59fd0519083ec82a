import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

const read = (name: string): string => readFileSync(new URL(`lua/${name}.lua`, import.meta.url), 'utf8');

const scriptOf = (source: string): { sha: string; source: string } => ({
  source,
  sha: createHash('sha1').update(source).digest('hex'),
});

/** The flags must stay on the first line. */
const withServer = (name: string): string => read(name).replace('\n', () => `\n${read('server')}`);

export const SCRIPTS = {
  read: scriptOf(read('read')),
  commit: scriptOf(withServer('commit')),
  // Removing must work on a full Redis too: it is how room is made.
  commitRemoval: scriptOf(withServer('commit').replace('#!lua', '#!lua flags=allow-oom')),
  beat: scriptOf(withServer('beat')),
  admit: scriptOf(withServer('admit')),
  claim: scriptOf(read('claim')),
  hold: scriptOf(read('hold')),
  checkAccess: scriptOf(read('check-access')),
};

export type ScriptName = keyof typeof SCRIPTS;
