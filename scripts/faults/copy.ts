import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageFile } from '../../src/package-files.js';

/** How to take each safeguard out: the function that it rests on, and what that then does instead. */
export const SAFEGUARDS = {
  'version-check': { file: 'dist/core/store/transaction.js', start: /^ {2}guards\(\) \{/m, instead: 'return [];' },
  idempotency: { file: 'dist/core/store/receipts.js', start: /function planReceipt\(.*\) \{/, instead: 'return;' },
  replicas: {
    file: 'dist/core/store/drivers/redis/replicas.js',
    start: /async after\(.*\) \{/,
    instead: 'return (await write())[0];',
  },
} as const;

export type Safeguard = keyof typeof SAFEGUARDS;

/** Copies the built service into `folder`, less that safeguard. Gives its program. */
export function copyService(folder: string, without?: Safeguard): string {
  for (const path of ['dist', 'package.json', 'openapi.yaml']) {
    cpSync(packageFile(path), join(folder, path), { recursive: true });
  }
  mkdirSync(join(folder, 'node_modules'));
  for (const name of readdirSync(packageFile('node_modules')).filter((each) => !each.startsWith('.'))) {
    symlinkSync(packageFile(`node_modules/${name}`), join(folder, 'node_modules', name), 'junction');
  }
  if (without) {
    const { file, start, instead } = SAFEGUARDS[without];
    const source = readFileSync(join(folder, file), 'utf8');
    const mutated = source.replace(start, `$& ${instead}`);
    if (mutated === source) throw new Error(`${file} has no ${start} to take out`);
    writeFileSync(join(folder, file), mutated);
  }
  return join(folder, 'dist/cli/main.js');
}
