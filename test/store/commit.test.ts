import { holdRating, planRank } from '../../src/store/leaderboards.js';
import { load } from '../../src/store/games.js';
import { planReceipt } from '../../src/store/receipts.js';
import { describeWithRedis } from '../support/needs.js';
import { commit, newPlan, UNAVAILABLE, useRedis, useSpace } from '../support/store.js';

describeWithRedis('a commit', () => {
  const server = useRedis();
  const store = useSpace(() => server.url);
  const set = (tx, name: string, value = '1') => tx.write('SET', tx.key(store.keys.room(name), 'string'), value);
  const stored = (name: string) => server.call('GET', store.keys.room(name));

  test('writes nothing if a later write would fail', async () => {
    await server.call('SET', store.keys.due, 'written by something else');
    const attempt = commit(store, (tx) => {
      set(tx, 'first');
      tx.write('ZADD', tx.key(store.keys.due, 'zset'), '1', 'game');
    });
    await expect(attempt).rejects.toThrow(/WRONGTYPE .*due holds a string/);
    expect(await stored('first')).toBeNull();
  });

  test('stands even if it cannot be announced', async () => {
    await server.call('ACL', 'SETUSER', 'default', 'resetchannels');
    const done = await commit(store, (tx) => [set(tx, 'first'), tx.announce('game')]).finally(() =>
      server.call('ACL', 'SETUSER', 'default', 'allchannels'),
    );
    expect([done, await stored('first')]).toEqual([true, '1']);
  });

  test('is refused whole by a full Redis, which can still be read and erased from', async () => {
    await commit(store, (tx) => set(tx, 'old'));
    const remove = (tx) => tx.write('DEL', tx.key(store.keys.room('old'), 'string'));
    await server.call('CONFIG', 'SET', 'maxmemory', 1);
    try {
      // Once a script with no flags line has deleted something, Redis lets it write what it likes.
      await expect(commit(store, (tx) => [remove(tx), set(tx, 'new')])).rejects.toMatchObject(UNAVAILABLE);
      expect([await stored('old'), await stored('new')]).toEqual(['1', null]);
      expect((await load(store, 'game')).stored).toBeNull();
      expect(await commit(store, (tx) => [set(tx, 'anonymous'), remove(tx)], { removal: true })).toBe(true);
      expect(await stored('old')).toBeNull();
    } finally {
      await server.call('CONFIG', 'SET', 'maxmemory', 0);
    }
  });

  test.each(['100000000000000', '1500.75', '{"moves":[],"state":{}}', 'ёж 🦔 "\\/\u0000\u2028'])(
    'carries %j through Lua as it is',
    async (value) => {
      await commit(store, (tx) => set(tx, 'value', value));
      expect(await stored('value')).toBe(value);
    },
  );

  test('is a conflict if a rating that it read has changed', async () => {
    const board = { type: 't', rules: '', metric: 'rating', against: 'any', span: null, room: null } as const;
    const rating = { rating: 1500.75, deviation: 290.1234567890123, volatility: 0.06, games: 1 };
    const plans = [await newPlan(store), await newPlan(store)];
    for (const tx of plans) {
      expect(await holdRating(tx, board, 'ann')).toBeNull();
      planRank(tx, board, 'ann', 1501, 1, rating);
    }
    expect([await plans[0].commit(), await plans[1].commit()]).toEqual([true, false]);
    expect(await holdRating(await newPlan(store), board, 'ann')).toEqual(rating);
  });

  test('is a conflict if its idempotency key was used meanwhile, and the record expires', async () => {
    const use = (name: string) => commit(store, (tx) => [set(tx, name), planReceipt(tx, 'key', { fingerprint: name })]);
    expect([await use('first'), await use('second'), await stored('second')]).toEqual([true, false, null]);
    expect((await load(store, '', 'key')).receipt).toEqual({ fingerprint: 'first' });
    const [key] = await server.call<string[]>('KEYS', store.keys.receipt('*'));
    expect(await server.call('PTTL', key)).toBeGreaterThan(0);
  });

  test('that timed out does not run when Redis thaws, as a plain command does', async () => {
    await commit(store, (tx) => set(tx, 'script is loaded'));
    const tx = await newPlan(store);
    set(tx, 'commit');
    server.child.kill('SIGSTOP');
    const outcomes = await Promise.allSettled([
      tx.commit(),
      store.redis.run((client) => client.set(store.keys.room('plain'), '1')),
    ]);
    server.child.kill('SIGCONT');
    expect(outcomes).toMatchObject([{ reason: UNAVAILABLE }, { reason: UNAVAILABLE }]);
    expect([await stored('plain'), await stored('commit')]).toEqual(['1', null]);
  });

  test('runs once after the scripts were flushed', async () => {
    const tx = await newPlan(store);
    tx.write('INCR', tx.key(store.keys.room('count'), 'string'));
    await server.call('SCRIPT', 'FLUSH');
    expect([await tx.commit(), await stored('count')]).toEqual([true, '1']);
  });
});
