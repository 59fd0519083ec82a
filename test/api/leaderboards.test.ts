import { glickoAfter, NEWCOMER } from '../../src/features/leaderboards/rules/rating.js';
import { between, DRAWN, expectRefusal, X_WINS } from '../support/api.js';
import { useParlor } from '../support/parlor.js';
import { beatEasy } from '../support/wins.js';

const parlor = useParlor();

const finish = async (request, moves = X_WINS) => parlor.api.play(await parlor.api.create(request), moves);
const board = (query: string, type = 'tic-tac-toe') => parlor.api.read(`/v1/leaderboards/${type}?${query}`);
const rows = async (query: string, type?) =>
  (await board(query, type)).entries.map(({ playerId, value }) => `${playerId} ${value}`);
const statsOf = async (id: string) =>
  (await parlor.api.read(`/v1/players/${encodeURIComponent(id)}`)).stats['tic-tac-toe'];
const ownMoves = (game) => Math.ceil(game.moves.length / 2);

describe('wins', () => {
  const room = 'league';
  beforeAll(async () => {
    for (const winner of ['zoe', 'yan', 'wes', 'wes', 'val', 'uma']) await finish(between(winner, 'loser', { room }));
  });

  test('ranks the most first, and of equals the earlier', async () => {
    expect(await rows('room=league')).toEqual(['wes 2', 'zoe 1', 'yan 1', 'val 1', 'uma 1']);
    expect(await board('room=league&limit=1')).toMatchObject({
      total: 5,
      startsAt: null,
      entries: [{ rank: 1, name: null }],
    });
  });

  test('centres on a player', async () => {
    expect((await board('room=league&around=yan&limit=3')).entries.map(({ rank }) => rank)).toEqual([2, 3, 4]);
    expect((await board('room=league&around=uma&limit=3')).entries.map(({ rank }) => rank)).toEqual([3, 4, 5]);
    expect(await board('room=league&around=nobody')).toMatchObject({ entries: [], total: 5, nextCursor: null });
  });

  test.each(['day', 'week', 'month'])('has a board for this %s, and another for the last', async (unit) => {
    const [current, last] = [await board(`room=league&period=${unit}`), await board(`room=league&period=last-${unit}`)];
    expect([current.total + last.total >= 5, last.endsAt]).toEqual([true, current.startsAt]);
    for (const { entries, startsAt, endsAt } of [current, last]) {
      expect(entries.filter(({ achievedAt }) => achievedAt < startsAt || achievedAt >= endsAt)).toEqual([]);
    }
  });

  test('pages through ties with none repeated or skipped, even when the last one seen moves up', async () => {
    const first = await board('room=league&limit=3');
    await finish(between('yan', 'loser', { room }));
    const second = await board(`room=league&limit=3&cursor=${first.nextCursor}`);
    expect(second).toMatchObject({
      entries: [
        { playerId: 'val', rank: 4 },
        { playerId: 'uma', rank: 5 },
      ],
      nextCursor: null,
    });
  });

  test('is narrowed by the opponent', async () => {
    await finish(between('oli', 'loser', { room: 'narrow' }));
    await beatEasy(parlor.api, { id: 'oli' }, { room: 'narrow' });
    const against = (opponent) => rows(`room=narrow&against=${opponent}`);
    expect([await rows('room=narrow'), await against('person'), await against('easy'), await against('hard')]).toEqual([
      ['oli 2'],
      ['oli 1'],
      ['oli 1'],
      [],
    ]);
  });

  test('keeps different rules apart', async () => {
    const game = await finish(
      between('gus', 'loser', { type: 'gomoku', options: { size: 9 } }),
      'a1 a2 b1 b2 c1 c2 d1 d2 e1',
    );
    expect((await parlor.api.read(game.links.leaderboard)).entries).toMatchObject([{ playerId: 'gus' }]);
    expect([await rows('', 'gomoku'), await rows('size=9&variant=renju', 'gomoku')]).toEqual([[], []]);
  });

  test("counts a room's games on its ladder", async () => {
    await parlor.api.put('/v1/rooms/thread', { ladder: 'server' });
    await finish(between('tia', 'loser', { room: 'thread' }));
    expect([await rows('room=server'), await rows('room=thread')]).toEqual([['tia 1'], ['tia 1']]);
  });

  test('keeps odd ids and rooms apart, and as they were sent', async () => {
    const ids = ['a:b', 'a%3Ab', '{x}', 'A:B', ' ', '__proto__', '😀\u0000\n', '123456789012345678'];
    for (const id of ids)
      await finish({ type: 'tic-tac-toe', players: [{ id, name: `<${id}>` }, { id: 'loser' }], room: id });
    for (const id of ids) {
      expect((await board(`room=${encodeURIComponent(id)}`)).entries).toMatchObject([
        { playerId: id, name: `<${id}>`, value: 1 },
      ]);
      expect((await statsOf(id)).won).toBe(1);
    }
  });
});

describe('what counts', () => {
  test('not an unranked game, an aborted one, or one that a side never moved in', async () => {
    await finish(between('nil', 'loser', { ranked: false }));
    await parlor.api.command(await finish(between('nil', 'loser'), 'a1 a2'), 'abort', { force: true });
    await parlor.api.command(await finish(between('nil', 'loser'), 'a1'), 'resign', { seat: 1 });
    expect(await statsOf('nil')).toMatchObject({ played: 0, winRate: 0, rating: null });
  });

  test('an assisted loss, but not an assisted win', async () => {
    await beatEasy(parlor.api, { id: 'aid' }, { hint: true });
    const game = await finish({ type: 'tic-tac-toe', players: [{ id: 'aid' }] }, 'b2');
    await parlor.api.command(game, 'undo');
    await parlor.api.command(game, 'resign');
    expect(await statsOf('aid')).toMatchObject({ played: 1, won: 0, lost: 1 });
  });
});

describe('fewest-moves', () => {
  test("keeps a player's shortest win over each level", async () => {
    const games = [];
    for (let count = 0; count < 5; count++) games.push(await beatEasy(parlor.api, { id: 'fay' }, { room: 'short' }));
    const fewest = Math.min(...games.map(ownMoves));
    const { finishedAt } = games.find((game) => ownMoves(game) === fewest);
    expect((await board('room=short&metric=fewest-moves&against=easy')).entries).toMatchObject([
      { value: fewest, achievedAt: finishedAt },
    ]);
    expect(await rows('room=short&metric=fewest-moves')).toEqual([]);
  });

  test('lets a guest sign a win once', async () => {
    const game = await beatEasy(parlor.api, {}, { room: 'guests' });
    expect((await parlor.api.command(game, 'claim', { id: 'gil', name: 'Gil' })).players[0]).toEqual({
      id: 'gil',
      name: 'Gil',
    });
    expectRefusal(await parlor.api.attempt(game, 'claim', { id: 'eve' }), 409, 'claim-not-allowed');
    expect(await rows('room=guests&metric=fewest-moves&against=easy')).toEqual([`gil ${ownMoves(game)}`]);
    expect(await rows('room=guests')).toEqual([]);
  });

  test('lets nothing else be signed', async () => {
    const games = [
      await beatEasy(parlor.api, {}, { hint: true }),
      await beatEasy(parlor.api, {}, { ranked: false }),
      await beatEasy(parlor.api, {}, { moves: 'a1b1' }),
      await beatEasy(parlor.api, { id: 'known' }),
      await finish({ type: 'tic-tac-toe', players: [{}, {}] }),
      await parlor.api.create({ type: 'tic-tac-toe' }),
    ];
    for (const game of games)
      expectRefusal(await parlor.api.attempt(game, 'claim', { id: 'eve' }), 409, 'claim-not-allowed');
  });
});

describe('rating', () => {
  test('moves both players by Glicko-2', async () => {
    await finish(between('ria', 'rob', { room: 'rated' }));
    expect(await rows('room=rated&metric=rating')).toEqual(['ria 1662', 'rob 1338']);
    await finish(between('ria', 'rob'), DRAWN);
    const [ria, rob] = [1, 0].map((points) => glickoAfter(NEWCOMER, [{ opponent: NEWCOMER, points }]));
    const rating = Math.round(glickoAfter(ria, [{ opponent: rob, points: 0.5 }]).rating);
    expect(await statsOf('ria')).toMatchObject({
      played: 2,
      won: 1,
      drawn: 1,
      lost: 0,
      winRate: 0.5,
      rating,
      ratings: [{ games: 2 }],
    });
  });
});

test.each([
  'word-builder?metric=fewest-moves',
  'gomoku?metric=rating&period=week',
  'gomoku?metric=rating&against=easy',
  'gomoku?metric=fewest-moves&against=person',
  'gomoku?language=ru',
  'gomoku?size=40',
  'gomoku?limit=101',
  'gomoku?cursor=x',
  'gomoku?metrc=rating',
])('%s is refused', async (query) => {
  expectRefusal(await parlor.api.get(`/v1/leaderboards/${query}`), 422, 'invalid-request');
});

describe('players', () => {
  test('keep one place under a new name', async () => {
    for (const name of ['Old', 'New', undefined])
      await finish({ type: 'tic-tac-toe', players: [{ id: 'ren', name }, { id: 'loser' }], room: 'names' });
    expect((await board('room=names')).entries).toMatchObject([{ name: 'New', value: 3 }]);
    expectRefusal(await parlor.api.get('/v1/players/stranger'), 404, 'not-found');
  });

  test("can be taken off one game's boards", async () => {
    await finish(between('cheat', 'loser', { room: 'fair' }));
    await finish(between('cheat', 'loser', { room: 'fair', type: 'gomoku' }), 'a1 a2 b1 b2 c1 c2 d1 d2 e1');
    expect((await parlor.api.delete('/v1/leaderboards/tic-tac-toe/players/cheat')).status).toBe(204);
    expect([
      await rows('room=fair'),
      await rows('around=cheat&period=month'),
      await rows('around=cheat&metric=rating'),
    ]).toEqual([[], [], []]);
    expect(await rows('room=fair', 'gomoku')).toEqual(['cheat 1']);
  });

  test('can be erased from every game, board and event', async () => {
    const players = [{ id: 'gone-id', name: 'Gone Name' }, { id: 'stays' }];
    const finished = await finish({ type: 'tic-tac-toe', players, room: 'erasing' });
    const active = await finish({ type: 'tic-tac-toe', players, room: 'erasing' }, 'a1 a2');
    const invited = await parlor.api.create({
      type: 'gomoku',
      players: [{ id: 'stays' }, { reservedFor: 'gone-id' }],
      room: 'erasing',
    });
    expect((await parlor.api.delete('/v1/players/gone-id')).status).toBe(204);

    const { games } = await parlor.api.read('/v1/games?room=erasing');
    expect(games.map(({ id, result }) => [id, result.reason])).toEqual([
      [invited.id, 'aborted'],
      [active.id, 'aborted'],
      [finished.id, 'line'],
    ]);
    expect(JSON.stringify(games)).not.toMatch(/gone/i);
    expect(await rows('room=erasing&metric=rating')).toEqual(['stays 1338']);
    expect([await rows('around=gone-id'), (await parlor.api.read('/v1/games?playerId=gone-id')).games]).toEqual([
      [],
      [],
    ]);
    expectRefusal(await parlor.api.get('/v1/players/gone-id'), 404, 'not-found');
    expect((await parlor.api.delete('/v1/players/gone-id')).status).toBe(204);
  });
});
