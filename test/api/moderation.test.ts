import { between, DRAWN, expectRefusal, X_WINS } from '../support/api.js';
import { useParlor } from '../support/parlor.js';
import { beatEasy } from '../support/wins.js';

const parlor = useParlor();
const win = async (winner, loser, room?) =>
  parlor.api.play(await parlor.api.create(between(winner, loser, { room })), X_WINS);
const rows = async (path, ...fields) =>
  (await parlor.api.read(`/v1/leaderboards/${path}`)).entries.map((entry) =>
    ['playerId', 'value', ...fields].map((field) => entry[field]).join(' '),
  );

test('equal values share a place, on any page, and all games count together', async () => {
  for (const winner of ['p1', 'p2', 'p2', 'p3', 'p4', 'p4']) await win(winner, 'loser', 'places');
  expect(await rows('tic-tac-toe?room=places', 'rank', 'place')).toEqual([
    'p2 2 1 1',
    'p4 2 2 1',
    'p1 1 3 3',
    'p3 1 4 3',
  ]);
  expect(await rows('tic-tac-toe?room=places&around=p3&limit=1', 'place')).toEqual(['p3 1 3']);
  await parlor.api.play(
    await parlor.api.create({ ...between('p1', 'loser'), type: 'connect-four', room: 'places' }),
    '1 2 1 2 1 2 1',
  );
  expect(await rows('all?room=places&period=day', 'place')).toEqual(['p2 2 1', 'p4 2 1', 'p1 2 1', 'p3 1 4']);
  expect((await rows('tic-tac-toe?room=places&metric=rating', 'provisional'))[0]).toMatch(/true$/);
});

test("a room's days turn in its own zone", async () => {
  expectRefusal(await parlor.api.put('/v1/rooms/zoned', { timeZone: 'Mars/Olympus' }), 422, 'invalid-request');
  expect((await parlor.api.put('/v1/rooms/zoned', { timeZone: 'asia/tokyo' })).body.timeZone).toBe('Asia/Tokyo');
  await win('z1', 'z2', 'zoned');
  expect(await parlor.api.read('/v1/leaderboards/tic-tac-toe?room=zoned&period=day')).toMatchObject({
    total: 1,
    startsAt: expect.stringContaining('T15:00'),
  });
});

test('pairLimit holds for games played one after another or at once', async () => {
  await parlor.api.put('/v1/rooms/farm', { pairLimit: 2 });
  await parlor.api.play(await parlor.api.create(between('f1', 'f2', { room: 'farm' })), DRAWN);
  const together = await Promise.all([1, 2, 3].map(() => parlor.api.create(between('f2', 'f1', { room: 'farm' }))));
  const ended = await Promise.all(together.map((game) => parlor.api.play(game, X_WINS)));
  expect(ended.map((game) => String(game.unrankedReason)).sort()).toEqual(['null', 'pair-limit', 'pair-limit']);
  expect((await parlor.api.create(between('f1', 'f2', { room: 'farm' }))).unrankedReason).toBe('pair-limit');
  expect((await win('f1', 'f3', 'farm')).ranked).toBe(true);
});

describe('voiding a game', () => {
  test('takes back its counts and its changes of rating, once', async () => {
    await win('v1', 'v2', 'void');
    const paths = [
      'tic-tac-toe?room=void',
      'all?room=void&period=week',
      'tic-tac-toe?room=void&metric=rating',
      'tic-tac-toe?around=v2&metric=rating&limit=1',
    ];
    const before = await Promise.all(paths.map((path) => rows(path)));
    const game = await win('v2', 'v1', 'void');
    expect(game.result.ratings[0].after).toBeGreaterThan(game.result.ratings[0].before);
    for (let times = 0; times < 2; times++)
      expect(await parlor.api.command(game, 'void')).toMatchObject({ ranked: false, unrankedReason: 'voided' });
    expect(await Promise.all(paths.map((path) => rows(path)))).toEqual(before);
    expect((await parlor.api.read('/v1/players/v2')).stats['tic-tac-toe']).toMatchObject({ played: 1, won: 0 });
    expectRefusal(await parlor.api.attempt(await parlor.api.create(between('v1', 'v2')), 'void'), 409, 'game-not-over');
  });

  test('gives its place on fewest-moves to the next best, in whatever order', async () => {
    const games = [await beatEasy(parlor.api, { id: 'fast' }), await beatEasy(parlor.api, { id: 'fast' })];
    const path = `${games[0].type}?metric=fewest-moves&against=easy&around=fast&limit=1`;
    await parlor.api.command(games[0], 'void');
    expect(await rows(path, 'achievedAt')).toEqual([
      `fast ${games[1].moves.filter(({ seat }) => seat === games[1].result.winner).length} ${games[1].finishedAt}`,
    ]);
    await parlor.api.command(games[1], 'void');
    expect(await rows(path)).toEqual([]);
  });
});

test.each([
  ['a new season', (room) => `/v1/leaderboards/tic-tac-toe?room=${room}`],
  ['a new season of all games', (room) => `/v1/leaderboards/all?room=${room}`],
  ['a removal from all games', (room) => `/v1/leaderboards/all/players/${room}-1?room=${room}`],
  ['a removal', (room) => `/v1/leaderboards/tic-tac-toe/players/${room}-1?room=${room}`],
])('%s clears one room alone, and an older game then voids nothing newer', async (room, pathOf) => {
  const id = room.replaceAll(' ', '-');
  const old = await win(`${id}-1`, `${id}-2`, id);
  expect((await parlor.api.delete(pathOf(id))).status).toBe(204);
  for (const query of ['', '&period=day', '&against=person', '&metric=rating'])
    expect(await rows(`tic-tac-toe?room=${id}&around=${id}-1${query}`)).toEqual([]);
  expect(await rows(`tic-tac-toe?around=${id}-1&limit=1`)).toEqual([`${id}-1 1`]);
  await win(`${id}-1`, `${id}-2`, id);
  await parlor.api.command(old, 'void');
  expect(await rows(`tic-tac-toe?room=${id}`)).toEqual([`${id}-1 1`]);
});

test("a room's ban holds there alone, the app's everywhere, and lifting one lets the game go on", async () => {
  const [inside, outside] = await Promise.all(
    ['strict', 'lax'].map((room) => parlor.api.create(between('troll', 'b2', { room }))),
  );
  await parlor.api.put('/v1/bans/troll?room=strict');
  expectRefusal(await parlor.api.attempt(inside, 'moves', { seat: 0, move: 'a1' }), 403, 'banned');
  expectRefusal(await parlor.api.post('/v1/games', between('b2', 'troll', { room: 'strict' })), 403, 'banned');
  expect((await parlor.api.post('/v1/rooms/strict/input', { user: { id: 'troll' }, text: '/help' })).body.code).toBe(
    'ignored',
  );
  await parlor.api.play(outside, 'a1 a2');
  expect((await parlor.api.read('/v1/bans?room=strict')).bans).toMatchObject([{ playerId: 'troll', room: 'strict' }]);
  await parlor.api.delete('/v1/bans/troll?room=strict');
  await parlor.api.play(inside, 'a1');

  await parlor.api.put('/v1/bans/troll');
  for (const [path, body] of [
    [`/v1/games/${outside.id}/moves`, { playerId: 'troll', move: 'c3' }],
    ['/v1/seeks', { type: 'gomoku', player: { id: 'troll' } }],
    ['/v1/dailies/word-guess/games', { id: 'troll' }],
    ['/v1/players/troll/tokens', {}],
  ] as const) {
    expectRefusal(await parlor.api.post(path, body), 403, 'banned');
  }
  await parlor.api.delete('/v1/players/troll');
  expect((await parlor.api.read('/v1/bans')).bans).toEqual([]);
});

test('a room goes on under another id with all that it had', async () => {
  const say = async (room, text) =>
    (await parlor.api.post(`/v1/rooms/${room}/input`, { user: { id: 'mover' }, text })).body;
  await parlor.api.put('/v1/rooms/old', { locale: 'ru' });
  await parlor.api.put('/v1/rooms/annex', { ladder: 'old' });
  await parlor.api.put('/v1/bans/pest?room=old');
  await parlor.api.post('/v1/tournaments', { type: 'gomoku', format: 'swiss', room: 'old' });
  await win('o1', 'o2', 'old');
  await say('old', '/gomoku easy');
  for (let times = 0; times < 2; times++)
    expect((await parlor.api.post('/v1/rooms/old/move', { to: 'new' })).body).toMatchObject({
      room: 'new',
      locale: 'ru',
    });

  expect([(await say('new', 'h8')).code, (await say('old', 'h9')).code]).toEqual(['moved', 'ignored']);
  await win('o1', 'o2', 'annex');
  expect([await rows('tic-tac-toe?room=new'), await rows('tic-tac-toe?room=old')]).toEqual([['o1 2'], []]);
  const counts = (room) =>
    Promise.all(
      ['games', 'bans', 'tournaments'].map(
        async (kind) => (await parlor.api.read(`/v1/${kind}?room=${room}`))[kind].length,
      ),
    );
  expect([await counts('new'), await counts('old')]).toEqual([
    [2, 1, 1],
    [0, 0, 0],
  ]);
});
