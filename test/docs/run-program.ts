import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { type BuildOptions, buildSync } from 'esbuild';
import { packageFile } from '../../src/package-files.js';
import { end, eventually } from '../support/processes.js';

type Variables = Record<string, string>;

/** Runs a program's text as a process of its own, on the real packages and the built `parlor/client`. */
export const runProgram = (contents: string, variables: Variables) =>
  run({ stdin: { contents, loader: 'ts', resolveDir: packageFile('') } }, variables);

function run(source: BuildOptions, variables: Variables) {
  const { outputFiles } = buildSync({
    ...source,
    absWorkingDir: packageFile(''),
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    write: false,
  });
  const env = { PATH: process.env.PATH, ...variables };
  const guard = pathToFileURL(packageFile('test/docs/loopback-only.js')).href;
  const args = ['--import', guard, '--input-type=module', '--eval', outputFiles![0].text];
  const child = spawn(process.execPath, args, { cwd: packageFile(''), env });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  const closed = once(child, 'close');
  return {
    output,
    /** All that the process gets on its standard input. */
    type: (text: string) => void child.stdin.end(text),
    stop: () => end(child),
    /** Waits until `isReady` holds, or throws what the process complained of. */
    async until(isReady: () => unknown) {
      await eventually(async () => (await isReady()) || child.exitCode !== null, 55_000);
      if (child.exitCode !== null) throw new Error(output.stderr);
    },
    /** What a script printed, once it has succeeded. */
    async printed() {
      if ((await closed)[0] !== 0) throw new Error(output.stderr);
      return output.stdout;
    },
  };
}
