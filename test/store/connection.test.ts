import { setTimeout as sleep } from 'node:timers/promises';
import { holdsCommit, type Proxy, startProxy } from '../../scripts/support/proxy.js';
import { COMMAND_TIMEOUT_MS } from '../../src/core/store/drivers/redis/client.js';
import type { RedisDriver } from '../../src/core/store/drivers/redis/index.js';
import { describeWithRedis } from '../support/needs.js';
import { eventually } from '../support/processes.js';
import { begin, commit, UNAVAILABLE, useRedis, useStore } from '../support/store.js';

describeWithRedis('the connection', () => {
  const server = useRedis();
  let proxy: Proxy;
  beforeAll(async () => void (proxy = await startProxy(() => server.port)));
  afterAll(() => proxy.close());
  const store = useStore(() => ({ REDIS_URL: `redis://127.0.0.1:${proxy.port}` }));
  const redis = () => (store.driver as RedisDriver).redis;

  const count = () => commit(store, (tx) => tx.hincrby(store.keys.names, 'count', 1));
  const counted = () => eventually(() => store.hget(store.keys.names, 'count'));

  async function loseAnAnswer() {
    proxy.dropsAnswerTo = holdsCommit;
    await expect(count()).rejects.toMatchObject(UNAVAILABLE);
    proxy.dropsAnswerTo = () => false;
  }

  test('does not send a commit again after its answer was lost', async () => {
    await count();
    await loseAnAnswer();
    expect(await counted()).toBe('2');
  });

  test("keeps a new connection past the lost one's socket timeout", async () => {
    await count();
    await loseAnAnswer();
    const id = await eventually(() => redis().client.client('ID'));
    await sleep(COMMAND_TIMEOUT_MS + 1000);
    expect(await redis().client.client('ID')).toBe(id);
  });

  test('queues nothing while Redis is down, and comes back by itself', async () => {
    await server.kill();
    await eventually(() => redis().client.status !== 'ready');
    const write = redis().run((client) => client.set(store.keys.feedCounter, '1'));
    await expect(write).rejects.toMatchObject({
      ...UNAVAILABLE,
      cause: { message: expect.stringMatching(/writeable/) },
    });
    await server.start();
    await eventually(() => redis().ping());
    expect(await server.call('GET', store.keys.feedCounter)).toBeNull();
  });

  test('takes too few replicas for a passing failure', async () => {
    await server.call('CONFIG', 'SET', 'min-replicas-to-write', 1);
    await expect(count()).rejects.toMatchObject(UNAVAILABLE);
    await server.call('CONFIG', 'SET', 'min-replicas-to-write', 0);
    expect([await count(), await counted()]).toEqual([true, '1']);
  });

  test('leaves a master that has become a replica, to find the new one', async () => {
    const id = await redis().client.client('ID');
    await server.call('REPLICAOF', '127.0.0.1', proxy.port);
    await expect(count()).rejects.toMatchObject(UNAVAILABLE);
    await server.call('REPLICAOF', 'NO', 'ONE');
    expect(await eventually(() => redis().client.client('ID'))).not.toBe(id);
  });

  test('runs a commit once after the scripts were flushed', async () => {
    const tx = await begin(store);
    tx.hincrby(store.keys.names, 'count', 1);
    await server.call('SCRIPT', 'FLUSH');
    expect([await tx.commit(), await counted()]).toEqual([null, '1']);
  });

  test('does not let a commit that timed out run when Redis thaws, as a plain command does', async () => {
    await count();
    const tx = await begin(store);
    tx.hincrby(store.keys.names, 'count', 1);
    server.child.kill('SIGSTOP');
    const outcomes = await Promise.allSettled([tx.commit(), redis().run((client) => client.set('plain', '1'))]);
    server.child.kill('SIGCONT');
    expect(outcomes).toMatchObject([{ reason: UNAVAILABLE }, { reason: UNAVAILABLE }]);
    expect([await eventually(() => server.call('GET', 'plain')), await counted()]).toEqual(['1', '1']);
  });

  test('lets a commit stand that cannot be announced', async () => {
    await server.call('ACL', 'SETUSER', 'default', 'resetchannels');
    const done = await commit(store, (tx) => [tx.hset(store.keys.names, 'count', '1'), tx.announce('game')]).finally(
      () => server.call('ACL', 'SETUSER', 'default', 'allchannels'),
    );
    expect([done, await counted()]).toEqual([true, '1']);
  });
});
