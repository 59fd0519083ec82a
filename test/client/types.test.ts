import { spawnSync } from 'node:child_process';
import { packageFile } from '../../src/package-files.js';

test('programs compile against the packaged types', () => {
  const tsc = [packageFile('node_modules/typescript/bin/tsc'), '-p', packageFile('test/client/programs')];
  expect(spawnSync(process.execPath, tsc, { encoding: 'utf8' })).toMatchObject({ stdout: '', status: 0 });
}, 120_000);
