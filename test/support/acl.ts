import { readFileSync } from 'node:fs';
import { packageFile } from '../../src/package-files.js';

/** The arguments of the `ACL SETUSER` command in the manual, so that the rule tested is the rule printed. */
export const DOCUMENTED_ACL = /^ACL SETUSER (.+)$/m
  .exec(readFileSync(packageFile('docs/redis.md'), 'utf8'))![1]
  .split(' ');

export const DOCUMENTED_LOGIN = 'parlor:PASSWORD';
