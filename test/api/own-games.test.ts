import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { between, eventuallyHolds, X_WINS } from '../support/api.js';
import { scratchFolder, startInstance } from '../support/processes.js';

// A real process, since a module may end or hang its thread. Its games are not in the committed contract.
const folder = scratchFolder();
const start = (games, more = {}) =>
  startInstance({ PARLOR_DATA_DIR: folder, PARLOR_GAMES: games, PARLOR_THINK_MS: '20', ...more });
let instance;

async function call(path, body?, method = body ? 'POST' : 'GET') {
  const response = await fetch(instance.url + path, { method, body: JSON.stringify(body) });
  const text = await response.text();
  return { ...(text.startsWith('{') ? JSON.parse(text) : { text }), http: response.status };
}

beforeAll(async () => void (instance = await start('examples/nim,test/fixtures/games/treacherous.js')));
afterAll(async () => {
  await instance.stop();
  rmSync(folder, { recursive: true });
});

test.each(['throws', 'loops', 'rejects', 'loops-showing', 'cheats', 'hangs', 'throws-thinking', 'exits'])(
  'a module that %s ends only its own game',
  async (fault) => {
    const [broken, sound] = [
      await call('/v1/games', { type: 'treacherous', options: { fault } }),
      await call('/v1/games', { type: 'treacherous' }),
    ];
    await call(`/v1/games/${broken.id}/moves`, { move: 'go' });
    await eventuallyHolds(async () =>
      expect((await call(`/v1/games/${broken.id}`)).result).toMatchObject({ reason: 'aborted', fault: true }),
    );
    await call(`/v1/games/${sound.id}/moves`, { move: 'go' });
    await eventuallyHolds(async () => expect((await call(`/v1/games/${sound.id}`)).moves).toHaveLength(2));
  },
);

test("a user's option splits leaderboards, even with a name that another game uses for a number", async () => {
  const game = await call('/v1/games', {
    type: 'treacherous',
    options: { size: 'a & b' },
    players: [{ id: 'ann' }, { id: 'bob' }],
  });
  for (const seat of [0, 1, 0]) await call(`/v1/games/${game.id}/moves`, { seat, move: 'go' });
  expect((await call(game.links.leaderboard)).entries).toMatchObject([{ playerId: 'ann', value: 1 }]);
  expect((await call('/v1/players/ann')).stats.treacherous.ratings[0].options).toEqual({ size: 'a & b' });
  expect((await call('/v1/leaderboards/gomoku?size=9')).http).toBe(200);
  expect((await call('/openapi.json')).components.schemas.GameType.enum).toEqual(
    expect.arrayContaining(['nim', 'treacherous']),
  );
});

test('a stored game whose type is no longer loaded breaks nothing, and plays on when it is back', async () => {
  const say = (id, text) => call('/v1/rooms/den/input', { user: { id }, text });
  const [{ game }] = [await say('kept', '/nim'), await say('erased', '/nim')];
  await instance.stop();
  instance = await start('');

  const reads = [
    '/v1/games',
    '/v1/events?limit=100&format=plain',
    '/v1/players/kept',
    ...['', '/board.txt', '/board.png'].map((tail) => `/v1/games/${game.id}${tail}`),
  ];
  const answers = await Promise.all([
    ...reads.map((path) => call(path)),
    ...['hello', '/board', '/me', '/top', '/move 1'].map((text) => say('kept', text)),
  ]);
  expect(answers.map(({ http }) => http)).toEqual(answers.map(() => 200));
  expect(await call(`/v1/games/${game.id}/moves`, { move: '1' })).toMatchObject({
    http: 409,
    code: 'game-type-unavailable',
  });
  expect((await call('/v1/players/erased', undefined, 'DELETE')).http).toBe(204);
  const other = await call('/v1/games', between('kept', 'bob'));
  expect((await call(`/v1/games/${other.id}/moves`, { seat: 0, move: X_WINS.slice(0, 2) })).http).toBe(200);

  await instance.stop();
  instance = await start('examples/nim');
  const { move } = await call(`/v1/games/${game.id}/hint`, {});
  expect((await call(`/v1/games/${game.id}/moves`, { move })).moves[0].seat).toBe(0);
});

test('a dictionary that is too small is refused for the daily, and one that has gone holds up nobody', async () => {
  mkdirSync(`${folder}/words`);
  writeFileSync(`${folder}/words/es.words.txt`, 'casa\ncosa\nsaco\ncaso\n');
  await instance.stop();
  instance = await start('', { PARLOR_WORDS_DIR: `${folder}/words` });
  expect((await call('/v1/dailies/word-guess/games', { id: 'ana', language: 'es' })).http).toBe(422);
  const race = await call('/v1/games', {
    type: 'word-race',
    players: [{ id: 'ana' }],
    options: { language: 'es', source: 'casaco' },
  });

  await instance.stop();
  instance = await start('');
  expect((await call('/v1/players/ana', undefined, 'DELETE')).http).toBe(204);
  expect((await call(`/v1/games/${race.id}`)).result.reason).toBe('aborted');
});
