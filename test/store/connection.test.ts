import { setTimeout as sleep } from 'node:timers/promises';
import { holdsCommit, type Proxy, startProxy } from '../../scripts/support/proxy.js';
import { COMMAND_TIMEOUT_MS } from '../../src/store/client.js';
import { describeWithRedis } from '../support/needs.js';
import { eventually } from '../support/processes.js';
import { commit, UNAVAILABLE, useRedis, useSpace } from '../support/store.js';

describeWithRedis('the connection', () => {
  const server = useRedis();
  let proxy: Proxy;
  beforeAll(async () => void (proxy = await startProxy(() => server.port)));
  afterAll(() => proxy.close());
  const store = useSpace(() => `redis://127.0.0.1:${proxy.port}`);

  const count = () => commit(store, (tx) => tx.write('INCR', tx.key(store.keys.feedCounter, 'string')));
  const counted = () => eventually(() => store.redis.run((client) => client.get(store.keys.feedCounter)));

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
    const id = await eventually(() => store.redis.client.client('ID'));
    await sleep(COMMAND_TIMEOUT_MS + 1000);
    expect(await store.redis.client.client('ID')).toBe(id);
  });

  test('queues nothing while Redis is down, and comes back by itself', async () => {
    await server.kill();
    await eventually(() => store.redis.client.status !== 'ready');
    const write = store.redis.run((client) => client.set(store.keys.feedCounter, '1'));
    await expect(write).rejects.toMatchObject({
      ...UNAVAILABLE,
      cause: { message: expect.stringMatching(/writeable/) },
    });
    await server.start();
    await eventually(() => store.redis.ping());
    expect(await server.call('GET', store.keys.feedCounter)).toBeNull();
  });

  test('takes too few replicas for a passing failure', async () => {
    await server.call('CONFIG', 'SET', 'min-replicas-to-write', 1);
    await expect(count()).rejects.toMatchObject(UNAVAILABLE);
    await server.call('CONFIG', 'SET', 'min-replicas-to-write', 0);
    expect([await count(), await counted()]).toEqual([true, '1']);
  });

  test('leaves a master that has become a replica, to find the new one', async () => {
    const id = await store.redis.client.client('ID');
    await server.call('REPLICAOF', '127.0.0.1', proxy.port);
    await expect(count()).rejects.toMatchObject(UNAVAILABLE);
    await server.call('REPLICAOF', 'NO', 'ONE');
    expect(await eventually(() => store.redis.client.client('ID'))).not.toBe(id);
  });
});
