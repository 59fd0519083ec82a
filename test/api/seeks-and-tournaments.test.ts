import { DRAWN, expectRefusal, eventuallyHolds, X_WINS } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

const parlor = useParlor();
const people = (names) => names.split(' ').map((id) => ({ id, name: id.toUpperCase() }));
const post = async (path, body?) => (await parlor.api.post(path, body)).body;
const create = (format, names, more = {}) =>
  post('/v1/tournaments', { type: 'tic-tac-toe', format, players: people(names), ...more });
const start = async (format, names, more?) => post(`/v1/tournaments/${(await create(format, names, more)).id}/start`);
const gamesOf = async ({ id }, status = 'active') =>
  (await parlor.api.read(`/v1/games?tournament=${id}&status=${status}`)).games;
const read = ({ id }) => parlor.api.read(`/v1/tournaments/${id}`);
const table = ({ standings }) => standings.map(({ place, playerId, points }) => `${place} ${playerId} ${points}`);

/** Plays every game in the same way until the tournament is over. */
async function playOut(tournament, moves) {
  await eventuallyHolds(async () => {
    await Promise.all((await gamesOf(tournament)).map((game) => parlor.api.play(game, moves)));
    expect((await read(tournament)).status).toBe('finished');
  });
  return read(tournament);
}

describe('a tournament', () => {
  test('as a knockout gives the top seed the bye, and tells only those who ask', async () => {
    const { nextCursor } = await parlor.api.read('/v1/events?after=now');
    const ended = await playOut(await start('knockout', 'k1 k2 k3', { room: 'cup' }), X_WINS);
    expect(table(ended)).toEqual(['1 k1 2', '2 k2 1', '3 k3 0']);
    const typesOf = async (query) =>
      (await parlor.api.read(`/v1/events?after=${nextCursor}&limit=100${query}`)).events.map(({ type }) => type);
    expect((await typesOf('')).filter((type) => !type.startsWith('game.'))).toEqual([]);
    expect(await typesOf('&types=tournament.*&room=cup')).toEqual(
      ['created', 'started', 'round', 'round', 'finished'].map((name) => `tournament.${name}`),
    );
    expect((await parlor.api.get(`/v1/tournaments/${ended.id}/standings.txt`)).text).toContain('K3');
    expect((await parlor.api.get(`/v1/tournaments/${ended.id}/standings.png`)).type).toBe('image/png');
  });

  test('replays a drawn knockout game with seats swapped, and then the higher seed goes on', async () => {
    const ended = await playOut(await start('knockout', 'd1 d2'), DRAWN);
    expect((await gamesOf(ended, 'finished')).map(({ players }) => players[0].id)).toEqual(['d2', 'd1']);
    expect(table(ended)).toEqual(['1 d1 1', '2 d2 0']);
  });

  test.each([
    ['round-robin', 10],
    ['swiss', 6],
  ])('as a %s of five has %i games', async (format, count) => {
    const ended = await playOut(await start(format, 'a b c d e'), X_WINS);
    expect(await gamesOf(ended, 'finished')).toHaveLength(count);
    expect(ended.standings.reduce((sum, { points }) => sum + points, 0)).toBe(count + ended.rounds.length);
  });

  test('has no abort, undo, hint or rematch', async () => {
    const [game] = await gamesOf(await start('swiss', 'n1 n2'));
    for (const command of ['abort', 'undo', 'hint', 'rematch'])
      expectRefusal(await parlor.api.attempt(game, command, { seat: 0 }), 409, `${command}-not-allowed`);
  });

  test.each([
    ['leaves', (id, playerId) => post(`/v1/tournaments/${id}/leave`, { playerId })],
    ['is banned', (_id, playerId) => parlor.api.put(`/v1/bans/${playerId}`)],
    ['is erased', (_id, playerId) => parlor.api.delete(`/v1/players/${playerId}`)],
  ])('forfeits every game of somebody who %s', async (name, remove) => {
    const gone = name.replace(' ', '-');
    const tournament = await start('round-robin', `${gone} s1 s2 s3`);
    await remove(tournament.id, gone);
    const ended = await playOut(tournament, DRAWN);
    expect(table(ended)).toEqual(['1 s1 2', '1 s2 2', '1 s3 2', `4 ${name === 'is erased' ? null : gone} 0`]);
  });

  test('starts at its time, or is cancelled for want of players', async () => {
    const startsAt = new Date(parlor.now() + 60_000).toISOString();
    const [tournament, empty] = [
      await create('knockout', 'early', { startsAt }),
      await create('swiss', 'alone', { startsAt }),
    ];
    await post(`/v1/tournaments/${tournament.id}/join`, { id: 'prompt' });
    await parlor.advance(60_000);
    expect([(await read(tournament)).status, (await read(empty)).status]).toEqual(['running', 'cancelled']);
    expectRefusal(
      await parlor.api.post(`/v1/tournaments/${tournament.id}/join`, { id: 'late' }),
      409,
      'tournament-closed',
    );
  });

  test('starts once however many ask, and aborts its games when it is cancelled', async () => {
    const tournament = await create('swiss', 'c1 c2 c3 c4');
    const answers = await Promise.all([1, 2, 3].map(() => parlor.api.post(`/v1/tournaments/${tournament.id}/start`)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 409, 409]);
    expect((await post(`/v1/tournaments/${tournament.id}/cancel`)).status).toBe('cancelled');
    expect((await gamesOf(tournament, 'finished')).map(({ result }) => result.reason)).toEqual(['aborted', 'aborted']);
  });

  test.each([
    [{ type: 'word-race' }, '/type'],
    [{ rounds: 3 }, '/rounds'],
    [{ players: people('x x') }, '/players/1/id'],
    [{ startsAt: 'tomorrow' }, '/startsAt'],
    [{ type: 'word-builder', options: { source: 'q' } }, '/options/source'],
  ])('is refused with %j', async (more, pointer) => {
    expect((await create('knockout', 'x y', more)).errors[0].pointer).toBe(pointer);
  });
});

describe('a seek', () => {
  const seek = (id, room, more = {}) => post('/v1/seeks', { type: 'tic-tac-toe', player: { id }, room, ...more });

  test('never meets its own player or another game, and gives up the others when it is matched', async () => {
    const [first, other] = [await seek('e1', 'hall'), await seek('e1', 'hall', { type: 'gomoku' })];
    expect([first.status, (await seek('e1', 'hall')).id, (await seek('e2', 'elsewhere')).status]).toEqual([
      'waiting',
      first.id,
      'waiting',
    ]);
    const waiting = parlor.api.read(`/v1/seeks/${first.id}?waitSeconds=30`);
    const { gameId } = await seek('e3', 'hall');
    expect(await waiting).toMatchObject({ status: 'matched', gameId });
    expect((await parlor.api.read(`/v1/seeks/${other.id}`)).status).toBe('cancelled');
    expect((await parlor.api.delete(`/v1/seeks/${first.id}`)).body.status).toBe('matched');
  });

  test('of many at once pairs each just once', async () => {
    const seeks = await Promise.all(Array.from({ length: 21 }, (_, index) => seek(`crowd${index}`, 'crowd')));
    const { games } = await parlor.api.read('/v1/games?room=crowd');
    expect([
      seeks.length,
      new Set(games.flatMap(({ players }) => players.map(({ id }) => id))).size,
      games.length,
    ]).toEqual([21, 20, 10]);
  });

  test('takes a near rating at once, and a far one after a wait', async () => {
    await parlor.api.play(await parlor.api.create({ type: 'tic-tac-toe', players: people('strong weak') }), X_WINS);
    const far = [await seek('strong', 'ranks'), await seek('weak', 'ranks')];
    expect(far.map(({ status }) => status)).toEqual(['waiting', 'waiting']);
    await parlor.api.delete(`/v1/seeks/${far[1].id}`);
    await seek('middling', 'ranks');
    expect((await parlor.api.read(`/v1/seeks/${far[0].id}?waitSeconds=30`)).status).toBe('matched');
  });

  test("across rooms is not held up by one room's ban", async () => {
    await parlor.api.put('/v1/bans/outcast?room=prim');
    await seek('member', 'prim', { type: 'connect-four', anyRoom: true });
    expect((await seek('outcast', undefined, { type: 'connect-four' })).status).toBe('matched');
  });

  test('falls back on the computer', async () => {
    const { id } = await seek('lonely', 'desert', { type: 'gomoku', computerAfterSeconds: 1 });
    const { gameId } = await parlor.api.read(`/v1/seeks/${id}?waitSeconds=30`);
    expect((await parlor.api.read(`/v1/games/${gameId}`)).players[1].computer).toBe('adaptive');
  });

  test('is erased with its player', async () => {
    const { id } = await seek('gone', 'attic');
    await parlor.api.delete('/v1/players/gone');
    expectRefusal(await parlor.api.get(`/v1/seeks/${id}`), 404, 'not-found');
    expect((await seek('next', 'attic')).status).toBe('waiting');
  });
});
