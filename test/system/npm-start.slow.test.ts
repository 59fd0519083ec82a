import { spawn } from 'node:child_process';
import { rmSync } from 'node:fs';
import { describeIf } from '../support/needs.js';
import { end, eventually, freePort, listening, scratchFolder } from '../support/processes.js';

describeIf(process.platform !== 'win32', 'POSIX signals')('npm start', () => {
  test('passes SIGTERM on, and ends when the service has', async () => {
    const [port, folder] = [await freePort(), scratchFolder()];
    // Without its set-up, which must not build under the other tests.
    const npm = spawn('npm', ['start', '--ignore-scripts'], {
      env: {
        PATH: process.env.PATH,
        HOME: folder,
        PORT: String(port),
        PARLOR_DATA_DIR: folder,
        npm_config_update_notifier: 'false',
      },
      stdio: ['ignore', 'pipe', 'ignore'],
    });
    let output = '';
    npm.stdout.on('data', (text) => (output += text));
    await eventually(() => output.includes('is listening'), 50_000);
    await end(npm, 'SIGTERM');
    await expect(listening(port)).rejects.toThrow('ECONNREFUSED');
    rmSync(folder, { recursive: true, force: true });
  });
});
