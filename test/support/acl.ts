import { BLOCKS } from '../docs/blocks.js';

/** The arguments of the `ACL SETUSER` command in the manual, so that the rule tested is the rule printed. */
export const DOCUMENTED_ACL = /^ACL SETUSER (.+)$/m.exec(BLOCKS.map(({ code }) => code).join('\n'))![1].split(' ');

export const DOCUMENTED_LOGIN = 'parlor:PASSWORD';
