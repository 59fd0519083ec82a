import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { between, X_WINS } from '../support/api.js';
import { describeWithRedis } from '../support/needs.js';
import { startTestParlor } from '../support/parlor.js';
import { useFolders, useRedis } from '../support/store.js';
import { refusalToStart, useInstances, wordOnStore } from '../support/system.js';

describeWithRedis('a folder that redis-server wrote', () => {
  const [start, newFolder] = [useInstances(), useFolders()];
  const redis = useRedis(['--appendonly', 'yes', '--appendfsync', 'always']);
  let game, folder: string, files: string;
  const filesIn = (path: string) => readdirSync(path).map((name) => [name, readFileSync(join(path, name), 'latin1')]);

  beforeAll(async () => {
    const parlor = await startTestParlor({ REDIS_URL: redis.url, PARLOR_KEY_PREFIX: 'parlor:' });
    game = await parlor.api.play(await parlor.api.create(between('ann', 'bob')), X_WINS);
    await parlor.stop();
    await redis.call('SET', 'other:{default}:room:hall', '{}');
    await redis.kill();
  });
  beforeEach(() => {
    files = join((folder = newFolder()), 'appendonlydir');
    cpSync(join(redis.folder, 'appendonlydir'), files, { recursive: true });
  });

  test('needs that program for one start, which moves all of it into the embedded store', async () => {
    const [withoutRedis, before] = [{ PARLOR_DATA_DIR: folder, PATH: folder }, filesIn(files)];
    const { code, stderr } = await refusalToStart(withoutRedis);
    expect([code, stderr]).toEqual([1, expect.stringMatching(/^PARLOR_DATA_DIR .*Install it for this one start.*\n$/)]);

    expect(await wordOnStore({ PARLOR_DATA_DIR: folder })).toContain('Its old files are in');
    expect(filesIn(join(folder, 'redis-1.0', 'appendonlydir'))).toEqual(before);
    expect(readFileSync(join(folder, 'parlor.mdb')).includes('other:{default}:room:hall')).toBe(true);
    const { api } = await start(withoutRedis);
    expect((await api.read(`/v1/games/${game.id}`)).moves).toEqual(game.moves);
    expect((await api.read('/v1/leaderboards/tic-tac-toe')).entries).toMatchObject([{ playerId: 'ann', value: 1 }]);
  });

  test('is finished by the next start if the move was interrupted', async () => {
    mkdirSync(join(folder, 'redis.partial'));
    writeFileSync(join(folder, 'parlor.mdb.partial'), 'half');
    expect(await wordOnStore({ PARLOR_DATA_DIR: folder })).toContain('Data is kept');
    renameSync(join(folder, 'redis-1.0', 'appendonlydir'), files);
    expect(await wordOnStore({ PARLOR_DATA_DIR: folder })).toContain('Data is kept');
    expect(readdirSync(folder).sort()).toEqual(['parlor.mdb', 'parlor.mdb-lock', 'redis-1.0']);
  });

  test.each([
    ['not a command\r\n', '-check-aof'],
    ['', 'holds nothing'],
  ])('stops the start untouched if its log is %j', async (text, words) => {
    writeFileSync(
      join(
        files,
        readdirSync(files).find((name) => name.endsWith('incr.aof'))!,
      ),
      text,
    );
    const before = filesIn(files);
    expect(await wordOnStore({ PARLOR_DATA_DIR: folder })).toMatch(
      new RegExp(`^PARLOR_DATA_DIR .*appendonlydir.*${words}.*$`),
    );
    expect([filesIn(files), existsSync(join(folder, 'parlor.mdb'))]).toEqual([before, false]);
  });
});
