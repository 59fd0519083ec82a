// Runs each step in scripts/build/ whose inputs changed, or that has lost a file that it made.
// Arguments name the steps to consider; the default is all.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { type BuildStep, filesUnder, writeIfChanged, written } from './build-step.js';

function fingerprint(paths: readonly string[]): string {
  const hash = createHash('sha256');
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(file));
  return hash.digest('hex');
}

const asked = process.argv.slice(2);
const names = filesUnder('scripts/build').flatMap((file) => /^scripts\/build\/([a-z-]+)\.ts$/.exec(file)?.[1] ?? []);

for (const name of asked.length > 0 ? asked : names) {
  const { default: step } = (await import(`./build/${name}.js`)) as { default: BuildStep };
  const stamp = `dist/.stamps/${name}`;
  const current = fingerprint([`scripts/build/${name}.ts`, 'scripts/build.ts', 'package-lock.json', ...step.inputs]);
  const [last, ...outputs] = existsSync(stamp) ? readFileSync(stamp, 'utf8').split('\n') : [];
  if (last === current && outputs.every(existsSync)) continue;
  console.error(`Building ${name}…`);
  written.clear();
  await step.run();
  // Remove the outputs of deleted sources, so that they are not shipped.
  for (const stale of outputs.filter((path) => !written.has(path))) rmSync(stale, { force: true });
  writeIfChanged(stamp, [current, ...written].join('\n'));
}
