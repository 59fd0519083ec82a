import { setTimeout as sleep } from 'node:timers/promises';
import { type Replicated, startReplicated } from '../../scripts/support/replicated.js';
import { between, expectRefusal, X_WINS } from '../support/api.js';
import { describeWithRedis } from '../support/needs.js';
import { startTestParlor } from '../support/parlor.js';
import { eventually } from '../support/processes.js';
import { commit, keyOf, UNAVAILABLE, useRedis, useStore } from '../support/store.js';

describeWithRedis('a Redis', () => {
  const redis = useRedis();
  const store = useStore(() => ({ REDIS_URL: redis.url }));

  async function append(texts: string) {
    for (const text of texts) await eventually(() => commit(store, (tx) => tx.appendEvent(text)));
    return store.newestEventNumber();
  }

  async function whileFull(work: () => Promise<unknown>) {
    await redis.call('CONFIG', 'SET', 'maxmemory', 1);
    await work().finally(() => redis.call('CONFIG', 'SET', 'maxmemory', 0));
  }

  test('that goes back to a snapshot tells only the readers who saw what was lost', async () => {
    store.limits.feedLength = 100;
    const kept = await append('ab');
    await redis.call('SAVE');
    const lost = await append('c');
    await redis.kill();
    await redis.start();
    await append('xyz');
    await expect(store.events(lost, 10)).rejects.toMatchObject({ code: 'cursor-expired' });
    const events = await store.events(kept, 10);
    expect(events.map(({ text }) => text)).toEqual(['x', 'y', 'z']);
    expect(events[0].number).toBeGreaterThan(lost);
  });

  test('that loses everything gives no number out again', async () => {
    const lost = await append('a');
    await redis.call('FLUSHALL');
    await append('xyz');
    await expect(store.events(lost, 10)).rejects.toMatchObject({ code: 'cursor-expired' });
  });

  test('that is full refuses a commit whole, and stops clocks, but can be read and erased from', async () => {
    const [old, fresh] = [keyOf(store, 'old'), keyOf(store, 'fresh')];
    await commit(store, (tx) => tx.set(old, '1'));
    await whileFull(async () => {
      // Once a script with no flags line has deleted something, Redis lets it write what it likes.
      await expect(commit(store, (tx) => [tx.del(old), tx.set(fresh, '1')])).rejects.toMatchObject(UNAVAILABLE);
      await expect(store.driver.beat(store.keys)).rejects.toMatchObject(UNAVAILABLE);
      expect([await store.get(old), await store.get(fresh)]).toEqual(['1', null]);
      expect(await commit(store, (tx) => [tx.set(fresh, '1'), tx.del(old), tx.markAsRemoval()])).toBe(true);
    });
  });

  test('that is full still has its expired games removed', async () => {
    const parlor = await startTestParlor({ REDIS_URL: redis.url, PARLOR_RETENTION_DAYS: '0.00003' });
    const { api } = parlor;
    const game = await api.play(await api.create(between('ann', 'bob')), X_WINS);
    await whileFull(async () => {
      expectRefusal(await api.post('/v1/games', between('ann', 'bob')), 503, 'store-unavailable');
      await eventually(async () => (await api.get(`/v1/games/${game.id}`)).status === 404);
    }).finally(parlor.stop);
  });

  test('has its listeners look again after a reconnection, and when it has gone silent', async () => {
    let looks = 0;
    const subscription = store.driver.subscribe({ changed() {}, mayHaveMissed: () => looks++ });
    const isSubscribed = async () => (await redis.call<[string, number]>('PUBSUB', 'NUMSUB', store.keys.channel))[1];
    for (const harm of [() => redis.call('CLIENT', 'KILL', 'TYPE', 'pubsub'), () => redis.child.kill('SIGSTOP')]) {
      await eventually(isSubscribed);
      await sleep(50);
      looks = 0;
      await harm();
      expect(await eventually(() => looks).finally(() => redis.child.kill('SIGCONT'))).toBeGreaterThan(0);
    }
    subscription.close();
  });
});

describeWithRedis('with PARLOR_REDIS_REPLICAS', () => {
  let pair: Replicated;
  beforeAll(async () => void (pair = await startReplicated()));
  afterAll(() => pair.stop());

  test('neither a change nor its retry, through any instance, is acknowledged until the replica has it', async () => {
    const variables = { REDIS_URL: pair.master.url, PARLOR_REDIS_REPLICAS: '1', PARLOR_KEY_PREFIX: 'parlor:' };
    const parlors = [await startTestParlor(variables), await startTestParlor(variables)];
    const create = ({ api }) => api.post('/v1/games', between('ann', 'bob'), { 'Idempotency-Key': 'once' });
    const chat = ({ api }) => api.post('/v1/rooms/hall/input', { eventId: '1', user: { id: 'cat' }, text: '/gomoku' });
    try {
      await pair.cutOffReplica();
      for (const send of [create, chat]) for (const parlor of parlors) expect((await send(parlor)).status).toBe(503);
      expect((await parlors[0].api.get('/readyz')).status).toBe(503);
      await pair.reconnectReplica();
      const retried = await eventually(() => create(parlors[1]).then((answer) => answer.status < 300 && answer));
      expect(retried.headers['idempotent-replayed']).toBe('true');
      expect(await pair.replica.call('EXISTS', `parlor:{default}:game:${retried.body.id}`)).toBe(1);
    } finally {
      await Promise.all(parlors.map((parlor) => parlor.stop()));
    }
  });
});
