import { spawn } from 'node:child_process';
import { buildSync } from 'esbuild';
import { packageFile } from '../../src/package-files.js';
import { end } from '../support/processes.js';

/** Runs an example as a process of its own, on the real packages and the built `parlor/client`. */
export function runExample(file: string, variables: Record<string, string>) {
  const { outputFiles } = buildSync({
    entryPoints: [packageFile(`examples/${file}`)],
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    write: false,
  });
  const env = { PATH: process.env.PATH, ...variables };
  const child = spawn(process.execPath, ['--input-type=module'], { cwd: packageFile(''), env });
  child.stdin.end(outputFiles[0].text);
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  return { child, output, stop: () => end(child) };
}
