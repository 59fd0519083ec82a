import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { isFromThisMachine } from '../../src/core/http/origins.js';
import { between, expectRefusal, X_WINS } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

describe('with keys', () => {
  const parlor = useParlor({
    PARLOR_API_KEYS: 'one:key-1,one:key-1b,two:key-2',
    PARLOR_CORS_ORIGINS: 'https://site.example',
    PARLOR_PUBLIC_URL: 'https://games.example/parlor/',
    HOST: '127.0.0.1',
  });
  const [one, two] = ['key-1', 'key-2'].map((key) => () => parlor.api.as(key));
  const tokenFor = async (game, actor) => parlor.api.as((await one().command(game, 'tokens', actor)).token);

  test('a call needs one, but the probes do not', async () => {
    const response = await parlor.api.get('/v1/game-types');
    expectRefusal(response, 401, 'unauthorized');
    expect(response.headers['www-authenticate']).toBe('Bearer');
    for (const key of ['key-3', 'key-', 'key-1bb', 'key-1b-and-more', 'KEY-1']) {
      expectRefusal(await parlor.api.as(key).get('/v1/games'), 401, 'unauthorized');
    }
    expect([(await parlor.api.get('/healthz')).status, (await parlor.api.get('/readyz')).status]).toEqual([200, 200]);
  });

  test('apps share no games, players, boards, events or idempotency keys', async () => {
    const create = async (api) => (await api.post('/v1/games', between('ann', 'bob'), { 'Idempotency-Key': 'k' })).body;
    const game = await one().play(await create(one()), X_WINS);
    expect((await create(parlor.api.as('key-1b'))).id).toBe(game.id);
    expectRefusal(await two().get(`/v1/games/${game.id}`), 404, 'not-found');
    expectRefusal(await two().get('/v1/players/ann'), 404, 'not-found');
    expect([(await two().read('/v1/leaderboards/tic-tac-toe')).total, (await two().read('/v1/events')).events]).toEqual(
      [0, []],
    );
    expect((await create(two())).id).not.toBe(game.id);
  });

  test('a token plays and sees its own seat only', async () => {
    const game = await one().create(between('ann', 'bob', { type: 'word-battle' }));
    const { token, url } = await one().command(game, 'tokens', { playerId: 'bob' });
    expect(url).toBe(`https://games.example/parlor/#game=${game.id}&token=${token}`);
    const bob = parlor.api.as(token);
    expect((await bob.read(`/v1/games/${game.id}`)).state.hands).toEqual([null, expect.any(Array)]);
    for (const view of ['?seat=0', '?playerId=ann', '/board.txt?seat=0', '/board.png?seat=0']) {
      expectRefusal(await bob.get(`/v1/games/${game.id}${view}`), 403, 'forbidden');
    }
    expectRefusal(await bob.attempt(game, 'resign', { playerId: 'ann' }), 403, 'forbidden');
    expectRefusal(await bob.attempt(game, 'moves', { action: 'shuffle' }), 409, 'not-your-turn');
    expect((await bob.command(game, 'resign')).result.winner).toBe(0);
  });

  test('a token follows its player through rematches, but not back', async () => {
    const first = await one().play(await one().create(between('ann', 'bob')), X_WINS);
    const bob = await tokenFor(first, { seat: 1 });
    const second = await bob.command(first, 'rematch');
    expect((await bob.command(second, 'moves', { move: 'b2' })).moves).toMatchObject([{ seat: 0 }]);
    const ann = await tokenFor(second, { playerId: 'ann' });
    expect((await ann.read(`/v1/games/${second.id}`)).viewer).toBe(1);
    expectRefusal(await ann.get(`/v1/games/${first.id}`), 403, 'forbidden');
  });

  test('a token can do nothing else', async () => {
    const [game, other] = [await one().create(between('ann', 'bob')), await one().create(between('ann', 'bob'))];
    const bob = await tokenFor(game, { seat: 1 });
    const answers = await Promise.all([
      ...[
        '/v1/games',
        `/v1/games/${other.id}`,
        '/v1/events',
        '/v1/players/ann',
        '/v1/leaderboards/gomoku',
        '/v1/rooms/r',
      ].map((path) => bob.get(path)),
      bob.post('/v1/games', { type: 'gomoku' }),
      bob.delete('/v1/players/ann'),
      bob.attempt(other, 'resign'),
      bob.attempt(game, 'tokens', { seat: 0 }),
      bob.attempt(game, 'claim', { id: 'ann' }),
      bob.attempt(game, 'abort', { force: true }),
    ]);
    for (const answer of answers) expectRefusal(answer, 403, 'forbidden');
    expect((await bob.get('/v1/game-types')).status).toBe(200);
  });

  test('an altered token is worthless', async () => {
    const game = await one().create(between('ann', 'bob'));
    const { token } = await one().command(game, 'tokens', { seat: 1 });
    const altered = parlor.api.as(token.replace('.1.1.', '.1.0.'));
    for (const path of [`/v1/games/${game.id}`, '/v1/game-types'])
      expectRefusal(await altered.get(path), 401, 'unauthorized');
    expectRefusal(await parlor.api.as(token.replace('.one.', '.two.')).get('/v1/game-types'), 401, 'unauthorized');
  });

  test('a token takes its open seat, but cannot choose an id', async () => {
    const withSeat = (seat) => one().create({ type: 'gomoku', players: [{ id: 'ann' }, seat] });
    const [open, reserved] = [await withSeat({ open: true }), await withSeat({ reservedFor: 'bob' })];
    const friend = await tokenFor(open, { seat: 1 });
    expectRefusal(await friend.attempt(open, 'join', { id: 'bob' }), 403, 'forbidden');
    expect((await friend.command(open, 'join', { name: 'Pal' })).players[1]).toEqual({ name: 'Pal' });
    expect((await (await tokenFor(reserved, { playerId: 'bob' })).command(reserved, 'join')).players[1]).toEqual({
      id: 'bob',
    });
  });

  test('metrics need a key from anywhere but this machine', async () => {
    expect((await parlor.api.get('/metrics')).status).toBe(200);
    const player = parlor.api.as((await one().post('/v1/players/ann/tokens', {})).body.token);
    for (const headers of [{ 'X-Forwarded-For': '192.0.2.7' }, { Host: 'games.example' }]) {
      expectRefusal(await parlor.api.get('/metrics', headers), 401, 'unauthorized');
      expectRefusal(await player.get('/metrics', headers), 401, 'unauthorized');
      expect((await two().get('/metrics', headers)).status).toBe(200);
    }
    const from = (remoteAddress) => isFromThisMachine({ socket: { remoteAddress }, headers: {} } as any);
    expect(['::1', '::ffff:127.0.0.1', '192.0.2.7', '::ffff:192.0.2.7'].map(from)).toEqual([true, true, false, false]);
  });

  test('only listed origins get CORS headers', async () => {
    const preflight = (Origin) =>
      fetch(`${parlor.url}/v1/games`, {
        method: 'OPTIONS',
        headers: { Origin, 'Access-Control-Request-Method': 'POST' },
      });
    const listed = await preflight('https://site.example');
    expect([listed.status, listed.headers.get('access-control-allow-origin')]).toEqual([204, 'https://site.example']);
    expect(listed.headers.get('access-control-allow-headers')).toContain('Idempotency-Key');
    expect((await preflight('https://other.example')).headers.get('access-control-allow-origin')).toBeNull();
    expect(
      (await parlor.api.get('/v1/games', { Origin: 'https://site.example' })).headers['access-control-allow-origin'],
    ).toBe('https://site.example');
  });
});

describe('with no keys', () => {
  const parlor = useParlor({ PARLOR_RATE_LIMIT: '5' });

  test('it listens on loopback, and refuses a foreign Host or Origin', async () => {
    expect(parlor.settings.host).toBe('127.0.0.1');
    for (const headers of [
      { Host: 'rebound.example' },
      { Host: 'localhost.rebound.example' },
      { Origin: 'https://other.example' },
      { Origin: 'null' },
    ]) {
      expectRefusal(await parlor.api.post('/v1/games', { type: 'gomoku' }, headers), 403, 'forbidden');
    }
    expect(
      (await parlor.api.get('/v1/games', { Host: 'localhost:3000', Origin: 'http://localhost:3000' })).body.games,
    ).toEqual([]);
  });

  test('a burst is limited, and told when to come back', async () => {
    const answers = await Promise.all(Array.from({ length: 60 }, () => parlor.api.get('/v1/words/en/cat')));
    const refused = answers.find(({ status }) => status !== 200)!;
    expectRefusal(refused, 429, 'rate-limited');
    expect(refused.headers).toMatchObject({
      'retry-after': '1',
      ratelimit: '"app";r=0;t=1',
      'ratelimit-policy': '"app";q=5;w=1',
    });
    expect((await parlor.api.get('/readyz')).status).toBe(200);
  });
});

describe('open, with no keys', () => {
  const parlor = useParlor({ PARLOR_OPEN: 'true', HOST: '127.0.0.1', PARLOR_CORS_ORIGINS: 'https://site.example' });

  test('a token’s link keeps the scheme and host of a proxy', async () => {
    const headers = { 'X-Forwarded-Proto': 'https', 'X-Forwarded-Host': 'games.example' };
    expect((await parlor.api.post('/v1/players/ann/tokens', {}, headers)).body.url).toMatch(
      /^https:\/\/games\.example\/#/,
    );
  });

  test.each([
    [200, { Host: 'games.example' }],
    [200, { Host: 'games.example', Origin: 'https://games.example' }],
    [200, { Host: 'games.example', Origin: 'http://games.example:8080' }],
    [200, { Origin: 'https://games.example', 'Sec-Fetch-Site': 'same-origin' }],
    [200, { Origin: 'http://games.example', 'X-Forwarded-Host': 'games.example' }],
    [200, { Origin: 'https://site.example', 'Sec-Fetch-Site': 'cross-site' }],
    [403, { Origin: 'https://other.example' }],
    [403, { Origin: 'null' }],
    [403, { Host: 'localhost:3000', Origin: 'http://localhost:8080' }],
    [403, { Host: 'games.example', Origin: 'http://games.example', 'Sec-Fetch-Site': 'cross-site' }],
  ])('it answers %i to %j', async (status, headers) => {
    expect((await parlor.api.get('/v1/games', headers)).status).toBe(status);
  });
});

describe('with the settings of compose.yaml', () => {
  const { PARLOR_OPEN, PARLOR_ALLOWED_HOSTS } = parse(readFileSync('compose.yaml', 'utf8')).services.parlor.environment;
  const PARLOR_PUBLIC_URL = 'https://games.example/parlor';
  const parlor = useParlor({ PARLOR_OPEN, PARLOR_ALLOWED_HOSTS, PARLOR_PUBLIC_URL, HOST: '127.0.0.1' });

  test.each([
    [200, { Host: 'localhost:8080' }],
    [200, { Host: 'parlor:3000' }],
    [200, { Host: '172.18.0.3:3000' }],
    [200, { Host: 'games.example' }],
    [200, { Host: 'parlor:3000', Origin: 'https://games.example' }],
    [403, { Host: 'rebound.example:3000', Origin: 'http://rebound.example:3000' }],
    [403, { Host: 'parlor.rebound.example' }],
    [403, { Origin: 'https://other.example' }],
  ])('it answers %i to %j', async (status, headers) => {
    expect((await parlor.api.get('/v1/games', headers)).status).toBe(status);
  });
});
