import { Refusal } from '../../src/games/refusal.js';
import { transact } from '../../src/core/service/transact.js';
import { AppStore } from '../../src/core/store/app-store.js';
import { readAppWideBoardNames } from '../../src/features/leaderboards/store/players.js';
import { ReadCache } from '../../src/core/store/read-cache.js';
import { Turns } from '../../src/core/store/turns.js';
import { commit, describeOnBothDrivers, keyOf } from '../support/store.js';

const times = (count: number, make: (index: number) => unknown) =>
  Array.from({ length: count }, (_, index) => make(index));

describeOnBothDrivers('transact', (store) => {
  let conflicts: number;
  beforeEach(() => void (conflicts = 0));
  /** As one instance, with its own queues. */
  const newContext = (): any => {
    const own = new AppStore(store.driver, store.keys, store.limits);
    return { store: () => own, metrics: { conflicts: { inc: () => conflicts++ } } };
  };
  const countUp = (context, call = {}, queue?: string) =>
    transact(
      context,
      { app: 'app', ...call },
      {
        queue,
        load: (tx) => tx.getRecord(keyOf(store, 'count')),
        decide(tx, text) {
          tx.setRecord(keyOf(store, 'count'), String(Number(text) + 1));
          return { result: Number(text) + 1, receipt: {} };
        },
        replay: () => -1,
      },
    );

  test('lets 200 callers through two instances all change one thing', async () => {
    const contexts = [newContext(), newContext()];
    const results = await Promise.all(times(200, (index) => countUp(contexts[index % 2], {}, 'count')));
    expect(new Set(results).size).toBe(200);
  });

  test('lets 200 who had no reason to queue take turns after their first conflict', async () => {
    const context = newContext();
    expect(new Set(await Promise.all(times(200, () => countUp(context)))).size).toBe(200);
    expect(conflicts).toBeLessThan(1000);
  });

  test('acts once for twins with one idempotency key', async () => {
    const call = { idempotency: { key: 'twin', fingerprint: 'same' } };
    expect((await Promise.all([countUp(newContext(), call), countUp(newContext(), call)])).sort()).toEqual([-1, 1]);
  });

  test("loads nothing for a call's second change, unless somebody came between", async () => {
    const [context, call] = [newContext(), { cache: new ReadCache(store) }];
    const read = jest.spyOn(store.driver, 'read');
    expect([await countUp(context, call), await countUp(context, call), read.mock.calls.length]).toEqual([1, 2, 1]);
    expect([await countUp(context), await countUp(context, call)]).toEqual([3, 4]);
  });

  test('does not refuse on the strength of what the call read earlier', async () => {
    const call = { app: 'app', cache: new ReadCache(store) };
    await call.cache.get(keyOf(store, 'door'));
    await commit(store, (tx) => tx.set(keyOf(store, 'door'), 'open'));
    const decide = async (tx) => {
      if (!(await tx.get(keyOf(store, 'door')))) throw new Refusal('forbidden', 'It is shut.');
      return { result: 'entered' };
    };
    expect(await transact(newContext(), call, { decide })).toBe('entered');
  });

  test("a player's boards are read without those of their rooms", async () => {
    const boards = ['a::rating:any:all:', 'a::wins:any:all:', 'b::rating:any:all:'];
    await commit(store, (tx) => {
      tx.hset(tx.keys.names, 'ann', '');
      for (const board of boards)
        times(500, (room) => tx.zadd(tx.keys.named('boards-of', 'ann'), board + (room || ''), Infinity));
    });
    const read = jest.spyOn(store.driver, 'read');
    expect(await readAppWideBoardNames(store, 'ann')).toEqual(boards);
    expect(read.mock.calls.length).toBeLessThanOrEqual(boards.length + 1);
  });
});

test('a turn that never ends holds up nobody for good', async () => {
  const turns = new Turns();
  void turns.take('game', () => new Promise(() => undefined));
  expect(await turns.take('game', async () => 'went')).toBe('went');
  expect(turns.isTaken('game')).toBe(false);
});
