import { once } from 'node:events';
import { existsSync, readdirSync, realpathSync, rmSync, unlinkSync, writeFileSync } from 'node:fs';
import { Server } from 'node:net';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { copyService } from '../../scripts/faults/copy.js';
import { startEmbeddedRedis, startInProcessRedis } from '../../src/store/embedded.js';
import { between, X_WINS } from '../support/api.js';
import { describeWithRedis } from '../support/needs.js';
import { eventually, scratchFolder } from '../support/processes.js';
import { expectFullService, refusalToStart, useInstances, waitForChange, wordOnStore } from '../support/system.js';

const start = useInstances();
let folder: string;
const folders: string[] = [];
beforeEach(() => void folders.push((folder = realpathSync(scratchFolder()))));
afterAll(() => folders.forEach((each) => rmSync(each, { recursive: true, force: true, maxRetries: 5 })));

const linesOnData = (instance) => instance.logLines().filter(({ msg }) => msg.startsWith('Data is kept'));

async function withClient<T>(options, use: (client: Redis) => Promise<T>): Promise<T> {
  const client = new Redis({ ...options, retryStrategy: null, enableReadyCheck: false }).on('error', () => undefined);
  return use(client).finally(() => client.disconnect());
}

describeWithRedis('with no REDIS_URL and a redis-server on the PATH', () => {
  test('one service keeps its data in the folder, through SIGKILL, and stops if its Redis does', async () => {
    const [variables, path] = [{ PARLOR_DATA_DIR: folder }, join(folder, 'redis.sock')];
    const first = await start(variables);
    expect(linesOnData(first)).toMatchObject([{ msg: `Data is kept in ${folder} and outlives a restart.` }]);
    const game = await first.api.play(await first.api.create(between('ann', 'bob')), X_WINS);

    const { code, stderr } = await refusalToStart(variables);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^PARLOR_DATA_DIR .* in use by another Parlor.*\n$/)]);

    expect(existsSync(path)).toBe(true);
    await first.stop('SIGKILL');
    // Redis removes its socket as it shuts down.
    await eventually(() => !existsSync(path));

    const second = await start(variables);
    expect((await second.api.read(`/v1/games/${game.id}`)).moves).toEqual(game.moves);
    expect((await second.api.read('/v1/leaderboards/tic-tac-toe')).entries).toMatchObject([{ playerId: 'ann' }]);

    const closed = once(second.child, 'close');
    await withClient({ path }, (client) => client.shutdown()).catch(() => undefined);
    expect((await closed)[0]).toBe(1);
    expect(second.logLines().at(-1)).toMatchObject({ level: 'fatal', msg: expect.stringContaining('redis.log') });
  });

  test('a folder with a long name, spaces and quotes will do', async () => {
    const dataDir = join(folder, `Ann's "games" $HOME ${'я'.repeat(60)}`);
    for (const visits of [1, 2]) {
      const redis = await startEmbeddedRedis(dataDir, () => undefined);
      const counted = await withClient(redis.address, (client) => client.incr('visits')).finally(redis.stop);
      expect(counted).toBe(visits);
    }
  });

  test('a damaged file is reported in one line', async () => {
    await (await startEmbeddedRedis(folder, () => undefined)).stop();
    const files = join(folder, 'appendonlydir');
    const file = readdirSync(files).find((name) => name.endsWith('incr.aof'))!;
    writeFileSync(join(files, file), 'not a command\r\n');
    expect(await wordOnStore({ PARLOR_DATA_DIR: folder })).toMatch(/^PARLOR_DATA_DIR .*-check-aof.*$/);
  });
});

describe('with no REDIS_URL and no redis-server', () => {
  test('it warns that data will be lost, and does everything', async () => {
    const instance = await start({ PATH: folder, PARLOR_DATA_DIR: folder });
    const { api } = instance;
    expect(linesOnData(instance)).toMatchObject([{ level: 'warn', msg: expect.stringMatching(/lost.*redis-server/) }]);
    const onTheClock = await api.create(between('cat', 'dan', { clock: { perMoveSeconds: 5 } }));
    expect((await waitForChange(api, onTheClock)).body.result).toEqual({ winner: null, reason: 'aborted' });
    await expectFullService(api);

    expect(await instance.stop()).toBe(0);
    expect(instance.logLines().filter(({ level }) => level === 'error')).toEqual([]);
    expect(readdirSync(folder)).toEqual([]);
  });

  test('without the in-process Redis too, as in the container, it stops and asks for one', async () => {
    const main = copyService(folder);
    unlinkSync(join(folder, 'node_modules/js-redis-server'));
    const { code, stdout, stderr } = await refusalToStart({ PATH: folder }, main);
    expect([code, stdout, stderr]).toEqual([1, '', expect.stringMatching(/^REDIS_URL must be set.*\n$/)]);
  });

  test('its store listens on loopback only, and wants a password', async () => {
    const listen = jest.spyOn(Server.prototype, 'listen');
    const { address, stop } = await startInProcessRedis();
    try {
      expect(listen.mock.contexts.map((server) => server.address())).toMatchObject([{ address: '127.0.0.1' }]);
      await expect(withClient((address as any).node, (client) => client.get('key'))).rejects.toThrow('NOAUTH');
    } finally {
      listen.mockRestore();
      await stop();
    }
  });
});
