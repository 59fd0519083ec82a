import { execFileSync } from 'node:child_process';
import { Redis } from 'ioredis';
import { packageFile } from '../../src/package-files.js';
import { FORMAT } from '../../src/core/store/format.js';
import { between, expectRefusal, X_WINS } from '../support/api.js';
import { describeWithRedis } from '../support/needs.js';
import { startTestParlor } from '../support/parlor.js';
import { readSample, sampleFile, unpackFolder } from '../support/samples.js';
import { commit, useFolders, useRedis } from '../support/store.js';

const newFolder = useFolders();

function imported(format: number) {
  const env = { PARLOR_DATA_DIR: newFolder() };
  const backup = sampleFile(`folder-${format}/backup.gz`);
  execFileSync(process.execPath, [packageFile('dist/cli/main.js'), 'import', backup], { env, stdio: 'pipe' });
  return env;
}

const unpacked = (format: number) => ({ PARLOR_DATA_DIR: unpackFolder(format, newFolder()) });

function opensWhole(name: string, open: (sample) => object) {
  const sample = readSample(name);
  const { takenAt, variables, answers, token, retry } = sample;
  let parlor;
  beforeAll(async () => {
    const settings = { ...variables, REDIS_URL: undefined, PARLOR_KEY_PREFIX: 'parlor:', ...(await open(sample)) };
    parlor = await startTestParlor(settings, { now: takenAt });
  });
  afterAll(() => parlor.stop());

  test('gives the answers that it gave', async () => {
    for (const [path, answer] of Object.entries<object>(answers))
      expect(await parlor.api.read(path)).toMatchObject(answer);
  });

  test('has its wins on the leaderboard of all games, from which they can be voided', async () => {
    const winners = async () => (await parlor.api.read('/v1/leaderboards/all?room=club')).entries;
    expect(await winners()).toMatchObject([{ playerId: 'ann', value: 1 }]);
    expect((await parlor.api.read('/v1/seasons?room=club')).seasons[0].podium).toEqual(await winners());
    const { games } = await parlor.api.read('/v1/games?room=club&status=finished');
    expect((await parlor.api.command(games[0], 'void')).result.places).toEqual([1, 2]);
    expect(await winners()).toEqual([]);
  });

  test('has its wins in the first season, and its players are no newcomers', async () => {
    const { api } = parlor;
    await api.play(await api.create(between('ann', 'newcomer', { room: 'club', ranked: false })), X_WINS);
    expect((await api.read('/v1/stats?room=club&days=1')).days).toMatchObject([{ players: 2, newPlayers: 1 }]);
    const path = '/v1/leaderboards/tic-tac-toe';
    const [{ entries }, season] = [await api.read(path), await api.read(`${path}?season=1`)];
    expect(season.entries).toEqual(entries);
  });

  if (answers['/v1/bans?room=club'])
    test('has the ban of a room hold on all its ladder, until it is lifted', async () => {
      await parlor.settle();
      const start = (room: string) => parlor.api.post('/v1/games', between('eve', 'ann', { room }));
      for (const room of ['club', 'league']) expectRefusal(await start(room), 403, 'banned');
      await parlor.api.delete('/v1/bans/eve?room=club');
      expect((await start('league')).status).toBe(201);
    });

  test('honours its tokens, idempotency keys and chat seats', async () => {
    const { api } = parlor;
    expect((await api.as(token.token).read(`/v1/games/${token.gameId}`)).viewer).toBe(token.seat);
    expect((await api.post('/v1/games', retry.body, { 'Idempotency-Key': retry.key })).body.id).toBe(retry.gameId);
    const say = async (input) => (await api.post('/v1/rooms/club/input', { user: { id: 'dan' }, ...input })).body;
    expect(await say({ eventId: '1', text: '/gomoku easy' })).toMatchObject({ code: 'started', replayed: true });
    expect((await say({ text: 'h8' })).game.moves[0].move).toBe('h8');
  });

  test('has games of every type that can be played on', async () => {
    const { games } = await parlor.api.read('/v1/games?status=active&limit=100');
    const assisted = games.filter((game) => game.assisted);
    expect(new Set(assisted.map(({ type }) => type)).size).toBeGreaterThanOrEqual(4);
    for (const game of assisted) {
      const { game: _, ...move } = await parlor.api.command(game, 'hint');
      expect((await parlor.api.command(game, 'moves', move)).moves.length).toBeGreaterThan(game.moves.length);
    }
  });

  for (const path of Object.keys(answers).filter((each) => each.startsWith('/v1/tournaments/')))
    test('has a tournament under way that can be played to its end', async () => {
      for (const round of [0, 1]) {
        const [id] = (await parlor.api.read(path)).rounds[round].pairings[0].gameIds;
        await parlor.api.command({ id }, 'resign', { seat: 1 });
        await parlor.settle();
      }
      const { status, standings } = await parlor.api.read(path);
      expect([status, standings[0].place]).toEqual(['finished', 1]);
      expect(standings).toMatchObject(Array(3).fill({ buchholz: null, withdrawn: null }));
    });
}

for (const format of [1, 2]) {
  describeWithRedis(`a Redis in format ${format}`, () => {
    const redis = useRedis();
    opensWhole(`format-${format}.json`, async ({ commands }) => {
      const client = new Redis(redis.url);
      await Promise.all(commands.map(([name, ...args]) => client.call(name, ...args))).finally(() =>
        client.disconnect(),
      );
      return { REDIS_URL: redis.url };
    });
  });
}

describeWithRedis('a data folder in format 1', () => opensWhole('folder-1/sample.json', () => unpacked(1)));

for (let format = 2; format <= FORMAT; format++) {
  const name = `folder-${format}/sample.json`;
  describe(`a data folder in format ${format}`, () => opensWhole(name, () => unpacked(format)));
  describe(`an export in format ${format}`, () => opensWhole(name, () => imported(format)));
}

test('a game of a newer format is left alone', async () => {
  const parlor = await startTestParlor();
  const store = parlor.service.games['context'].store('default');
  const [key, newer] = [store.keys.game('g_newer'), JSON.stringify({ format: FORMAT + 1, game: {} })];
  try {
    await commit(store, (tx) => tx.setRecord(key, newer));
    expectRefusal(await parlor.api.attempt({ id: 'g_newer' }, 'abort', { force: true }), 503, 'store-unavailable');
    expect(await store.getRecord(key)).toBe(newer);
  } finally {
    await parlor.stop();
  }
});
