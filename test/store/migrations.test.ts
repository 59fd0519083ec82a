import { pino } from 'pino';
import { claimDue } from '../../src/core/store/due.js';
import { whenMigrated } from '../../src/migrations/gate.js';
import { migrate } from '../../src/migrations/run.js';
import type { Migration } from '../../src/migrations/step.js';
import { importData } from '../../src/core/store/transfer/import.js';
import { describeWithRedis } from '../support/needs.js';
import { eventually } from '../support/processes.js';
import { readSample, sampleFile } from '../support/samples.js';
import { commit, describeOnBothDrivers, keyOf, openAppStore, UNAVAILABLE, useRedis } from '../support/store.js';

const prefixOf = ({ keys }) => keys.due.split('{')[0];
const run = (store, steps?: Migration[], app = 'app', driver = store.driver) =>
  migrate(driver, { keyPrefix: prefixOf(store), limits: store.limits }, [app], steps);

describeOnBothDrivers('migrations', (store) => {
  test('run once, and one that another instance has finished writes no more', async () => {
    const key = keyOf(store, 'value');
    const setTo = (value: string, before = async () => {}): Migration => ({
      name: 'test',
      run: ({ change }) => change(async (tx) => [await before(), tx.set(key, value)]),
    });
    await run(store, [setTo('slow', () => run(store, [setTo('quick')]))]);
    await run(store, [setTo('again')]);
    expect(await store.get(key)).toBe('quick');
  });

  test('leave no due work in the second set, though an older instance adds some later', async () => {
    const second = keyOf(store, 'due:other');
    for (const id of ['first', 'later']) {
      await commit(store, (tx) => [tx.zadd(second, `seek:${id}`, 1), tx.zadd(second, 'upgrade:all-games', 1)]);
      await run(store);
      expect([(await claimDue(store, 9)).items, await store.exists(second)]).toEqual([[{ kind: 'seek', id }], false]);
    }
  });

  test('keep the store from being served until they are done', async () => {
    let isAway = true;
    const tryToMigrate = async () => (isAway ? Promise.reject(new Error('away')) : undefined);
    const driver = await whenMigrated(store.driver, tryToMigrate, pino({ enabled: false }));
    for (const call of [driver.ping(), driver.read('app', []), driver.claim(store.keys, 1, 1)])
      await expect(call).rejects.toMatchObject(UNAVAILABLE);
    isAway = false;
    expect((await eventually(() => driver.read('app', []))).results).toEqual([]);
  });
});

describeWithRedis('the migrations of a sample', () => {
  const redis = useRedis();
  const loaders = {
    async 'format 1'(store) {
      const { commands } = readSample('format-1.json');
      const send = ([name, key, ...rest]) =>
        store.driver.redis.client.call(name, prefixOf(store) + key.slice(7), ...rest);
      await Promise.all(commands.map(send));
    },
    'format 2': (store) => importData(store.driver, prefixOf(store), sampleFile('folder-2/backup.gz'), () => {}),
  };

  async function contentsAfter(load, work: (store) => Promise<unknown>) {
    const store = await openAppStore({ REDIS_URL: redis.url });
    const contents: string[] = [];
    try {
      await load(store);
      await work(store);
      for await (const { key, content } of store.driver.bulk.entries(prefixOf(store))) {
        const items = 'items' in content ? content.items.map((item) => JSON.stringify(item)).sort() : content.value;
        // The time of the migration, and how often a record was written, may differ.
        const kept = key.endsWith('history:since') ? '' : String(items).replace(/\["revision","\d+"\]/, '');
        contents.push(`${key.slice(prefixOf(store).length)} ${kept}`);
      }
      return contents.sort();
    } finally {
      await store.driver.close();
    }
  }

  test.each(Object.entries(loaders))('in %s end alike when raced, or killed at any commit', async (_, load) => {
    const once = (store) => run(store, undefined, 'default');
    const expected = await contentsAfter(load, once);
    expect(expected).not.toEqual(await contentsAfter(load, async () => {}));
    expect(await contentsAfter(load, (store) => Promise.all([store, store, store].map(once)))).toEqual(expected);

    for (let [allowed, wasKilled] = [0, true]; wasKilled; allowed++) {
      const killedAndRunAgain = async (store) => {
        let left = allowed;
        const dying = Object.assign(Object.create(store.driver), {
          commit: (change) => (left-- > 0 ? store.driver.commit(change) : Promise.reject(new Error('killed'))),
        });
        await run(store, undefined, 'default', dying).catch(() => undefined);
        wasKilled = left < 0;
        await once(store);
      };
      expect(await contentsAfter(load, killedAndRunAgain)).toEqual(expected);
    }
  });

  test('in format 1 note the rules of its leaderboards, and give its ratings opponents', async () => {
    const contents = await contentsAfter(loaders['format 1'], (store) => run(store, undefined, 'default'));
    expect(contents).toContain('{default}:rules-of:gomoku ["size=15&variant=freestyle","1"]');
    expect(contents.find((line) => /stamps:gomoku.*:rating:/.test(line))).toMatch(/opponents.*\?3/);
  });
});
