import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { DOCUMENTED_ACL, DOCUMENTED_LOGIN } from '../support/acl.js';
import { between, expectRefusal } from '../support/api.js';
import { hasOpenssl, makeCertificate } from '../support/certificates.js';
import { describeIf, describeWithRedis } from '../support/needs.js';
import { startTestParlor } from '../support/parlor.js';
import {
  eventually,
  freePort,
  type RedisProcess,
  redisProgram,
  scratchFolder,
  startRedis,
} from '../support/processes.js';
import { UNAVAILABLE, useRedis } from '../support/store.js';
import { expectFullService, openLoggedStore, wordOnStore } from '../support/system.js';

async function withParlor(variables: Record<string, string>, use: (api) => Promise<unknown>) {
  const parlor = await startTestParlor(variables);
  await use(parlor.api).finally(parlor.stop);
}

describeWithRedis('a Redis of the operator', () => {
  const redis = useRedis(['--unixsocket', 'redis.sock', '--user', 'mute', 'on', '>x', '~*', '+@all']);
  const urlAs = (login: string, rest = '') => `redis://${login}@127.0.0.1:${redis.port}${rest}`;
  beforeAll(() => redis.call('ACL', 'SETUSER', ...DOCUMENTED_ACL));

  test('serves everything to the ACL user of the manual', async () => {
    // An outage to record, which takes commands of its own.
    await redis.call('SET', 'parlor:{default}:heartbeat', 1);
    await withParlor({ REDIS_URL: urlAs(DOCUMENTED_LOGIN), PARLOR_KEY_PREFIX: 'parlor:' }, expectFullService);
    expect(await redis.call('ACL', 'LOG')).toEqual([]);
    expect(await redis.call('LLEN', 'parlor:{default}:outages')).toBeGreaterThan(0);
  });

  test.each([
    ['-xadd', 'may not run XADD'],
    ['-rename', 'may not run RENAME'],
    ['-eval', 'may not run scripts'],
    ['-zcount', 'may not run ZCOUNT'],
    ['-time', 'may not run TIME'],
    ['-evalsha', 'may not run scripts'],
    ['resetkeys', 'may not run scripts on parlor:{default}:due'],
    ['resetchannels', 'may not run PUBLISH on parlor:changes'],
    ['-select', 'has a database number that Redis refuses'],
    ['off', 'has a user name or password that Redis refuses'],
  ])('stops a start by a user with %s', async (lack, words) => {
    await redis.call('ACL', 'SETUSER', 'lacking', 'reset', ...DOCUMENTED_ACL.slice(1), lack);
    const word = await wordOnStore({ REDIS_URL: urlAs('lacking:PASSWORD', '/1') });
    expect(word).toMatch(/^REDIS_URL .*$/);
    expect(word).toContain(words);
  });

  test('that comes late and proves unfit is not used', async () => {
    await redis.kill();
    const unfit = await Promise.all(
      [urlAs('mute:x'), `${redis.url}/99`].map((url) => openLoggedStore({ REDIS_URL: url })),
    );
    try {
      await redis.start();
      await eventually(() => unfit[0].said().includes('may not run PUBLISH'));
      await eventually(async () => (await redis.call('INFO', 'commandstats')).includes('cmdstat_select'));
      for (const store of unfit) await expect(store.ping()).rejects.toMatchObject(UNAVAILABLE);
    } finally {
      await Promise.all(unfit.map((store) => store.close()));
    }
  });

  test('keeps two prefixes apart, and nothing outside them or their database', async () => {
    const under = (prefix: string) => ({ REDIS_URL: `${redis.url}/2`, PARLOR_KEY_PREFIX: prefix });
    await withParlor(under('one:'), (one) =>
      withParlor(under('two:'), async (two) => {
        const game = await one.create(between('ann', 'bob'));
        expectRefusal(await two.get(`/v1/games/${game.id}`), 404, 'not-found');
        await expectFullService(two);
        expect((await one.read(`/v1/games/${game.id}`)).status).toBe('active');
        expect(await redis.call('PUBSUB', 'CHANNELS')).toEqual(['two:changes']);
      }),
    );
    const store = await openLoggedStore(under('three:'));
    const keys = await store.redis.client.keys('*').finally(store.close);
    expect(new Set(keys.map((key) => key.split('}')[0]))).toEqual(
      new Set(['one:{default', 'two:{default', 'three:{default']),
    );
    expect((await redis.call('INFO', 'keyspace')).match(/^db\d+/gm)).toEqual(['db2']);
  });

  test('is reached on a unix socket', async () => {
    const path = join(redis.folder, 'redis.sock');
    expect(await wordOnStore({ REDIS_URL: `unix://${path}` })).toContain(`Data is kept in the Redis at ${path}`);
  });

  test.each([
    ['allkeys-lru', [expect.stringContaining('allkeys-lru, so changes stop')]],
    ['volatile-lru', [expect.stringContaining('volatile-lru, so changes stop')]],
    ['noeviction', []],
  ])('with the eviction policy %s is warned of if need be', async (policy, warnings) => {
    await redis.call('CONFIG', 'SET', 'maxmemory-policy', policy, 'maxmemory', '1gb');
    const [first, ...rest] = (await wordOnStore({ REDIS_URL: redis.url })).split('\n');
    expect(first).toContain('has no append-only file');
    expect(rest).toEqual(warnings);
  });

  test('is not taken for a cluster', async () => {
    expect(await wordOnStore({ REDIS_URL: `redis+cluster://127.0.0.1:${redis.port}` })).toMatch(/is not a cluster/);
  });
});

describeIf(redisProgram && hasOpenssl, 'a real Redis and openssl')('a Redis with TLS and a password', () => {
  let folder: string, caFile: string, port: number, redis: RedisProcess;
  const url = (host: string, login = ':p%40ss@') => `rediss://${login}${host}:${port}`;

  beforeAll(async () => {
    [folder, port] = [scratchFolder(), await freePort()];
    const { file, redisArgs } = makeCertificate(folder);
    caFile = file;
    redis = await startRedis([...redisArgs, '--tls-port', String(port), '--requirepass', 'p@ss']);
  });
  afterAll(async () => {
    await redis.stop();
    rmSync(folder, { recursive: true });
  });

  test('serves everything, given its CA file', async () => {
    expect.hasAssertions();
    await withParlor({ REDIS_URL: url('localhost'), PARLOR_REDIS_CA_FILE: caFile }, expectFullService);
  });

  test('is reached unchecked only by an explicit setting, which is warned of', async () => {
    const word = await wordOnStore({ REDIS_URL: url('127.0.0.1', 'p%40ss@'), PARLOR_REDIS_TLS_VERIFY: 'false' });
    expect(word).toMatch(/^Data is kept.*certificate is not checked/s);
  });

  test('stops a start that cannot trust it or get in', async () => {
    const trusting = (REDIS_URL: string) => wordOnStore({ REDIS_URL, PARLOR_REDIS_CA_FILE: caFile });
    expect(await wordOnStore({ REDIS_URL: url('localhost') })).toMatch(/not trusted.*PARLOR_REDIS_CA_FILE/);
    expect(await trusting(url('127.0.0.1'))).toMatch(/^REDIS_URL names a host that the certificate is not for/);
    for (const login of ['', ':wrong@'])
      expect(await trusting(url('localhost', login))).toMatch(/^REDIS_URL .*password/);
  });
});

describeWithRedis('a Redis with scripts disabled', () => {
  const redis = useRedis(['--rename-command', 'EVAL', '', '--rename-command', 'EVALSHA', '']);

  test('stops the start with one line', async () => {
    expect(await wordOnStore({ REDIS_URL: redis.url })).toMatch(/^REDIS_URL .* does not run Lua scripts .*EVALSHA\.$/);
  });

  test('that comes late is never ready', async () => {
    await redis.kill();
    const store = await openLoggedStore({ REDIS_URL: redis.url }, { isGated: false });
    const firstPing = new Promise((resolve) => store.redis.client.once('ready', () => resolve(store.ping())));
    firstPing.catch(() => undefined);
    await redis.start();
    await expect(firstPing).rejects.toMatchObject(UNAVAILABLE);
    await eventually(() => store.said().includes('does not run Lua scripts')).finally(store.close);
  });
});
