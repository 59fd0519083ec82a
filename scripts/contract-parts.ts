import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { merged } from '../src/contract/assemble.js';

/** The contract opens with these parts, in reading order for a newcomer. */
const LEADING = ['base.yaml', 'games.yaml', 'moves.yaml'];

/** The files of contract/ as one document, which names no game yet. */
export function readContractParts(): object {
  const files = new Set([...LEADING, ...readdirSync('contract').sort()]);
  return [...files]
    .filter((file) => file.endsWith('.yaml'))
    .map((file) => parse(readFileSync(`contract/${file}`, 'utf8')) as object)
    .reduce(merged);
}
