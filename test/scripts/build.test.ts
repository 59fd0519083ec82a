import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const STEP = `
import { filesUnder, writeIfChanged } from '../build-step.js';
export default { inputs: ['src'], run: () => filesUnder('src').forEach((file) => writeIfChanged(file.replace('src', 'dist'), '')) };
`;

test('the build skips stray files, remakes what is lost, and removes what has no source', () => {
  const root = mkdtempSync(join(tmpdir(), 'parlor-build-'));
  const at = (path: string) => join(root, path);
  for (const path of ['scripts/build', 'src']) mkdirSync(at(path), { recursive: true });
  for (const path of ['scripts/build.ts', 'scripts/build-step.ts']) cpSync(path, at(path));
  for (const path of [
    'package-lock.json',
    'src/a',
    'src/b',
    'src/.DS_Store',
    'scripts/build/.DS_Store',
    'scripts/build/copy.ts.orig',
  ])
    writeFileSync(at(path), '');
  writeFileSync(at('package.json'), '{"type":"module"}');
  writeFileSync(at('scripts/build/copy.ts'), STEP);
  function build() {
    const { stderr } = spawnSync(process.execPath, [resolve('node_modules/tsx/dist/cli.mjs'), 'scripts/build.ts'], {
      cwd: root,
      encoding: 'utf8',
    });
    return [stderr, ...['a', 'b', '.DS_Store'].filter((name) => existsSync(at(`dist/${name}`)))];
  }
  try {
    expect(build()).toEqual(['Building copy…\n', 'a', 'b']);
    expect(build()).toEqual(['', 'a', 'b']);
    rmSync(at('dist/a'));
    expect(build()).toEqual(['Building copy…\n', 'a', 'b']);
    rmSync(at('src/b'));
    expect(build()).toEqual(['Building copy…\n', 'a']);
  } finally {
    rmSync(root, { recursive: true });
  }
});
