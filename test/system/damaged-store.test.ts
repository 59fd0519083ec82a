import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { open } from 'lmdb';
import { packageFile } from '../../src/package-files.js';
import { verifyFile } from '../../src/core/store/drivers/lmdb/verify.js';
import { between, X_WINS } from '../support/api.js';
import { commit, keyOf, openAppStore, useFolders } from '../support/store.js';
import { refusalToStart, useInstances, wordOnStore } from '../support/system.js';

const start = useInstances();
const newFolder = useFolders();
const PAGE = 4096;
const variablesOf = (folder: string) => ({ PARLOR_DATA_DIR: folder, PARLOR_KEY_PREFIX: 'parlor:' });
const parlor = (folder: string, ...args: string[]) =>
  spawnSync(process.execPath, [packageFile('dist/cli/main.js'), ...args], {
    env: variablesOf(folder),
    encoding: 'utf8',
  });

async function contentsOf(folder: string) {
  const { driver } = await openAppStore(variablesOf(folder));
  const entries: unknown[] = [];
  for await (const entry of driver.bulk.entries('')) if (!entry.key.includes(':upgrade:')) entries.push(entry);
  await driver.close();
  return JSON.stringify(entries);
}

function folderWith(bytes: Buffer) {
  const folder = realpathSync(newFolder());
  writeFileSync(join(folder, 'parlor.mdb'), bytes);
  return folder;
}

let whole: Buffer, contents: string, backup: string;
beforeAll(async () => {
  const folder = newFolder();
  const store = await openAppStore(variablesOf(folder));
  for (let round = 0; round < 6; round++) {
    await commit(store, (tx) => {
      for (let index = 0; index < 60; index++) tx.zadd(keyOf(store, 'set'), `member ${round} ${index}`, index);
      tx.set(keyOf(store, `large${round % 3}`), `ёж ${round}`.repeat(1500));
    });
  }
  await store.driver.close();
  [whole, contents] = [readFileSync(join(folder, 'parlor.mdb')), await contentsOf(folder)];
  parlor(folder, 'export', (backup = join(newFolder(), 'backup.gz')));
});

/** Damage to a page that holds nothing is no loss. */
async function expectRefusedOrWhole(bytes: Buffer) {
  const folder = folderWith(bytes);
  const word = await wordOnStore(variablesOf(folder));
  if (word.startsWith('Data is kept')) return expect(await contentsOf(folder)).toBe(contents);
  expect(word).toMatch(/^PARLOR_DATA_DIR cannot be used: \S+parlor\.mdb .*parlor import.*$/);
  expect(readdirSync(folder).filter((name) => name !== 'lock.sock')).toEqual(['parlor.mdb']);
  expect(readFileSync(join(folder, 'parlor.mdb')).equals(bytes)).toBe(true);
}

test('a store that is cut at any length is refused untouched, unless it has lost nothing', async () => {
  expect.hasAssertions();
  for (let length = 0; length < whole.length; length += length < PAGE ? 128 : PAGE / 2) {
    await expectRefusedOrWhole(whole.subarray(0, length));
  }
});

test.each([0, 0xa5])('so is one with any page overwritten by the byte %i', async (byte) => {
  expect.hasAssertions();
  for (let at = 0; at < whole.length; at += PAGE)
    await expectRefusedOrWhole(Buffer.from(whole).fill(byte, at, at + PAGE));
});

test("so is another program's LMDB file", async () => {
  const folder = newFolder();
  const other = open({ path: join(folder, 'parlor.mdb') });
  await other.put('key', 'value');
  await other.close();
  expect(await wordOnStore(variablesOf(folder))).toContain("lacks Parlor's tables");
});

test('a whole store passes the check after every commit, whatever has been removed', async () => {
  const folder = newFolder();
  const store = await openAppStore(variablesOf(folder));
  for (let round = 0; round < 60; round++) {
    await commit(store, (tx) => {
      for (let index = 0; index < 80; index++) {
        const key = keyOf(store, `key${(round * 31 + index * 7) % 300}`);
        if (round % 5 < 3) tx.set(key, 'x'.repeat((round * index * 37) % 9000));
        if (round % 5 > 1) tx.del(key);
      }
    });
    expect(() => verifyFile(join(folder, 'parlor.mdb'))).not.toThrow();
  }
  await store.driver.close();
});

test('a store opens whole whose last commit was acknowledged before its flush', async () => {
  const folder = folderWith(whole);
  const path = join(folder, 'parlor.mdb');
  const earlier = open({ path, overlappingSync: true });
  const ids = earlier.openDB({ name: 'ids', keyEncoding: 'binary', encoding: 'string' });
  const write = async () => void [await ids.put(Buffer.alloc(7), '99'), await earlier.flushed];
  await write();
  const lastFlush = readFileSync(path).subarray(PAGE / 2, PAGE);
  await write();
  await earlier.close();
  const bytes = readFileSync(path);
  lastFlush.copy(bytes, PAGE / 2);
  expect(await contentsOf(folderWith(bytes))).toBe(contents);
});

test('a start, an export and an import each exit with 1 and one line, and change nothing', async () => {
  const bytes = whole.subarray(0, Math.floor(whole.length * 0.9));
  const [folder, before] = [folderWith(bytes), readFileSync(backup)];
  const { code, stderr } = await refusalToStart(variablesOf(folder));
  for (const result of [{ status: code, stderr }, parlor(folder, 'export', backup), parlor(folder, 'import', backup)]) {
    expect(result).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^.*parlor\.mdb is cut short.*import.*\n$/),
    });
  }
  expect([readFileSync(join(folder, 'parlor.mdb')).equals(bytes), readFileSync(backup).equals(before)]).toEqual([
    true,
    true,
  ]);
});

test('a file that has gone from its folder stops the start until a whole backup is imported', async () => {
  const folder = newFolder();
  const file = join(folder, 'parlor.mdb');
  const instance = await start(variablesOf(folder));
  await instance.api.play(await instance.api.create(between('ann', 'bob')), X_WINS);
  await instance.stop();
  expect(parlor(folder, 'export', file).stderr).toContain('is the store itself');
  rmSync(file);
  expect(await wordOnStore(variablesOf(folder))).toMatch(/parlor\.mdb is missing.*parlor import/);
  expect(parlor(folder, 'export', backup).stderr).toContain('parlor.mdb is missing');
  expect([parlor(folder, 'import', packageFile('package.json')).status, existsSync(file)]).toEqual([1, false]);
  expect(parlor(folder, 'import', backup).status).toBe(0);
  expect(await contentsOf(folder)).toBe(contents);
});

test('a service that has only been started does not replace a backup', async () => {
  const folder = newFolder();
  const instance = await start(variablesOf(folder));
  await instance.api.read('/v1/games');
  const before = readFileSync(backup);
  expect([parlor(folder, 'export', backup).status, readFileSync(backup).equals(before)]).toEqual([1, true]);
});
