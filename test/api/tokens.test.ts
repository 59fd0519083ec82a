import { between, expectRefusal, X_WINS } from '../support/api.js';
import { contract } from '../support/contract.js';
import { useParlor } from '../support/parlor.js';

const parlor = useParlor({ PARLOR_API_KEYS: 'one:key-one,two:key-two' }, { now: '2026-03-04T12:00:00Z' });
const app = () => parlor.api.as('key-one');
const playerToken = async (id, body = {}) => (await app().post(`/v1/players/${id}/tokens`, body)).body.token;
const player = async (id, body?) => parlor.api.as(await playerToken(id, body));
const gameToken = async (game, body) => (await app().command(game, 'tokens', body)).token;
const openBattle = () => app().create({ type: 'word-battle', players: [{ id: 'host' }, { open: true }] });

describe('each operation is open to just the tokens that need it', () => {
  const WATCHING = 'getCaller listGameTypes lookUpWord getGame getBoardText getBoardPicture getRecord getReview';
  const PLAYING = `${WATCHING} joinGame beginGame makeMove makeComputerMove getHint undoMove offerDraw resignGame abortGame leaveGame rematchGame`;
  const OWN =
    'createGame listGames createSeatToken analysePosition getPlayer getLeaderboard getAllGamesLeaderboard playDaily getDaily listRivals getRival getRatingHistory playPuzzle';
  const MEETING =
    'createSeek getSeek cancelSeek listTournaments getTournament getStandingsText getStandingsPicture joinTournament leaveTournament';
  const COMMUNITY = 'listSeasons listChampions listBlocks blockPlayer unblockPlayer';
  const operations = Object.entries<any>(contract.paths).flatMap(([path, methods]) =>
    Object.entries<any>(methods)
      .filter(([, { security }]) => !security)
      .map(([method, { operationId }]) => ({ path, method: method.toUpperCase(), operationId })),
  );

  test.each([
    ['watch', WATCHING],
    ['invitation', `${WATCHING} joinGame`],
    ['seat', PLAYING],
    ['player', `${PLAYING} ${OWN} ${MEETING} ${COMMUNITY}`],
    ['nobody', ''],
  ])('%s', async (kind, allowed) => {
    const game = await openBattle();
    const tokens = { watch: { kind }, invitation: { kind }, seat: { seat: 0 } };
    const caller =
      kind === 'nobody'
        ? parlor.api
        : kind === 'player'
          ? await player('host')
          : parlor.api.as(await gameToken(game, tokens[kind]));
    const admitted: string[] = [];
    for (const { path, method, operationId } of operations) {
      const url = path.replace(/\{\w+\}/g, () => (path.startsWith('/v1/games') ? game.id : 'host'));
      // The unknown parameter stops whatever is admitted from acting.
      if (![401, 403].includes((await caller.send(method, `${url}?unknown=1`)).status)) admitted.push(operationId);
    }
    expect(admitted.sort()).toEqual(allowed.split(' ').filter(Boolean).sort());
  });
});

describe("a player's token", () => {
  test('plays as its player, in its room', async () => {
    const ann = await player('ann', { name: 'Ann', room: 'club' });
    expect(await ann.read('/v1/me')).toEqual({ kind: 'player', id: 'ann', name: 'Ann', room: 'club' });
    const game = await ann.create({ type: 'word-battle' });
    expect(game).toMatchObject({ players: [{ id: 'ann', name: 'Ann' }, {}], room: 'club', ranked: true, viewer: 0 });
    await app().create(between('x', 'y'));
    expect((await ann.read('/v1/games')).games).toMatchObject([{ id: game.id, viewer: 0 }]);
  });

  test("follows its room to a new id, watches the room's games, and ranks no game whose computer it could hold up", async () => {
    const member = await player('member', { room: 'before' });
    await app().post('/v1/rooms/before/move', { to: 'after' });
    expect(await member.create({ type: 'gomoku', computerReply: 'manual' })).toMatchObject({
      room: 'after',
      ranked: false,
    });
    const others = await app().create({ ...between('x', 'y'), type: 'word-battle', room: 'after' });
    expect((await member.read(`/v1/games/${others.id}`)).state.hands).toEqual([null, null]);
    for (const answer of [await member.get(`/v1/games/${others.id}?seat=0`), await member.attempt(others, 'abort')])
      expectRefusal(answer, 403, 'forbidden');
    expectRefusal(await app().post('/v1/rooms/elsewhere/move', { to: 'after' }), 409, 'room-in-use');
  });

  test('can name nobody else', async () => {
    const [eve, shared, other] = [await player('eve'), await app().create(between('eve', 'bob')), await openBattle()];
    const [seek, cup] = await Promise.all([
      app().post('/v1/seeks', { type: 'gomoku', player: { id: 'bob' } }),
      app().post('/v1/tournaments', { type: 'gomoku', format: 'swiss', players: [{ id: 'bob' }] }),
    ]);
    const reads = [
      '/v1/players/bob',
      '/v1/games?playerId=bob',
      `/v1/games/${other.id}`,
      `/v1/games/${shared.id}?playerId=bob`,
      `/v1/games/${shared.id}?seat=1`,
      `/v1/seeks/${seek.body.id}`,
      '/v1/leaderboards/gomoku?room=club',
      '/v1/tournaments?playerId=bob',
    ];
    const kept = await app().create({ type: 'gomoku', players: [{ id: 'eve' }, { reservedFor: 'bob' }] });
    const answers = await Promise.all([
      eve.attempt(kept, 'tokens', { kind: 'invitation' }),
      ...reads.map((path) => eve.get(path)),
      eve.post('/v1/games', between('eve', 'bob')),
      eve.post('/v1/games', { type: 'gomoku', players: [{}, { reservedFor: 'bob' }] }),
      eve.post('/v1/games', { type: 'gomoku', room: 'club' }),
      eve.post('/v1/dailies/word-guess/games', { id: 'bob' }),
      eve.post('/v1/seeks', { type: 'gomoku', player: { id: 'bob' } }),
      eve.post(`/v1/tournaments/${cup.body.id}/leave`, { playerId: 'bob' }),
      eve.delete(`/v1/seeks/${seek.body.id}`),
      eve.attempt(shared, 'resign', { seat: 1 }),
      eve.attempt(shared, 'tokens', { seat: 1 }),
      eve.attempt(other, 'tokens', { kind: 'invitation' }),
      eve.attempt(other, 'join'),
    ]);
    expect(answers.map(({ body }) => body.code)).toEqual(answers.map(() => 'forbidden'));
  });

  test('cannot be altered or moved to another app, and ends when revoked or erased', async () => {
    const [token, erased] = [await playerToken('rev'), await playerToken('era')];
    const parts = token.split('.');
    for (const forged of [
      parts.with(1, 'two'),
      parts.with(2, erased.split('.')[2]),
      parts.with(3, 'Y2x1Yg'),
      parts.with(4, `${parts[4]}0`),
    ]) {
      expectRefusal(await parlor.api.as(forged.join('.')).get('/v1/me'), 401, 'unauthorized');
    }
    await Promise.all([app().delete('/v1/players/rev/tokens'), app().delete('/v1/players/era')]);
    await playerToken('rev');
    for (const each of [token, erased]) expectRefusal(await parlor.api.as(each).get('/v1/me'), 401, 'unauthorized');
  });

  test('has a limit on its games, even when they are asked for at once', async () => {
    const greedy = await player('greedy');
    const answers = await Promise.all(Array.from({ length: 23 }, () => greedy.post('/v1/games', { type: 'gomoku' })));
    expect(answers.flatMap(({ body }) => body.code ?? [])).toEqual(Array(3).fill('limit-reached'));
  });
});

test('an invitation seats the first who joins, and the second only watches', async () => {
  const game = await openBattle();
  const link = parlor.api.as(await gameToken(game, { kind: 'invitation' }));
  const { token, state } = await link.command(game, 'join', { name: 'Bob' });
  expectRefusal(await link.attempt(game, 'join', { name: 'Carol' }), 409, 'seat-taken');
  expect(await link.read(`/v1/games/${game.id}`)).toMatchObject({ viewer: null, state: { hands: [null, null] } });
  expectRefusal(await link.get(`/v1/games/${game.id}?seat=1`), 403, 'forbidden');
  expect((await parlor.api.as(token).read(`/v1/games/${game.id}`)).state).toEqual(state);
});

test('two players who meet by an invitation have a ranked game', async () => {
  const [ann, bob] = [await player('inviter'), await player('invited')];
  const game = await ann.create({ type: 'gomoku', players: [{}, { open: true }] });
  const { token: invitation } = await ann.command(game, 'tokens', { kind: 'invitation' });
  expectRefusal(await ann.attempt(game, 'join', { invitation }), 409, 'seat-taken');
  expect(await bob.command(game, 'join', { invitation })).toMatchObject({ ranked: true, viewer: 1 });
});

test("revoking a game's tokens also closes the way in through an earlier round", async () => {
  const first = await app().play(await app().create(between('a', 'b')), X_WINS);
  const seat = parlor.api.as(await gameToken(first, { seat: 0 }));
  const second = await seat.command(first, 'rematch');
  await app().delete(`/v1/games/${second.id}/tokens`);
  for (const answer of [await seat.get(`/v1/games/${second.id}`), await seat.attempt(first, 'rematch')])
    expectRefusal(answer, 403, 'forbidden');
});

describe('the daily challenge', () => {
  const daily = (type, id, more = {}, caller = app()) => caller.post(`/v1/dailies/${type}/games`, { id, ...more });

  test("is one game a player, the same for all of an app's, and its own player's secret", async () => {
    const [first, twin] = await Promise.all([daily('word-race', 'd1'), daily('word-race', 'd1')]);
    expect([[first.status, twin.status].sort(), twin.body.id]).toEqual([[200, 201], first.body.id]);
    const { source } = first.body.state;
    expect((await daily('word-race', 'd2')).body.state.source).toBe(source);
    const move = parlor.service.dictionaries
      .en!.wordsIn(source, { tier: 'common', minLength: 4, maxLength: 6 })
      .find((word) => !source.includes(word));
    const game = await app().command(first.body, 'moves', { move });
    expectRefusal(await app().attempt(game, 'moves', { playerId: 'd3', move }), 403, 'not-a-player');
    const watcher = parlor.api.as(await gameToken(game, { kind: 'watch' }));
    const paths = [`/v1/games/${game.id}?scene=true`, `/v1/games/${game.id}/board.txt`, `/v1/games/${game.id}/record`];
    const answers = await Promise.all([
      ...paths.map((path) => watcher.get(path)),
      app().get('/v1/games?playerId=d1'),
      app().get('/v1/events?limit=100&types=game.moved'),
    ]);
    for (const { text } of answers)
      expect(text.replaceAll(' ', '')).not.toMatch(new RegExp(`${source}|"${move}"`, 'i'));
  });

  test('counts for the day, the streak and a room that is entered afterwards, with no help', async () => {
    let { body: spy } = await daily('word-guess', 'spy');
    for (const command of ['hint', 'abort'])
      expectRefusal(await app().attempt(spy, command), 409, `${command}-not-allowed`);
    spy = await app().command(spy, 'resign');
    const game = await app().command((await daily('word-guess', 'lucky')).body, 'moves', { move: spy.state.answer });
    expect(game.daily.share).toContain(game.daily.date);
    expect(game.daily.share).not.toContain(spy.state.answer);
    await daily('word-guess', 'lucky', { room: 'morning' });
    for (const query of ['', '?room=morning'])
      expect((await app().read(`/v1/dailies/word-guess${query}`)).entries).toMatchObject([
        { playerId: 'lucky', value: 1 },
      ]);
    const streakOf = async (id) => (await app().read(`/v1/players/${id}`)).streaks['word-guess'];
    expect([await streakOf('lucky'), await streakOf('spy')]).toEqual([
      { current: 1, best: 1 },
      { current: 0, best: 0 },
    ]);
    await app().delete('/v1/players/lucky');
    expect((await app().read('/v1/dailies/word-guess?room=morning')).total).toBe(0);
  });

  test('has a puzzle that differs between apps, and that no token can have solved for it', async () => {
    const solver = await player('solver');
    const [{ body: own }, { body: other }] = [
      await daily('gomoku', 'solver', {}, solver),
      await daily('gomoku', 'x', {}, parlor.api.as('key-two')),
    ];
    expect(own.state.rows).not.toEqual(other.state.rows);
    const mirrored = own.moves.map(({ move }) => String.fromCharCode(208 - move.charCodeAt(0)) + move.slice(1));
    for (const path of ['/v1/analysis', '/v1/games'])
      expectRefusal(await solver.post(path, { type: 'gomoku', moves: mirrored }), 403, 'forbidden');
    const study = (moves) => solver.post('/v1/analysis', { type: 'gomoku', moves });
    expectRefusal(await study('h8'), 403, 'forbidden');
    await solver.command(own, 'resign');
    expect([(await study('h8')).status, (await study(mirrored)).status]).toEqual([200, 403]);

    const { source } = (await daily('word-race', 'solver', {}, solver)).body.state;
    expectRefusal(await solver.post('/v1/games', { type: 'word-builder', options: { source } }), 403, 'forbidden');
  }, 180_000);
});

test('tokens keep their holders when a game begins without some of its seats', async () => {
  const game = await app().create({
    type: 'word-builder',
    players: [{ id: 'a' }, { open: true }, { id: 'c' }, { open: true }],
  });
  const [dropped, kept] = [
    parlor.api.as(await gameToken(game, { seat: 1 })),
    parlor.api.as(await gameToken(game, { seat: 2 })),
  ];
  await app().command(game, 'begin', { seat: 0 });
  expectRefusal(await dropped.attempt(game, 'resign'), 403, 'forbidden');
  expect((await kept.read(`/v1/games/${game.id}`)).viewer).toBe(1);
  const next = await kept.command(game, 'rematch');
  expect([(await kept.read(`/v1/games/${next.id}`)).viewer, next.players[0].id]).toEqual([0, 'c']);
});

test("a player joins a friend's race by its id", async () => {
  const race = await (await player('starter')).create({ type: 'word-race', options: { source: 'celebration' } });
  const friend = await player('racer', { name: 'Racer' });
  expect((await friend.read(`/v1/games/${race.id}`)).viewer).toBeNull();
  expect(await friend.command(race, 'moves', { move: 'table' })).toMatchObject({
    viewer: 1,
    players: [{}, { id: 'racer', name: 'Racer' }],
  });
});
