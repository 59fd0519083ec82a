import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { packageFile } from '../../src/package-files.js';
import { describeIf } from '../support/needs.js';

const LINES = 3000;

/** Logs far more than a pipe holds, says how many lines it has dropped, and ends when it is told to. */
function startLogging(output: number | 'pipe') {
  const program = `
    import { createLog, droppedLogLines } from '${pathToFileURL(packageFile('dist/cli/log.js'))}';
    const log = createLog('info');
    for (let line = 0; line < ${LINES}; line++) await new Promise(setImmediate, log.info('x'.repeat(1000)));
    process.send(droppedLogLines());
    process.on('message', () => undefined);`;
  return spawn(process.execPath, ['--input-type=module', '-e', program], {
    stdio: ['ignore', output, 'inherit', 'ipc'],
  });
}

describeIf(existsSync('/dev/full'), '/dev/full')('log lines', () => {
  test('are dropped and counted when the disk is full', async () => {
    const full = openSync('/dev/full', 'w');
    const child = startLogging(full);
    expect((await once(child, 'message'))[0]).toBe(LINES);
    child.disconnect();
    closeSync(full);
    expect((await once(child, 'exit'))[0]).toBe(0);
  });

  test('are dropped and counted when nobody reads the pipe, and the rest come whole', async () => {
    const child = startLogging('pipe');
    const [dropped] = await once(child, 'message');
    expect(dropped).toBeGreaterThan(0);
    let received = '';
    for await (const chunk of child.stdout!) if ((received += chunk).split('\n').length > LINES - dropped) break;
    child.disconnect();
    expect(
      received
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line).msg.length),
    ).toEqual(Array(LINES - dropped).fill(1000));
  });
});
