import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis } from 'ioredis';
import { type Proxy, startProxy } from '../../scripts/support/proxy.js';
import { startReplicated } from '../../scripts/support/replicated.js';
import { between, expectRefusal } from '../support/api.js';
import { describeWithRedis } from '../support/needs.js';
import { startTestParlor, type TestParlor } from '../support/parlor.js';
import { eventually, type RedisProcess, redisProgram, startRedis } from '../support/processes.js';
import { expectFullService, untilReady, wordOnStore } from '../support/system.js';

const PASSWORD = 'for-the-sentinel';

describeWithRedis('Redis under Sentinel', () => {
  let master: RedisProcess, replica: RedisProcess, sentinel: RedisProcess;
  let proxy: Proxy;
  let parlor: TestParlor | undefined;
  const url = (name = 'main') => `redis+sentinel://127.0.0.1:${proxy.port}/${name}`;

  beforeAll(async () => {
    ({ master, replica } = await startReplicated());
    const config = [
      `sentinel monitor main 127.0.0.1 ${master.port} 1`,
      'sentinel down-after-milliseconds main 3000',
      'sentinel failover-timeout main 5000',
      `requirepass ${PASSWORD}`,
    ];
    sentinel = await startRedis(['--sentinel'], redisProgram, config.join('\n'));
    proxy = await startProxy(() => sentinel.port);
  });
  afterAll(async () => {
    await parlor?.stop();
    proxy?.close();
    await Promise.all([sentinel, master, replica].map((redis) => redis?.stop()));
    // For each cut connection to a sentinel, ioredis holds the process open with a timer of 2 s.
    await sleep(2000);
  });

  test('a start that has it wrong is told how', async () => {
    expect(await wordOnStore({ REDIS_URL: url() })).toMatch(/^PARLOR_SENTINEL_PASSWORD is missing or wrong/);
    expect(await wordOnStore({ REDIS_URL: url('other'), PARLOR_SENTINEL_PASSWORD: PASSWORD })).toMatch(
      /^REDIS_URL names a master that the sentinels do not know/,
    );
    expect(await wordOnStore({ REDIS_URL: `redis://:${PASSWORD}@127.0.0.1:${sentinel.port}` })).toMatch(
      /^REDIS_URL is a sentinel/,
    );
    expect(await wordOnStore({ REDIS_URL: replica.url })).toContain('is a replica');
  });

  test('a game goes on through a failover, and so does waiting', async () => {
    parlor = await startTestParlor({ REDIS_URL: url(), PARLOR_SENTINEL_PASSWORD: PASSWORD });
    const { api, settings } = parlor;
    await expectFullService(api);
    const game = await api.play(await api.create(between('cat', 'dan', { ranked: false })), 'a1 a2');
    // Replication is asynchronous: what the replica has yet to receive is lost with its master.
    await master.call('SET', 'mark', 'passed');
    await eventually(() => replica.call('GET', 'mark'));

    const move = () => api.attempt(game, 'moves', { move: 'b1', seat: 0 }, { 'Idempotency-Key': 'across' });
    const watcher = new Redis({ host: '127.0.0.1', port: sentinel.port, password: PASSWORD });
    try {
      await watcher.subscribe('+switch-master');
      // The hardest order: the news of the switch comes while the service is still asking where the master is.
      proxy.dropsAnswerTo = (sent) => sent.includes('get-master-addr-by-name');
      const switched = once(watcher, 'message');
      await master.kill();
      expectRefusal(await move(), 503, 'store-unavailable');
      await switched;
      proxy.dropsAnswerTo = () => false;
    } finally {
      watcher.disconnect();
    }
    await untilReady(api);
    expect((await api.play((await move()).body, 'b2 c1')).moves).toHaveLength(5);

    await expectFullService(api, ['eve', 'fay']);
    expect(await eventually(async () => (await replica.call<string[]>('PUBSUB', 'CHANNELS', '*changes'))[0])).toBe(
      `${settings.keyPrefix}changes`,
    );
  }, 90_000);
});
