import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { packageFile } from '../../src/package-files.js';
import { apiAt, between, X_WINS } from '../support/api.js';
import { describeIf } from '../support/needs.js';
import { eventually } from '../support/processes.js';
import { useFolders } from '../support/store.js';
import { expectFullService, servedInMs, useInstances, wordOnStore } from '../support/system.js';

const start = useInstances();
const newFolder = useFolders();
let folder: string;
beforeEach(() => void (folder = realpathSync(newFolder())));

const parlor = (variables: Record<string, string>, ...args: string[]) =>
  promisify(execFile)(process.execPath, [packageFile('dist/cli/main.js'), ...args], {
    env: { PATH: process.env.PATH, ...variables },
  });

describe('with only Node', () => {
  test('one service keeps its data in the folder through SIGKILL, and it can be exported meanwhile', async () => {
    const dataDir = join(folder, `Ann's "games" $HOME ${'я'.repeat(60)}`);
    const [variables, file] = [{ PATH: folder, PARLOR_DATA_DIR: dataDir }, join(folder, 'backup')];
    const first = await start(variables);
    expect(first.logLines()).toContainEqual(
      expect.objectContaining({ msg: `Data is kept in ${dataDir} and outlives a restart.` }),
    );
    await expectFullService(first.api);
    const game = await first.api.play(await first.api.create(between('ann', 'bob')), X_WINS);
    expect(await wordOnStore(variables)).toMatch(/^PARLOR_DATA_DIR .* in use by another Parlor/);
    expect(await parlor(variables, 'export', file)).toEqual({
      stdout: expect.stringMatching(/^Exported \d+ keys/),
      stderr: expect.stringMatching(/^Exporting key 1\n/),
    });
    const last = await first.api.create(between('cat', 'dan'));
    await first.stop('SIGKILL');

    const second = await start(variables);
    expect((await second.api.read('/v1/games?limit=2')).games).toMatchObject([{ id: last.id }, { moves: game.moves }]);
    expect((await second.api.read('/v1/leaderboards/tic-tac-toe')).entries).toMatchObject([{ playerId: 'ann' }]);
    expect(await second.stop()).toBe(0);
    await expect(parlor(variables, 'import', file)).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^The import was not made. The store already holds data.*\n$/),
    });
  });

  test("a folder's data is never passed over in silence", async () => {
    await wordOnStore({ PARLOR_DATA_DIR: folder });
    mkdirSync(join(folder, 'appendonlydir'));
    expect(await wordOnStore({ PARLOR_DATA_DIR: folder })).toMatch(/holds two stores/);
  });
});

describeIf(process.platform === 'linux', 'prlimit')('when the file can grow no more', () => {
  test('a write is refused, and all that was acknowledged is kept', async () => {
    const variables = { PARLOR_DATA_DIR: folder };
    const first = await start(variables);
    const limit = (bytes: string) => promisify(execFile)('prlimit', [`--pid=${first.child.pid}`, `--fsize=${bytes}:`]);
    const ids: string[] = [];
    const create = async () => {
      const { status, body } = await first.api.post('/v1/games', between('ann', 'bob'));
      if (status === 201) ids.unshift(body.id);
      return status;
    };
    await limit('409600');
    while ((await create()) === 201);
    expect([201, 503]).toContain(await create());
    await limit('unlimited');
    expect(await create()).toBe(201);
    expect(await first.stop()).toBe(0);

    const { games } = await (await start(variables)).api.read('/v1/games?limit=100');
    expect(games.map(({ id }) => id)).toEqual(ids.slice(0, 100));
  });
});

const NEW_CONTAINER = ['--user', '--map-root-user', '--pid', '--fork', '--kill-child'];

describeIf(spawnSync('unshare', [...NEW_CONTAINER, 'true']).status === 0, 'process namespaces', { optional: true })(
  'from a second container',
  () => {
    test.each([
      ['1', []],
      ['2', ['sh', '-c', '"$@"; exit $?', 'sh']],
    ])('an export works though both processes have the id %s', async (_, wrapper) => {
      const env = { PATH: process.env.PATH, PARLOR_DATA_DIR: folder, PORT: '0' };
      const command = [...NEW_CONTAINER, ...wrapper, process.execPath, packageFile('dist/cli/main.js')];
      const service = spawn('unshare', [...command, 'serve'], { env });
      let log = '';
      service.stdout.on('data', (text) => (log += text));
      try {
        const api = apiAt((await eventually(() => /"url":"(.+?)"/.exec(log)))[1]);
        await api.create(between('ann', 'bob'));
        const exported = await promisify(execFile)('unshare', [...command, 'export', join(folder, 'backup')], { env });
        expect(exported.stdout).toMatch(/^Exported \d+ keys/);
        await api.create(between('cat', 'dan'));
      } finally {
        service.kill('SIGKILL');
        await once(service, 'close');
      }
    });
  },
);

describeIf(spawnSync('strace', ['true']).status === 0, 'strace', { optional: true })('on a slow disk', () => {
  test('a change is acknowledged only after its flush', async () => {
    const [trace, flushMs] = [join(newFolder(), 'trace'), 150];
    await wordOnStore({ PARLOR_DATA_DIR: folder });
    const slow = [
      '-f',
      '--seccomp-bpf',
      '-o',
      trace,
      '-e',
      'trace=fdatasync',
      '-e',
      `inject=fdatasync:delay_exit=${flushMs}ms`,
    ];
    const env = { PATH: process.env.PATH, PARLOR_DATA_DIR: folder, PORT: '0' };
    const service = spawn('strace', [...slow, process.execPath, packageFile('dist/cli/main.js'), 'serve'], {
      env,
      detached: true,
    });
    let log = '';
    service.stdout.on('data', (text) => (log += text));
    try {
      const api = apiAt((await eventually(() => /"url":"(.+?)"/.exec(log)))[1]);
      for (const rival of ['bob', 'cat', 'dan']) {
        expect(servedInMs(await api.post('/v1/games', between('ann', rival)))).toBeGreaterThanOrEqual(flushMs);
      }
      expect(readFileSync(trace, 'utf8')).toContain('fdatasync');
    } finally {
      process.kill(-service.pid!, 'SIGKILL');
      await once(service, 'close');
    }
  });
});
