import { setTimeout as sleep } from 'node:timers/promises';
import { Metrics } from '../../src/service/metrics.js';
import { Waiters } from '../../src/service/waiters.js';
import { parseRedisUrl } from '../../src/store/address.js';
import { claimDue } from '../../src/store/due.js';
import { planEvents, readEvents } from '../../src/store/feed.js';
import { Keys } from '../../src/store/keys.js';
import { Subscription } from '../../src/store/subscription.js';
import { describeWithRedis } from '../support/needs.js';
import { eventually } from '../support/processes.js';
import { commit, useRedis, useSpace } from '../support/store.js';

test('a change that comes while a waiter reads still wakes it', async () => {
  const waiters = new Waiters(() => ({ close: () => undefined }), new Metrics());
  let version = 0;
  const read = async () => {
    const seen = version++;
    if (seen === 0) waiters.changed('app', 'game');
    return seen;
  };
  const waiting = waiters.until('app', 'game', { seconds: 30 }, read, (seen) => seen > 0);
  expect(await Promise.race([waiting, sleep(0, 'still asleep')])).toBe(1);
});

test("callers' text reaches neither another key nor another slot", () => {
  const keys = new Keys('prefix:', 'app');
  expect(keys.roomSeat('a:b', 'c')).not.toBe(keys.roomSeat('a', 'b:c'));
  expect(keys.room('a:b')).not.toBe(keys.room('a%3Ab'));
  expect(keys.stats('{other}')).toMatch(/^prefix:\{app\}/);
  expect(keys.channel).toMatch(/^prefix:/);
});

describeWithRedis('on Redis', () => {
  const server = useRedis();
  const store = useSpace(() => server.url);

  describe('the subscription', () => {
    let subscription: Subscription;
    let heard: string[];
    const subscribers = async () => (await server.call<[string, number]>('PUBSUB', 'NUMSUB', store.keys.channel))[1];

    beforeEach(async () => {
      heard = [];
      subscription = new Subscription(parseRedisUrl(server.url), store.keys.channel, {
        changed: (app, id) => heard.push(`${app}/${id}`),
        mayHaveMissed: () => heard.push('look again'),
      });
      await eventually(async () => heard.length > 0 && (await subscribers()) === 1);
      heard = [];
    });
    afterEach(() => subscription.close());

    test('says to look again after a reconnection, and hears changes once more', async () => {
      await server.call('CLIENT', 'KILL', 'TYPE', 'pubsub');
      await eventually(async () => heard.includes('look again') && (await subscribers()) === 1);
      await commit(store, (tx) => tx.announce('game'));
      expect(await eventually(() => heard.find((word) => word !== 'look again'))).toBe('app/game');
    });

    test('notices a Redis that has gone silent', async () => {
      server.child.kill('SIGSTOP');
      const word = await eventually(() => heard[0]).finally(() => server.child.kill('SIGCONT'));
      expect(word).toBe('look again');
    });
  });

  test('a feed that was trimmed past a cursor says so', async () => {
    const step: any = { game: { id: 'game', version: 1, setup: { room: null } }, events: [{ type: 'game.moved' }] };
    for (let count = 0; count < 5; count++) await commit(store, (tx) => planEvents(tx, step, false));
    expect((await readEvents(store, 2, 10)).map(({ id }) => id)).toEqual(['3', '4', '5']);
    expect(await readEvents(store, 5, 10)).toEqual([]);
    await expect(readEvents(store, 1, 10)).rejects.toMatchObject({ code: 'cursor-expired' });
  });

  test('a claim on due games lapses, and holds up no others meanwhile', async () => {
    await server.call('ZADD', store.keys.due, 1, 'broken', 2, 'next', 1e15, 'not yet');
    expect((await claimDue(store, 1)).ids).toEqual(['broken']);
    const brief = { ...store, limits: { ...store.limits, replyMs: 50 } };
    expect((await claimDue(brief, 10)).ids).toEqual(['next']);
    expect(await eventually(async () => (await claimDue(store, 10)).ids.join())).toBe('next');
  });

  test('a gap between heartbeats is an outage', async () => {
    const from = Date.now() - 60_000;
    await server.call('SET', store.keys.heartbeat, from);
    await server.call('ZADD', store.keys.due, 1, 'game');
    const { outages } = await claimDue(store, 1);
    expect(outages).toEqual([{ from, to: Number(await server.call('GET', store.keys.heartbeat)) }]);
  });
});
