import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readSettings } from '../../src/cli/settings.js';
import { readArchive } from '../../src/core/store/transfer/archive.js';
import { startTestParlor } from '../support/parlor.js';
import { useFolders } from '../support/store.js';

const DAY = 86_400_000;
const newFolder = useFolders();

test('a backup is written each day that the store has data, and the last few are kept', async () => {
  const folder = join(newFolder(), 'backups');
  const parlor = await startTestParlor(
    { PARLOR_BACKUP_DIR: folder, PARLOR_BACKUP_KEEP: '2' },
    { now: '2027-03-01T12:00:00Z' },
  );
  try {
    await parlor.settle();
    expect(readdirSync(folder)).toEqual([]);
    writeFileSync(join(folder, 'notes.txt'), '');
    const game = await parlor.api.create({ type: 'gomoku' });
    for (const downMs of [0, DAY, 1000, DAY]) await parlor.restart({ downMs });
    expect(readdirSync(folder)).toEqual(['notes.txt', 'parlor-2027-03-02.gz', 'parlor-2027-03-03.gz']);
    const keys: string[] = [];
    for await (const { key } of readArchive(join(folder, 'parlor-2027-03-03.gz'))) keys.push(key);
    expect(keys).toContain(`{default}:game:${game.id}`);
  } finally {
    await parlor.stop();
  }
});

test('a folder that cannot be written stops the start', () => {
  const file = join(newFolder(), 'file');
  writeFileSync(file, '');
  expect(() => readSettings({ PARLOR_BACKUP_DIR: file })).toThrow(
    /^PARLOR_BACKUP_DIR names .* no folder that can be written/,
  );
});
