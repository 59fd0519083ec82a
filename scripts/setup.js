// Makes a fresh clone runnable. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function run(command, args, options) {
  const { status } = spawnSync(command, args, { stdio: ['ignore', 2, 2], ...options });
  if (status !== 0) process.exit(status ?? 1);
}

const stamp = 'node_modules/.parlor-lock';
const lock = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');

if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== lock) {
  console.error('Installing dependencies…');
  // A shell, because npm is a batch file on Windows.
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error', [], { shell: true });
  writeFileSync(stamp, lock);
}
run(process.execPath, ['node_modules/tsx/dist/cli.mjs', 'scripts/build.ts']);
