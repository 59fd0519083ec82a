import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import type { AppStore } from '../../src/core/store/app-store.js';
import { exportData } from '../../src/core/store/transfer/export.js';
import { importData } from '../../src/core/store/transfer/import.js';
import { describeWithRedis } from '../support/needs.js';
import {
  commit,
  describeOnBothDrivers,
  keyOf,
  openAppStore,
  UNAVAILABLE,
  useFolders,
  useRedis,
} from '../support/store.js';
import { wordOnStore } from '../support/system.js';

const newFolder = useFolders();
const newFile = () => join(newFolder(), 'backup.gz');
const quiet = () => undefined;
const prefixOf = (store: AppStore) => store.keys.due.split('{')[0];
const exportTo = (store: AppStore, file: string, progress = quiet) =>
  exportData(store.driver, prefixOf(store), file, progress);
const importFrom = (store: AppStore, file: string, progress: (keys: number) => void = quiet) =>
  importData(store.driver, prefixOf(store), file, progress);
const IN_AN_HOUR = Date.now() + 3_600_000;

/** Every kind of key, some of them in several parts. */
async function fill(store: AppStore) {
  store.limits.feedLength = 1000;
  await commit(store, (tx) => {
    tx.set(store.keys.heartbeat, '1');
    tx.set(keyOf(store, 'text'), 'ёж\n🦔\u2028');
    tx.zadd(keyOf(store, 'set'), 'endless', Infinity);
    for (let number = 0; number < 600; number++) {
      tx.zadd(keyOf(store, 'set'), `m${number}`, number / 7 - 9);
      tx.hset(keyOf(store, 'hash'), `f${number}`, String(number));
      tx.appendEvent(`event ${number}`);
    }
    tx.expireAt(keyOf(store, 'hash'), IN_AN_HOUR);
  });
  await store.driver.beat(store.keys);
}

async function contentsOf(store: AppStore) {
  const lines: string[] = [];
  for await (const { key, expiresAt, content } of store.driver.bulk.entries(prefixOf(store))) {
    for (const item of 'items' in content ? content.items : [content.value]) {
      lines.push(JSON.stringify([key.slice(prefixOf(store).length), expiresAt, content.kind, item]));
    }
  }
  return lines.sort();
}

describeWithRedis('between stores', () => {
  const redis = useRedis();

  test('an export fails if its hold is broken, and half an import stays held', async () => {
    const [source, target] = [
      await openAppStore({ REDIS_URL: redis.url }),
      await openAppStore({ REDIS_URL: redis.url }),
    ];
    const file = newFile();
    await fill(source);
    const readAll = async () => {
      for await (const { key } of source.driver.bulk.entries(prefixOf(source)))
        if (key === source.keys.feedCounter) await redis.call('DEL', keyOf(source, 'held'));
    };
    await expect(readAll()).rejects.toThrow('changed meanwhile');

    await exportTo(source, file);
    await expect(importFrom(target, file, interruptAt(7))).rejects.toThrow('interrupted');
    await expect(commit(target, (tx) => tx.set(keyOf(target, 'game'), '1'))).rejects.toMatchObject(UNAVAILABLE);
    expect(await redis.call('PTTL', keyOf(target, 'held'))).toBe(-1);
    await importFrom(target, file);
    expect(await commit(target, (tx) => tx.set(keyOf(target, 'game'), '1'))).toBe(true);
    await Promise.all([source, target].map(({ driver }) => driver.close()));
  });

  test('everything goes from a folder to Redis and back, and a reader of the feed goes on', async () => {
    const stores = await Promise.all(
      [
        { PARLOR_DATA_DIR: newFolder() },
        { REDIS_URL: redis.url, PARLOR_KEY_PREFIX: 'a*[b]:' },
        { PARLOR_DATA_DIR: newFolder() },
      ].map(openAppStore as any) as Promise<AppStore>[],
    );
    await fill(stores[0]);
    const [contents, cursor] = [await contentsOf(stores[0]), await stores[0].newestEventNumber()];
    expect(contents).toHaveLength(1805);
    expect(contents).toContain(JSON.stringify(['{app}:hash', IN_AN_HOUR, 'hash', ['f1', '1']]));
    for (const index of [1, 2]) {
      const file = newFile();
      expect([await exportTo(stores[index - 1], file), await importFrom(stores[index], file)]).toEqual([7, 7]);
      expect(await contentsOf(stores[index])).toEqual(contents);
    }
    for (const store of stores) {
      await commit(store, (tx) => tx.appendEvent('next'));
      expect(await store.events(cursor, 10)).toMatchObject([{ text: 'next' }]);
      await store.driver.close();
    }
  });
});

describeOnBothDrivers('a transfer', (store) => {
  let file: string;
  beforeAll(async () => {
    const source = await openAppStore({ PARLOR_DATA_DIR: newFolder() });
    await fill(source);
    await exportTo(source, (file = newFile()));
    await source.driver.close();
  });

  test('shows one instant, whatever is written meanwhile', async () => {
    const keys = Array.from({ length: 500 }, (_, index) => keyOf(store, `k${index}`));
    const setAll = (value: string) => commit(store, (tx) => keys.forEach((key) => tx.set(key, value)));
    await setAll('before');
    const values: unknown[] = [];
    for await (const { content } of store.driver.bulk.entries(prefixOf(store))) {
      if (values.push((content as any).value) === 1)
        await setAll('after').catch((error) => error.code === UNAVAILABLE.code);
    }
    expect(values).toEqual(keys.map(() => 'before'));
    expect(await setAll('after')).toBe(true);
  });

  test('of nothing does not replace a backup, and only a plain file will do', async () => {
    const before = readFileSync(file);
    await expect(exportTo(store, file)).rejects.toThrow('holds nothing');
    expect(readFileSync(file).equals(before)).toBe(true);
    for (const transfer of [exportTo, importFrom])
      await expect(transfer(store, newFolder())).rejects.toThrow('not a plain file');
  });

  test('from a store that has only been started does not replace a backup, whole or damaged', async () => {
    await store.driver.beat(store.keys);
    const [cut, fresh] = [newFile(), newFile()];
    writeFileSync(cut, readFileSync(file).subarray(0, 30));
    for (const backup of [file, cut]) {
      const before = readFileSync(backup);
      await expect(exportTo(store, backup)).rejects.toThrow('holds no games');
      expect(readFileSync(backup).equals(before)).toBe(true);
    }
    expect([await exportTo(store, fresh), await exportTo(store, fresh)]).toEqual([1, 1]);
  });

  test('does not write over data', async () => {
    await commit(store, (tx) => tx.set(keyOf(store, 'room:hall'), '{}'));
    await expect(importFrom(store, file)).rejects.toThrow('already holds data');
    expect(await contentsOf(store)).toHaveLength(1);
  });

  test('changes nothing if the file is cut off or damaged', async () => {
    const bytes = readFileSync(file);
    const text = gunzipSync(bytes).toString();
    const broken = [
      ...[0, bytes.length >> 1, bytes.length - 1].map((length) => bytes.subarray(0, length)),
      ...[text.replace(/.*\n$/, ''), text.replace('"zset"', '"set"'), text.replace('{app}', ''), 'null\n'].map((each) =>
        gzipSync(each),
      ),
    ];
    for (const each of broken) {
      const path = newFile();
      writeFileSync(path, each);
      await expect(importFrom(store, path)).rejects.toThrow('is not a whole export');
    }
    expect(await contentsOf(store)).toEqual([]);
  });

  test('that was interrupted can be run again', async () => {
    await expect(importFrom(store, file, interruptAt(7))).rejects.toThrow('interrupted');
    await expect(exportTo(store, newFile())).rejects.toThrow('half an import');
    await importFrom(store, file);
    expect(await contentsOf(store)).toHaveLength(1805);
  });

  test('that was interrupted stops a start', async () => {
    const variables = { PARLOR_DATA_DIR: newFolder(), PARLOR_KEY_PREFIX: 'parlor:' };
    const target = await openAppStore(variables);
    await importFrom(target, file, interruptAt(7)).catch(() => target.driver.close());
    expect(await wordOnStore(variables)).toMatch(/^PARLOR_DATA_DIR holds half an import/);
  });
});

const interruptAt = (last: number) => (keys: number) => {
  if (keys === last) throw new Error('interrupted');
};
