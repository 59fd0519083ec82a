import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Redis } from 'ioredis';
import { packageFile } from '../../src/package-files.js';
import { between, X_WINS } from '../support/api.js';
import { describeIf, describeWithRedis } from '../support/needs.js';
import { eventually } from '../support/processes.js';
import { useFolders } from '../support/store.js';
import { expectFullService, refusalToStart, useInstances, wordOnStore } from '../support/system.js';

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

  test('a file that is no database stops the start, and is left as it is', async () => {
    writeFileSync(join(folder, 'parlor.mdb'), 'something else '.repeat(2000));
    const { code, stderr } = await refusalToStart({ PARLOR_DATA_DIR: folder });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^PARLOR_DATA_DIR cannot be used: .*\n$/)]);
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

describeWithRedis('a folder that redis-server wrote', () => {
  beforeEach(() => mkdirSync(join(folder, 'appendonlydir')));

  test('opens with that program, says what to do without it, and moves to the embedded store', async () => {
    const [variables, path, file] = [{ PARLOR_DATA_DIR: folder }, join(folder, 'redis.sock'), join(folder, 'backup')];
    const first = await start(variables);
    const game = await first.api.play(await first.api.create(between('ann', 'bob')), X_WINS);
    await first.stop('SIGKILL');
    // Redis removes its socket as it shuts down.
    await eventually(() => !existsSync(path));

    const { code, stderr } = await refusalToStart({ ...variables, PATH: folder });
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^PARLOR_DATA_DIR .*Install it.*parlor export.*\n$/)]);

    const moved = { PARLOR_DATA_DIR: newFolder(), PATH: folder };
    await parlor(variables, 'export', file);
    await parlor(moved, 'import', file);
    expect((await (await start(moved)).api.read(`/v1/games/${game.id}`)).moves).toEqual(game.moves);
  });

  test('stops the service if its Redis stops, and a damaged file is reported in one line', async () => {
    const instance = await start({ PARLOR_DATA_DIR: folder });
    const closed = once(instance.child, 'close');
    const client = new Redis({ path: join(folder, 'redis.sock'), retryStrategy: null }).on('error', () => undefined);
    await client.shutdown().catch(() => client.disconnect());
    expect((await closed)[0]).toBe(1);
    expect(instance.logLines().at(-1)).toMatchObject({ level: 'fatal', msg: expect.stringContaining('redis.log') });

    const files = join(folder, 'appendonlydir');
    writeFileSync(
      join(
        files,
        readdirSync(files).find((name) => name.endsWith('incr.aof'))!,
      ),
      'not a command\r\n',
    );
    expect(await wordOnStore({ PARLOR_DATA_DIR: folder })).toMatch(/^PARLOR_DATA_DIR .*-check-aof.*$/);
  });
});
