import { rmSync } from 'node:fs';
import { type RedisCluster, startCluster } from '../../scripts/support/cluster.js';
import { mastersOf } from '../../src/core/store/drivers/redis/client.js';
import { DOCUMENTED_ACL, DOCUMENTED_LOGIN } from '../support/acl.js';
import { between, expectRefusal } from '../support/api.js';
import { hasOpenssl, makeCertificate } from '../support/certificates.js';
import { describeIf, describeWithRedis } from '../support/needs.js';
import { startTestParlor, type TestParlor } from '../support/parlor.js';
import { eventually, freePort, redisProgram, scratchFolder, startRedis } from '../support/processes.js';
import {
  expectFullService,
  expectWoken,
  openLoggedStore,
  servedInMs,
  untilReady,
  untilWaiting,
  waitForChange,
  wordOnStore,
} from '../support/system.js';

/** Their hash tags fall on the first, second and third shard. */
const APPS = ['b', 'c', 'a'];

describeWithRedis('a three-node cluster', () => {
  let cluster: RedisCluster;
  let parlor: TestParlor;
  const onShard = (index: number) => parlor.api.as(`key-${APPS[index]}`);
  const subscribedShard = async () => {
    const channels = await Promise.all(cluster.nodes.map((node) => node.call<string[]>('PUBSUB', 'CHANNELS')));
    return channels.findIndex((names) => names.length > 0);
  };

  beforeAll(async () => {
    cluster = await startCluster(['--appendonly', 'yes', '--user', ...DOCUMENTED_ACL]);
    parlor = await startTestParlor({
      REDIS_URL: cluster.url.replace('//', `//${DOCUMENTED_LOGIN}@`),
      PARLOR_KEY_PREFIX: 'parlor:',
      PARLOR_API_KEYS: APPS.map((app) => `${app}:key-${app}`).join(),
      HOST: '127.0.0.1',
    });
  });
  afterAll(async () => {
    await parlor?.stop();
    await cluster?.stop();
  });

  test("serves everything from the first request, each app's keys on one shard", async () => {
    const firsts = await Promise.all([0, 0, 1, 1, 2, 2].map((shard) => onShard(shard).get('/v1/games')));
    expect(firsts.map(({ status }) => status)).toEqual(Array(6).fill(200));
    for (const [shard, node] of cluster.nodes.entries()) {
      await expectFullService(onShard(shard));
      const tags = (await node.call<string[]>('KEYS', '*')).map((key) => /\{(.*?)\}/.exec(key)![1]);
      expect(new Set(tags)).toEqual(new Set([APPS[shard]]));
    }
  });

  test('is not taken for a single Redis', async () => {
    expect(await wordOnStore({ REDIS_URL: cluster.nodes[0].url })).toMatch(/^REDIS_URL is a cluster node/);
  });

  test('wakes a waiter although the node that it listens on is frozen', async () => {
    const listened = await subscribedShard();
    const api = onShard((listened + 1) % 3);
    const game = await api.create(between('cat', 'dan'));
    const waiter = waitForChange(api, game);
    await untilWaiting(api, 1);
    cluster.nodes[listened].child.kill('SIGSTOP');
    try {
      await api.play(game, 'a1');
      expectWoken(await waiter);
      const frozen = await api.get('/readyz');
      expectRefusal(frozen, 503, 'store-unavailable');
      expect(servedInMs(frozen)).toBeLessThan(3000);
      // The next node that the URL names.
      await eventually(async () => (await cluster.nodes[(listened + 1) % 3].call('PUBSUB', 'CHANNELS')).length > 0);
    } finally {
      cluster.nodes[listened].child.kill('SIGCONT');
    }
    await cluster.healthy();
  });

  test('follows an app to another shard, and refuses its changes while it is half way', async () => {
    await untilReady(parlor.api);
    const [api, from, to] = [onShard(0), cluster.nodes[0], cluster.nodes[1]];
    const game = await api.create(between('gus', 'hal'));
    const [slot, fromId, toId] = await Promise.all([
      from.call('CLUSTER', 'KEYSLOT', APPS[0]),
      from.call('CLUSTER', 'MYID'),
      to.call('CLUSTER', 'MYID'),
    ]);
    const migrate = (keys: string[]) => from.call('MIGRATE', '127.0.0.1', to.port, '', 0, 20_000, 'KEYS', ...keys);
    await to.call('CLUSTER', 'SETSLOT', slot, 'IMPORTING', fromId);
    await from.call('CLUSTER', 'SETSLOT', slot, 'MIGRATING', toId);
    await migrate([`parlor:{${APPS[0]}}:game:${game.id}`]);
    expectRefusal(await api.attempt(game, 'moves', { move: 'b2', seat: 0 }), 503, 'store-unavailable');

    await migrate(await from.call<string[]>('CLUSTER', 'GETKEYSINSLOT', slot, 1000));
    for (const node of [to, from, cluster.nodes[2]]) await node.call('CLUSTER', 'SETSLOT', slot, 'NODE', toId);
    expect((await api.play(game, 'a1')).moves).toMatchObject([{ move: 'a1' }]);
  });

  test('with a dead shard is not ready, and is whole again when that returns', async () => {
    await untilReady(parlor.api);
    const game = await onShard(2).create(between('eve', 'fay'));
    await cluster.nodes[2].kill();
    for (let probe = 0; probe < 5; probe++) expectRefusal(await parlor.api.get('/readyz'), 503, 'store-unavailable');
    expectRefusal(await onShard(2).get(`/v1/games/${game.id}`), 503, 'store-unavailable');
    expect((await onShard(0).get('/v1/games')).status).toBe(200);

    await cluster.nodes[2].start();
    await cluster.healthy();
    await untilReady(parlor.api);
    expect((await onShard(2).play(game, 'a1')).moves).toHaveLength(1);
  });
});

describeIf(redisProgram && hasOpenssl, 'a real Redis and openssl')('a cluster with TLS', () => {
  test('is trusted by the name in the URL, although its nodes go by their addresses', async () => {
    const [folder, port, busPort] = [scratchFolder(), await freePort(), await freePort()];
    const { file, redisArgs } = makeCertificate(folder);
    const settings = `--tls-port ${port} --tls-cluster yes --cluster-enabled yes --cluster-port ${busPort}`;
    const node = await startRedis([...redisArgs, ...settings.split(' '), '--cluster-announce-ip', '127.0.0.1']);
    try {
      await node.call('CLUSTER', 'ADDSLOTSRANGE', 0, 16_383);
      await eventually(async () => (await node.call('CLUSTER', 'INFO')).includes('cluster_state:ok'));
      const REDIS_URL = `rediss+cluster://localhost:${port}`;
      expect(await wordOnStore({ REDIS_URL })).toMatch(/^REDIS_URL leads to a certificate that is not trusted/);
      const store = await openLoggedStore({ REDIS_URL, PARLOR_REDIS_CA_FILE: file });
      const hosts = mastersOf(store.redis.client).map(({ options }) => options.host);
      expect([await store.redis.ping().finally(store.close), hosts]).toEqual([['PONG'], ['127.0.0.1']]);
    } finally {
      await node.stop();
      rmSync(folder, { recursive: true });
    }
  });
});

describeWithRedis('a cluster in which one master has a replica', () => {
  test("holds back only that master's changes while the replica is frozen", async () => {
    const cluster = await startCluster(['--repl-diskless-sync-delay', '0']);
    const [master] = cluster.nodes;
    const replica = await startRedis(['--replicaof', '127.0.0.1', String(master.port)]);
    // These two hash to the first master and the last.
    const parlor = await startTestParlor({ REDIS_URL: cluster.url, PARLOR_API_KEYS: 'b:key-of-b,a:key-of-a' });
    const create = async (app) =>
      (await parlor.api.as(`key-of-${app}`).post('/v1/games', between('ann', 'bob'))).status;
    try {
      await eventually(async () => (await master.call('INFO', 'replication')).includes('state=online'));
      await eventually(async () => (await create('b')) === 201);
      replica.child.kill('SIGSTOP');
      expect([await create('a'), await create('b')]).toEqual([201, 503]);
    } finally {
      replica.child.kill('SIGCONT');
      await parlor.stop();
      await Promise.all([replica.stop(), cluster.stop()]);
    }
  });
});
