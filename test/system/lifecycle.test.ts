import { once } from 'node:events';
import { readdirSync, rmSync } from 'node:fs';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { between, expectRefusal } from '../support/api.js';
import { describeWithRedis } from '../support/needs.js';
import { eventually, listening, scratchFolder } from '../support/processes.js';
import { useRedis } from '../support/store.js';
import {
  expectWoken,
  refusalToStart,
  type Served,
  untilReady,
  untilWaiting,
  useInstances,
  waitForChange,
} from '../support/system.js';

const SECRETS = { key: 'right-key-5f1c', wrongKey: 'wrong-key-9a2e', password: 'redis-password-77b0' };

test('a bad setting stops it with one line that names the setting', async () => {
  const { code, stdout, stderr } = await refusalToStart({ REDIS_URL: `redis://:${SECRETS.password}@127.0.0.1:port` });
  expect({ code, stdout }).toEqual({ code: 1, stdout: '' });
  expect(stderr).toBe('REDIS_URL has a host or port that cannot be read.\n');
});

describeWithRedis("one instance's life", () => {
  const start = useInstances();
  const redis = useRedis(['--user', 'parlor', 'on', `>${SECRETS.password}`, '~*', '&*', '+@all']);
  const url = (password: string) => `redis://parlor:${password}@127.0.0.1:${redis.port}`;
  let instance: Served;
  let dataDir: string;

  // It starts while its Redis is down.
  beforeAll(async () => {
    dataDir = scratchFolder();
    await redis.kill();
    instance = await start({
      REDIS_URL: url(SECRETS.password),
      PARLOR_API_KEYS: `bot:${SECRETS.key}`,
      PARLOR_DATA_DIR: dataDir,
      HOST: '127.0.0.1',
      LOG_LEVEL: 'trace',
    });
  });
  afterAll(() => rmSync(dataDir, { recursive: true }));

  test('with REDIS_URL it waits for that Redis, and starts none of its own', async () => {
    const api = instance.api.as(SECRETS.key);
    expectRefusal(await api.post('/v1/games', between('ann', 'bob')), 503, 'store-unavailable');
    expect(instance.output.stdout).toContain('does not answer yet');
    expect(readdirSync(dataDir)).toEqual([]);
    await redis.start();
    await untilReady(api);
    const { id } = await api.create(between('ann', 'bob'));
    expect(await redis.call('EXISTS', `parlor:{bot}:game:${id}`)).toBe(1);
  });

  test('no key, token or password is logged, even when it is refused', async () => {
    const api = instance.api.as(SECRETS.key);
    const game = await api.create(between('ann', 'bob'));
    const { token } = await api.command(game, 'tokens', { seat: 0 });
    await api.as(token).play(game, 'a1');
    expectRefusal(await api.as(SECRETS.wrongKey).get('/v1/games'), 401, 'unauthorized');
    await instance.api.get(`/v1/games?key=${SECRETS.key}`);
    await api.get(`/v1/games/${SECRETS.key}`, { 'X-Request-Id': 'last' });
    await eventually(() => instance.logLines().some(({ requestId }) => requestId === 'last'));

    const refused = await refusalToStart({ REDIS_URL: url(SECRETS.wrongKey) });
    expect(refused.stderr).toMatch(/^REDIS_URL has a user name or password that Redis refuses.*\n$/);
    const everything = JSON.stringify([instance.output, refused]);
    for (const secret of [...Object.values(SECRETS), token]) expect(everything).not.toContain(secret);
  });

  test('SIGTERM releases those who wait, finishes a request under way, and ends it cleanly', async () => {
    const api = instance.api.as(SECRETS.key);
    const game = await api.create(between('ann', 'bob'));
    const waiter = waitForChange(api, game);
    await untilWaiting(api, 1);
    const headers = { Authorization: `Bearer ${SECRETS.key}`, Expect: '100-continue' };
    const underWay = request(`${instance.url}/v1/games/${game.id}/moves`, { method: 'POST', headers });
    await once(underWay, 'continue');

    const exitCode = instance.stop('SIGTERM');
    expectWoken(await waiter);
    expect((await waiter).body.version).toBe(game.version);
    await expect(listening(Number(new URL(instance.url).port))).rejects.toThrow('ECONNREFUSED');
    const [answer] = await once(underWay.end('{"move":"b2","seat":0}'), 'response');
    expect([answer.statusCode, answer.headers.connection]).toEqual([200, 'close']);
    expect(JSON.parse(await text(answer)).moves).toMatchObject([{ move: 'b2' }]);
    expect(await exitCode).toBe(0);
    expect(instance.output.stderr).toBe('');
  });
});
