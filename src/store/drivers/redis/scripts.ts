import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';

export interface Script {
  sha: string;
  source: string;
}

const read = (name: string): string => readFileSync(new URL(`lua/${name}.lua`, import.meta.url), 'utf8');

const SOURCES = {
  read: read('read'),
  commit: read('commit'),
  // Erasing must work on a full Redis too: it is how room is made.
  commitRemoval: read('commit').replace('#!lua', '#!lua flags=allow-oom'),
  beat: read('beat'),
  claim: read('claim'),
  checkAccess: read('check-access'),
};

export type ScriptName = keyof typeof SOURCES;

/** `withFlags` is false for the in-process Redis, which does not know the `#!lua` line. */
export function prepareScripts(withFlags: boolean): Record<ScriptName, Script> {
  const entries = Object.entries(SOURCES).map(([name, text]) => {
    const source = withFlags ? text : text.replace(/^#!.*/, '');
    return [name, { source, sha: createHash('sha1').update(source).digest('hex') }];
  });
  return Object.fromEntries(entries) as Record<ScriptName, Script>;
}
