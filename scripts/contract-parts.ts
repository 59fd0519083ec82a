import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { merged } from '../src/contract/assemble.js';

/** The contract opens with these parts, in reading order for a newcomer. */
const LEADING = ['base.yaml', 'games.yaml', 'moves.yaml'];

/** The files of contract/ and each feature's own, as one document that names no game yet. */
export function readContractParts(): object {
  const core = [...new Set([...LEADING, ...readdirSync('contract').sort()])].map((file) => `contract/${file}`);
  const features = readdirSync('src/features').map((feature) => `src/features/${feature}/contract.yaml`);
  return [...core, ...features.sort()]
    .filter((file) => file.endsWith('.yaml') && existsSync(file))
    .map((file) => parse(readFileSync(file, 'utf8')) as object)
    .reduce(merged);
}
