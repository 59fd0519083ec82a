import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../src/package-files.js';

/** The function that each safeguard rests on. */
export const SAFEGUARDS = {
  'version-check': { file: 'dist/store/games.js', name: 'planUnchanged' },
  idempotency: { file: 'dist/store/receipts.js', name: 'planReceipt' },
} as const;

export type Safeguard = keyof typeof SAFEGUARDS;

/** Copies the built service into `folder`, with that safeguard's function made to do nothing. Gives its program. */
export function copyService(folder: string, without?: Safeguard): string {
  for (const path of ['dist', 'package.json', 'openapi.yaml']) {
    cpSync(packageFile(path), join(folder, path), { recursive: true });
  }
  mkdirSync(join(folder, 'node_modules'));
  for (const name of readdirSync(packageFile('node_modules')).filter((each) => !each.startsWith('.'))) {
    symlinkSync(packageFile(`node_modules/${name}`), join(folder, 'node_modules', name), 'junction');
  }
  if (without) {
    const { file, name } = SAFEGUARDS[without];
    const source = readFileSync(join(folder, file), 'utf8');
    const mutated = source.replace(new RegExp(`function ${name}\\(.*\\) \\{`), '$& return;');
    if (mutated === source) throw new Error(`${file} has no function ${name} to take out`);
    writeFileSync(join(folder, file), mutated);
  }
  return join(folder, 'dist/cli/main.js');
}
