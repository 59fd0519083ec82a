// Runs the API and chat tests on a three-node Redis Cluster. Arguments go to jest.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { packageFile } from '../../src/package-files.js';
import { startCluster } from '../support/cluster.js';
import { endChildrenOnExit, redisProgram } from '../support/processes.js';

if (!redisProgram) {
  console.error('This needs redis-server (7 or later) or valkey-server on the PATH.');
  process.exit(1);
}

/** Only a service from `support/parlor.ts` is led to the cluster, so the other files would run as they already have. */
const files = ['test/api', 'test/chat']
  .flatMap((folder) => readdirSync(packageFile(folder)).map((name) => `${folder}/${name}`))
  .filter((file) => file.endsWith('.test.ts') && readFileSync(packageFile(file), 'utf8').includes('support/parlor.js'));

endChildrenOnExit();
const cluster = await startCluster();
try {
  const command = ['node_modules/jest/bin/jest.js', ...files];
  const jest = spawn(process.execPath, [...command, ...process.argv.slice(2)], {
    cwd: packageFile(''),
    env: { ...process.env, TEST_REDIS_URL: cluster.url },
    stdio: 'inherit',
  });
  const [code] = (await once(jest, 'exit')) as [number | null];
  const keys = await Promise.all(cluster.nodes.map((node) => node.call<number>('DBSIZE')));
  console.log(`The cluster's shards hold ${keys.join(', ')} keys.`);
  // With none, the tests have run somewhere else.
  process.exitCode = code === 0 && keys.some((count) => count > 0) ? 0 : 1;
} finally {
  await cluster.stop();
}
