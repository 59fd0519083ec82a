import { cancelDue, claimDue, scheduleDue } from '../../src/core/store/due.js';
import { ReadCache } from '../../src/core/store/read-cache.js';
import { eventually } from '../support/processes.js';
import { begin, commit, describeOnBothDrivers, keyOf } from '../support/store.js';

describeOnBothDrivers('a store', (store) => {
  const key = (name: string) => keyOf(store, name);

  describe('in a transaction', () => {
    test('sees its own writes', async () => {
      await commit(store, (tx) => [
        tx.hset(key('h'), 'n', '5'),
        tx.set(key('s'), 'old'),
        tx.setRecord(key('r'), 'one'),
      ]);
      const tx = await begin(store);
      tx.hincrby(key('h'), 'n', 2);
      tx.hset(key('h'), 'n', 'ignored', 'if-absent');
      tx.hset(key('h'), 'none', 'ignored', 'if-present');
      tx.del(key('s'));
      tx.setRecord(key('r'), `${await tx.getRecord(key('r'))} two`);
      tx.setRecord(key('r'), `${await tx.getRecord(key('r'))} three`);
      tx.rank(key('z'), key('stamps'), { id: 'ann', entry: '000000001{}', mode: 'replace', score: 1 });
      const readAll = (reader) =>
        Promise.all([
          ...[reader.hget(key('h'), 'n'), reader.hget(key('h'), 'none'), reader.get(key('s'))],
          ...[reader.getRecord(key('r')), reader.hget(key('stamps'), 'ann')],
        ]);
      const expected = ['7', null, null, 'one two three', '000000001{}'];
      expect(await readAll(tx)).toEqual(expected);
      expect(await tx.commit()).toBeNull();
      expect(await readAll(store)).toEqual(expected);
    });

    test.each([
      ['string', (tx) => tx.get(key('x')), (tx) => tx.set(key('x'), '')],
      ['field', (tx) => tx.hget(key('x'), 'f'), (tx) => tx.hset(key('x'), 'f', '')],
      ['record', (tx) => tx.getRecord(key('x')), (tx) => tx.setRecord(key('x'), '')],
      ['absence', (tx) => tx.requireAbsent(key('x')), (tx) => tx.zadd(key('x'), 'm')],
    ])('writes nothing if a %s that it relied on has changed', async (_, rely, change) => {
      const followUp = jest.fn();
      const done = await commit(store, async (tx) => {
        await rely(tx);
        await commit(store, change);
        tx.set(key('result'), '1');
        tx.afterCommit(followUp);
      });
      expect([done, await store.get(key('result')), followUp.mock.calls]).toEqual([false, null, []]);
    });

    test('writes nothing if a later write would fail', async () => {
      await commit(store, (tx) => tx.set(key('taken'), 'by something else'));
      const attempt = commit(store, (tx) => [tx.set(key('first'), '1'), tx.zadd(key('taken'), 'm')]);
      const beside = commit(store, (tx) => tx.set(key('beside it'), '1'));
      await expect(attempt).rejects.toThrow(/WRONGTYPE .*taken holds a string/);
      expect(await beside).toBe(true);
      expect(await store.get(key('first'))).toBeNull();
    });

    test.each(['100000000000000', '1500.75', '{"moves":[]}', 'ёж 🦔 "\\/\u0000\u2028'])(
      'carries %j as it is',
      async (text) => {
        await commit(store, (tx) => [tx.set(key(text), text), tx.setRecord(key('r'), text), tx.zadd(key('z'), text)]);
        const found = [store.get(key(text)), store.getRecord(key('r')), store.zrangeByLex(key('z'), { count: 2 })];
        expect(await Promise.all(found)).toEqual([text, text, [text]]);
      },
    );

    test('takes thousands of writes and guards', async () => {
      const names = Array.from({ length: 3000 }, (_, index) => key(`k${index}`));
      await commit(store, (tx) => Promise.all(names.map(async (name) => tx.set(name, (await tx.get(name)) ?? name))));
      expect(await store.get(names.at(-1)!)).toBe(names.at(-1));
    });
  });

  test('answers the reads of one tick in one round trip, each with its own fate', async () => {
    await commit(store, (tx) => [
      tx.set(key('seat'), '7'),
      tx.setRecord(key('game:7'), 'text'),
      tx.zadd(key('l'), 'xx7'),
    ]);
    const read = jest.spyOn(store.driver, 'read');
    const cache = new ReadCache(store);
    const found = await Promise.allSettled([
      cache.getRecordNamedBy(key('seat'), key('game:')),
      cache.getRecordsListedIn(key('l'), key('game:'), 2, 5),
      store.zcard(key('seat')),
    ]);
    expect(found).toMatchObject([{ value: 'text' }, { value: ['text'] }, { status: 'rejected' }]);
    expect([await cache.getRecord(key('game:7')), read.mock.calls.length]).toEqual(['text', 1]);
  });

  test('forgets what has expired, and a key made again does not inherit from it', async () => {
    await commit(store, (tx) => {
      tx.set(key('s'), '1', 30);
      tx.hset(key('h'), 'old', '1');
      tx.expireAt(key('h'), tx.now() + 30);
      tx.rename(key('h'), key('moved'));
    });
    await eventually(async () => !(await store.exists(key('s'))) && !(await store.exists(key('moved'))));
    await commit(store, (tx) => tx.hset(key('moved'), 'new', '1'));
    expect([...(await store.hgetall(key('moved')))]).toEqual([['new', '1']]);
  });

  test('tells a reader whom the feed was trimmed past, or who is ahead of it', async () => {
    expect(await store.events(0, 10)).toEqual([]);
    const numbers: number[] = [];
    for (const text of 'abcde') {
      await commit(store, (tx) => tx.appendEvent(text));
      numbers.push(await store.newestEventNumber());
    }
    expect(numbers.map((number) => number - numbers[0])).toEqual([0, 1, 2, 3, 4]);
    expect((await store.events(numbers[1], 10)).map(({ text }) => text)).toEqual(['c', 'd', 'e']);
    expect(await store.events(numbers[4], 10)).toEqual([]);
    for (const after of [0, numbers[0], numbers[4] + 1]) {
      await expect(store.events(after, 10)).rejects.toMatchObject({ code: 'cursor-expired' });
    }
  });

  test('lets a claim on due work lapse, and holds up no other meanwhile', async () => {
    await commit(store, (tx) => {
      scheduleDue(tx, 'game', 'g_1', 2);
      scheduleDue(tx, 'period', 'day:2030', 1);
      scheduleDue(tx, 'seek', 'cancelled', 3);
      scheduleDue(tx, 'game', 'not yet', 1e15);
      cancelDue(tx, 'seek', 'cancelled');
    });
    expect((await claimDue(store, 1)).items).toEqual([{ kind: 'period', id: 'day:2030' }]);
    store.limits.replyMs = 50;
    expect((await claimDue(store, 10)).items).toEqual([{ kind: 'game', id: 'g_1' }]);
    expect(await eventually(async () => (await claimDue(store, 10)).items[0])).toMatchObject({ kind: 'game' });
  });

  test('takes a gap between heartbeats for an outage, while it lasts and afterwards', async () => {
    const from = Date.now() - 60_000;
    const outages = async () => (await claimDue(store, 1)).outages;
    await commit(store, (tx) => tx.set(store.keys.heartbeat, String(from)));
    expect(await outages()).toMatchObject([{ from }]);
    await store.driver.beat(store.keys);
    expect((await outages())[0]).toEqual({ from, to: Number(await store.get(store.keys.heartbeat)) });
  });

  test('announces a topic once it is committed', async () => {
    const heard: string[] = [];
    const subscription = store.driver.subscribe({
      changed: (...words) => heard.push(words.join('/')),
      mayHaveMissed() {},
    });
    await eventually(
      async () => (await commit(store, (tx) => [tx.set(key('s'), ''), tx.announce('any topic')])) && heard[0],
    );
    subscription.close();
    expect(heard[0]).toBe('app/any topic');
  });
});
