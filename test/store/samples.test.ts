import { execFileSync } from 'node:child_process';
import { packageFile } from '../../src/package-files.js';
import { FORMAT } from '../../src/store/format.js';
import { describeWithRedis } from '../support/needs.js';
import { startTestParlor } from '../support/parlor.js';
import { readSample, sampleFile, unpackFolder } from '../support/samples.js';
import { useFolders } from '../support/store.js';

const newFolder = useFolders();

function imported(format: number) {
  const env = { PARLOR_DATA_DIR: newFolder() };
  const backup = sampleFile(`folder-${format}/backup.gz`);
  execFileSync(process.execPath, [packageFile('dist/cli/main.js'), 'import', backup], { env, stdio: 'pipe' });
  return env;
}

const unpacked = (format: number) => ({ PARLOR_DATA_DIR: unpackFolder(format, newFolder()) });

function opensWhole(name: string, open: () => object) {
  const { takenAt, variables, answers, token, retry } = readSample(name);
  let parlor;
  beforeAll(async () => {
    const settings = { ...variables, REDIS_URL: undefined, PARLOR_KEY_PREFIX: 'parlor:', ...open() };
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
    const { games } = await parlor.api.read('/v1/games?room=club&status=finished');
    expect((await parlor.api.command(games[0], 'void')).result.places).toEqual([1, 2]);
    expect(await winners()).toEqual([]);
  });

  test('honours its tokens, idempotency keys and chat seats', async () => {
    const { api } = parlor;
    expect((await api.as(token.token).read(`/v1/games/${token.gameId}`)).viewer).toBe(token.seat);
    expect((await api.post('/v1/games', retry.body, { 'Idempotency-Key': retry.key })).body.id).toBe(retry.gameId);
    const say = async (input) => (await api.post('/v1/rooms/club/input', { user: { id: 'dan' }, ...input })).body;
    expect(await say({ eventId: '1', text: '/gomoku easy' })).toMatchObject({ code: 'started', replayed: true });
    expect((await say({ text: 'h8' })).game.moves[0].move).toBe('h8');
  });
}

describeWithRedis('a data folder in format 1', () => opensWhole('folder-1/sample.json', () => unpacked(1)));

for (let format = 2; format <= FORMAT; format++) {
  const name = `folder-${format}/sample.json`;
  describe(`a data folder in format ${format}`, () => opensWhole(name, () => unpacked(format)));
  describe(`an export in format ${format}`, () => opensWhole(name, () => imported(format)));
}
