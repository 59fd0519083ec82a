// Runs each step in scripts/build/ whose inputs changed. Arguments name the steps to consider; the default is all.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { type BuildStep, filesUnder, writeIfChanged } from './build-step.js';

function fingerprint(paths: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

const asked = process.argv.slice(2);
const names = readdirSync('scripts/build').map((file) => basename(file, '.ts'));

for (const name of asked.length > 0 ? asked : names) {
  const { default: step } = (await import(`./build/${name}.js`)) as { default: BuildStep };
  const stamp = `dist/.stamps/${name}`;
  const current = fingerprint([`scripts/build/${name}.ts`, 'package-lock.json', ...step.inputs]);
  if ([stamp, ...(step.outputs ?? [])].every(existsSync) && readFileSync(stamp, 'utf8') === current) continue;
  console.error(`Building ${name}…`);
  await step.run();
  writeIfChanged(stamp, current);
}
