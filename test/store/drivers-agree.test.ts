import fc from 'fast-check';
import type { AppStore } from '../../src/core/store/app-store.js';
import type { Transaction } from '../../src/core/store/transaction.js';
import { describeWithRedis } from '../support/needs.js';
import { commit, keyOf, useFolders, useRedis, useStore } from '../support/store.js';

const SEED = 12;

describeWithRedis('the embedded store and Redis', () => {
  const [redis, newFolder] = [useRedis(), useFolders()];
  const stores = [
    useStore(() => ({ REDIS_URL: redis.url, PARLOR_KEY_PREFIX: expect.getState().currentTestName! })),
    useStore(() => ({ PARLOR_DATA_DIR: newFolder(), PARLOR_KEY_PREFIX: expect.getState().currentTestName! })),
  ];
  const key = (name: string) => keyOf(stores[0], name);
  async function onBoth(fill: (tx: Transaction) => unknown) {
    for (const store of stores) expect(await commit(store, fill)).toBe(true);
  }
  const readBoth = async (read: (store: AppStore) => Promise<unknown>[]) => [
    await Promise.all(read(stores[0])),
    await Promise.all(read(stores[1])),
  ];

  test('give the same answers after any writes', async () => {
    const name = fc.constantFrom('a', 'b');
    const word = fc.constantFrom('a', 'ab', 'b', 'é', 'я', '🦔', '\uffee', '__proto__');
    const score = fc.constantFrom(-Infinity, -2.5, -1, 0, 1, 1e14, Infinity);
    const steps = fc.record({ kind: fc.nat(11), name, other: name, word, score, choice: fc.nat(2) });
    for (const batch of fc.sample(fc.array(steps, { minLength: 1, maxLength: 4 }), { seed: SEED, numRuns: 200 })) {
      await onBoth((tx) => {
        for (const { kind, name, other, word, score, choice } of batch) {
          const [hash, set] = [key(`hash-${name}`), key(`set-${name}`)];
          const mode = (['add', 'lowest', 'replace'] as const)[choice];
          [
            () => tx.hset(hash, word, '1', (['always', 'if-absent', 'if-present'] as const)[choice]),
            () => tx.hincrby(hash, word, choice - 1),
            () => tx.hdel(hash, word, choice ? [] : [key(`set-${other}`)]),
            () => tx.zadd(set, word, score),
            () => tx.zadd(set, word, score),
            () => (choice ? tx.zrem(set, word) : tx.zremBelow(set, score)),
            () => (choice ? tx.rename(set, key(`set-${other}`)) : tx.del(hash)),
            () => tx.zadd(key('lex'), word),
            () => tx.zrem(key('lex'), word),
            () =>
              tx.rank(key('rank'), key('stamps'), {
                id: word,
                entry: name.repeat(9),
                mode,
                score: other === 'a' ? 1 : -1,
              }),
            () => tx.unrank(key('rank'), key('stamps'), word),
            () => tx.hset(tx.keys.names, word, name),
          ][kind]();
        }
      });
      const [{ name, word, score, choice }] = batch;
      const [hash, set, order] = [
        key(`hash-${name}`),
        key(`set-${name}`),
        choice ? 'ascending' : 'descending',
      ] as const;
      const [onRedis, embedded] = await readBoth((store) => [
        ...[store.hgetall(hash), store.hmget(hash, [word, 'b']), store.exists(hash), store.exists(set)],
        ...[store.zscore(set, word), store.zcard(set), store.zcount(set, -1, score), store.hgetall(key('stamps'))],
        store.zrangeByScore(set, { min: score, order, count: 3 }),
        store.zrangeByScore(set, { max: score, order, count: 3 }),
        store.zrangeAfter(set, { score, member: word }, 3),
        store.zrangeByLex(key('lex'), { after: word, order, count: 3 }),
        store.zrangeByLex(key('lex'), { order, count: 3 }),
        store.ranking(key('rank'), key('stamps'), ['around', word], 3),
        store.ranking(key('rank'), key('stamps'), ['after', choice - 1, name.repeat(9) + word], 3),
      ]);
      expect(embedded).toEqual(onRedis);
    }
  });

  test('rank alike as a board grows through several levels of counts, and shrinks again', async () => {
    const [board, stamps, size] = [key('board'), key('stamps'), 4500];
    const probes = fc.sample(fc.nat(size), { seed: SEED, numRuns: 8 });
    const changes = [
      (tx, n) => tx.rank(board, stamps, { id: `p${n}`, entry: '000000000', mode: 'add', score: -1 - (n % 40) }),
      (tx, n) => n % 3 || tx.rank(board, stamps, { id: `p${n}`, entry: '000000001', mode: 'add', score: -(n % 7) }),
      (tx, n) => n % 50 && tx.unrank(board, stamps, `p${n}`),
    ];
    for (const change of changes) {
      for (let first = 0; first < size; first += 500) {
        await onBoth((tx) => Array.from({ length: 500 }, (_, n) => change(tx, first + n)));
        const [onRedis, embedded] = await readBoth((store) =>
          probes.flatMap((n) => [
            store.ranking(board, stamps, ['around', `p${n}`], 4),
            store.ranking(board, stamps, ['after', -(n % 40), `000000000p${n}`], 4),
            store.zcount(board, -(n % 40), 0),
          ]),
        );
        expect(embedded).toEqual(onRedis);
      }
    }
    expect(await stores[1].zcard(board)).toBe(size / 50);
  });
});
