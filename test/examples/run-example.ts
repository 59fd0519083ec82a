import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { packageFile } from '../../src/package-files.js';
import { end, eventually } from '../support/processes.js';

/** Runs a file as a process of its own, on the real packages and the built `parlor/client`, or else the released one. */
export function runExample(file: string, variables: Record<string, string>) {
  const isReleased = file.startsWith('test/fixtures/');
  const { outputFiles } = buildSync({
    entryPoints: [packageFile(file)],
    absWorkingDir: packageFile(''),
    alias: isReleased ? { 'parlor/client': './test/fixtures/release/client/index.js' } : {},
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    write: false,
  });
  const env = { PATH: process.env.PATH, ...variables };
  const guard = pathToFileURL(packageFile('test/examples/loopback-only.js')).href;
  const child = spawn(process.execPath, ['--import', guard, '--input-type=module'], { cwd: packageFile(''), env });
  child.stdin.end(outputFiles[0].text);
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  const closed = once(child, 'close');
  return {
    output,
    stop: () => end(child),
    /** Waits until `isReady` holds, or throws what the process complained of. */
    async until(isReady: () => unknown) {
      await eventually(() => isReady() || child.exitCode !== null, 55_000);
      if (child.exitCode !== null) throw new Error(output.stderr);
    },
    /** What a script printed, once it has succeeded. */
    async printed() {
      if ((await closed)[0] !== 0) throw new Error(output.stderr);
      return output.stdout;
    },
  };
}
