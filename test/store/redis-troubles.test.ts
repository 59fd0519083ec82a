import { setTimeout as sleep } from 'node:timers/promises';
import { type Replicated, startReplicated } from '../../scripts/support/replicated.js';
import { between, expectRefusal, X_WINS } from '../support/api.js';
import { describeWithRedis } from '../support/needs.js';
import { startTestParlor } from '../support/parlor.js';
import { eventually } from '../support/processes.js';
import { commit, keyOf, openAppStore, UNAVAILABLE, useRedis, useStore } from '../support/store.js';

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

  test.each(['allkeys-lru', 'volatile-ttl'])('under %s is never brought to evict', async (policy) => {
    const figure = async (name) => Number(new RegExp(`^${name}:(\\d+)`, 'm').exec(await redis.call('INFO'))![1]);
    const [value, keys] = ['x'.repeat(20_000), [] as string[]];
    const next = () => keys[keys.push(keyOf(store, `key${keys.length}`)) - 1];
    const fill = async (add: () => Promise<unknown>) => {
      while (keys.length < 500) await add();
    };
    await redis.call('CONFIG', 'SET', 'maxmemory-policy', policy, 'maxmemory', (await figure('used_memory')) + 2e6);
    try {
      for (const add of [
        () => store.driver.bulk.restore([{ key: next(), expiresAt: 4e12, content: { kind: 'string', value } }]),
        () => commit(store, (tx) => tx.set(next(), value, 60_000)),
      ]) {
        await expect(fill(add)).rejects.toMatchObject(UNAVAILABLE);
      }
      expect([keys.length > 20, await store.get(keys[0])]).toEqual([true, value]);
      expect(await commit(store, (tx) => keys.forEach((key) => tx.del(key)))).toBe(true);
      expect(await commit(store, (tx) => tx.set(keys[0], value))).toBe(true);
      await redis.call('CONFIG', 'SET', 'maxmemory', (await figure('used_memory')) + 300_000);
      await expect(store.driver.beat(store.keys)).rejects.toMatchObject(UNAVAILABLE);
      expect(await figure('evicted_keys')).toBe(0);
    } finally {
      await redis.call('CONFIG', 'SET', 'maxmemory-policy', 'noeviction', 'maxmemory', 0);
    }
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

describeWithRedis('a Redis with a replica', () => {
  let pair: Replicated;
  beforeAll(async () => void (pair = await startReplicated()));
  afterAll(() => pair.stop());

  test.each(['', '1'])(
    'acknowledges no change or retry that the replica lacks, given the setting %j',
    async (count) => {
      const prefix = `parlor${count}:`;
      const variables = { REDIS_URL: pair.master.url, PARLOR_REDIS_REPLICAS: count, PARLOR_KEY_PREFIX: prefix };
      const parlors = [await startTestParlor(variables), await startTestParlor(variables)];
      const create = ({ api }) => api.post('/v1/games', between('ann', 'bob'), { 'Idempotency-Key': 'once' });
      const chat = ({ api }) =>
        api.post('/v1/rooms/hall/input', { eventId: '1', user: { id: 'cat' }, text: '/gomoku' });
      try {
        await parlors[0].api.create(between('eve', 'fay'));
        await pair.cutOffReplica();
        for (const send of [create, chat]) for (const parlor of parlors) expect((await send(parlor)).status).toBe(503);
        expect((await parlors[0].api.get('/readyz')).status).toBe(count ? 503 : 200);
        await pair.reconnectReplica();
        const retried = await eventually(() => create(parlors[1]).then((answer) => answer.status < 300 && answer));
        expect(retried.headers['idempotent-replayed']).toBe('true');
        expect(await pair.replica.call('EXISTS', `${prefix}{default}:game:${retried.body.id}`)).toBe(1);
      } finally {
        await Promise.all(parlors.map((parlor) => parlor.stop()));
      }
    },
  );

  test('goes on alone once the replica has been gone for a while, and so does a promoted replica at once', async () => {
    const open = ({ url }) => openAppStore({ REDIS_URL: url, PARLOR_KEY_PREFIX: 'alone:' });
    const write = (store) => commit(store, (tx) => tx.set(keyOf(store, 'key'), '1'));
    const stores = [await open(pair.master), await open(pair.replica)];
    const mark = keyOf(stores[0], 'replica');
    try {
      await write(stores[0]);
      await pair.replica.call('REPLICAOF', 'NO', 'ONE');
      expect([await pair.replica.call('EXISTS', mark), await write(stores[1])]).toEqual([1, true]);
      await expect(write(stores[0])).rejects.toMatchObject(UNAVAILABLE);
      expect(Math.ceil((await pair.master.call<number>('PTTL', mark)) / 10_000)).toBe(1);
      await pair.master.call('DEL', mark);
      expect(await write(stores[0])).toBe(true);
    } finally {
      await Promise.all(stores.map(({ driver }) => driver.close()));
    }
  });
});
