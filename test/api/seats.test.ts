import { between, expectRefusal, X_WINS } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

const parlor = useParlor();
const people = (names) => names.split(' ').map((id) => ({ id }));
const builder = (players, more = {}) => parlor.api.create({ type: 'word-builder', players, ...more });
const wordsOf = ({ state }) =>
  parlor.service.dictionaries.en!.wordsIn(state.source, { tier: 'common', minLength: 3, maxLength: 6 });

describe('a game of many seats', () => {
  test('goes on without those who leave, who place by how long they stayed and are rated so', async () => {
    let game = await builder(people('m1 m2 m3 m4'));
    const words = wordsOf(game);
    game = await parlor.api.play(game, words.slice(0, 2).join(' '));
    game = await parlor.api.command(game, 'resign', { playerId: 'm3' });
    expect(game).toMatchObject({ status: 'active', turn: 3, left: [2] });
    expectRefusal(await parlor.api.attempt(game, 'moves', { playerId: 'm3', move: words[2] }), 403, 'not-a-player');
    expectRefusal(await parlor.api.attempt(game, 'draw', { playerId: 'm1' }), 409, 'draw-not-allowed');
    const { deadline } = game;
    expect(await parlor.api.command(game, 'resign', { playerId: 'm1' })).toMatchObject({ turn: 3, deadline });
    const { result } = await parlor.api.command(game, 'resign', { playerId: 'm4' });
    expect(result).toMatchObject({ winner: 1, reason: 'resigned', places: [3, 1, 4, 2] });
    const ranked = result.ratings.map(({ after }, seat) => [after, seat]).sort(([one], [other]) => other - one);
    expect(ranked.map(([, seat]) => seat)).toEqual([1, 3, 0, 2]);

    const { token } = await parlor.api.command(game, 'tokens', { playerId: 'm3' });
    const next = await parlor.api.as(token).command(game, 'rematch');
    expect([next.players, next.viewer, next.series.wins]).toEqual([people('m2 m3 m4 m1'), 1, [1, 0, 0, 0]]);
  });

  test('has each computer reply, and ends when no person is left', async () => {
    const game = await builder([{ id: 'solo' }, { computer: 'easy' }, { computer: 'hard' }]);
    expect((await parlor.api.play(game, wordsOf(game)[0])).moves.map(({ seat }) => seat)).toEqual([0, 1, 2]);
    expect((await parlor.api.command(game, 'resign')).result).toMatchObject({ winner: null, places: [3, 1, 1] });
  });

  test('can begin with those who have come', async () => {
    const game = await builder([{ id: 'host' }, { open: true }, { open: true }, { open: true }]);
    expectRefusal(await parlor.api.attempt(game, 'begin'), 409, 'game-not-started');
    await parlor.api.command(game, 'join', { id: 'guest' });
    expect(await parlor.api.command(game, 'begin', { playerId: 'host' })).toMatchObject({
      status: 'active',
      players: people('host guest'),
      version: 3,
    });
  });
});

describe('a game with no turns', () => {
  test('seats a newcomer by a good word alone, and scores each word once however many send it', async () => {
    const game = await parlor.api.create({
      type: 'word-race',
      players: people('r0'),
      options: { source: 'celebration' },
    });
    expect((await parlor.api.attempt(game, 'moves', { playerId: 'late', move: 'zebra' })).status).toBe(422);
    const words = wordsOf(game).slice(0, 20);
    const answers = await Promise.all(
      [...words, ...words].map((move, index) =>
        parlor.api.attempt(game, 'moves', { playerId: `r${index}`, name: 'N', move }),
      ),
    );
    expect(answers.map(({ status, body }) => body.code ?? status).sort()).toEqual([
      ...words.map(() => 200),
      ...words.map(() => 'word-used'),
    ]);
    const { state, players, turn, deadline } = await parlor.api.read(`/v1/games/${game.id}`);
    expect([state.found.length, turn, deadline]).toEqual([20, null, game.deadline]);
    expect(players.map(({ id }) => id)).not.toContain('late');
  });

  test('hides a chosen answer until it is lost by all', async () => {
    const game = await parlor.api.create({
      type: 'word-guess',
      players: people('g1'),
      options: { answer: 'house', guesses: 1 },
    });
    expect(JSON.stringify([game, await parlor.api.read('/v1/events?limit=100')])).not.toContain('"house"');
    expectRefusal(await parlor.api.attempt(game, 'moves', { playerId: 'g2', move: 'mouse' }), 403, 'not-a-player');
    expect(await parlor.api.command(game, 'moves', { move: 'mouse' })).toMatchObject({
      result: { winner: null, failed: true, places: [1] },
      state: { answer: 'house' },
    });
  });
});

describe('a computer on the dial', () => {
  const against = (computer, id = 'dial') =>
    parlor.api.post('/v1/games', { type: 'connect-four', players: [{ id }, computer] });

  test('needs a rating within its range', async () => {
    const { ratings } = (await parlor.api.read('/v1/game-types')).gameTypes.find(({ type }) => type === 'connect-four');
    for (const computer of [
      { computer: 'rated' },
      { computer: 'rated', rating: ratings.max + 1 },
      { computer: 'easy', rating: 1300 },
    ]) {
      expect((await against(computer)).body.errors[0].pointer).toBe('/players/1/rating');
    }
    expect((await parlor.api.play((await against({ computer: 'rated', rating: 1300 })).body, '4')).moves).toHaveLength(
      2,
    );
  });

  test.each([
    ['with an id', 'learner'],
    ['as a guest', undefined],
  ])('adapts to somebody who loses, %s', async (_name, id) => {
    const game = await parlor.api.create({ type: 'connect-four', players: [{ id }, { computer: 'adaptive' }] });
    let next = game;
    for (let losses = 0; losses < 3; losses++)
      next = await parlor.api.command(await parlor.api.play(next, '4'), 'rematch', { swap: false });
    expect(next.players[1].rating).toBeLessThan(game.players[1].rating);
  });
});

test('a bank also gives perMoveSeconds, and can be sent back as it was read', async () => {
  const { clock, timeLeft } = await parlor.api.create(
    between('a', 'b', { clock: { initialSeconds: 300, incrementSeconds: 3 } }),
  );
  expect([clock, timeLeft]).toEqual([{ perMoveSeconds: 300, initialSeconds: 300, incrementSeconds: 3 }, [300, 300]]);
  expect((await parlor.api.create(between('a', 'b', { clock }))).clock).toEqual(clock);
  expectRefusal(
    await parlor.api.post('/v1/games', between('a', 'b', { clock: { incrementSeconds: 3 } })),
    422,
    'invalid-request',
  );
});

test("metadata is the app's alone, and bounded", async () => {
  const game = await parlor.api.play(
    await parlor.api.create(between('a', 'b', { metadata: { thread: null } })),
    X_WINS,
  );
  const { token } = await parlor.api.command(game, 'tokens', { seat: 0 });
  expect([game.metadata, (await parlor.api.as(token).read(`/v1/games/${game.id}`)).metadata]).toEqual([
    { thread: null },
    undefined,
  ]);
  expectRefusal(
    await parlor.api.post('/v1/games', between('a', 'b', { metadata: { text: 'я'.repeat(512) } })),
    422,
    'invalid-request',
  );
});

test('null is as good as leaving a field out, unless it means something', async () => {
  const game = await parlor.api.create({
    type: 'gomoku',
    players: [{ id: 'a', name: null }],
    options: { size: null },
    clock: null,
  });
  expect([game.players[0], game.options.size]).toEqual([{ id: 'a' }, 15]);
  expect((await parlor.api.put('/v1/rooms/nulls', { clock: null, format: null })).body).toMatchObject({
    clock: null,
    format: 'plain',
  });
});

test('a repeated analysis is the first one again, with no more thinking', async () => {
  const ask = () => parlor.api.post('/v1/analysis', { type: 'gomoku', moves: 'h8' }, { 'Idempotency-Key': 'once' });
  const [first, again] = [await ask(), await ask()];
  expect([again.body, again.headers['server-timing'].includes('think')]).toEqual([first.body, false]);
});

test('a page of long games is cut short, and its cursor goes on', async () => {
  const cells = Array.from({ length: 26 * 26 }, (_, cell) => [cell % 26, Math.floor(cell / 26)]);
  const [black, white] = [0, 1].map((side) => cells.filter(([column, row]) => ((column >> 1) + row) % 2 === side));
  const moves = black
    .slice(0, 300)
    .flatMap((cell, index) => [cell, white[index]])
    .map(([column, row]) => String.fromCharCode(97 + column) + (row + 1));
  for (let count = 0; count < 12; count++)
    await parlor.api.create({ ...between('a', 'b'), type: 'gomoku', options: { size: 26 }, moves, room: 'long' });
  for (const [path, field, next, total] of [
    ['/v1/games?room=long&limit=100', 'games', 'cursor', 12],
    ['/v1/events?room=long&types=game.created&limit=100', 'events', 'after', 12],
  ] as const) {
    const page = await parlor.api.read(path);
    expect(JSON.stringify(page).length).toBeLessThan(512 * 1024);
    expect((await parlor.api.read(`${path}&${next}=${page.nextCursor}`))[field]).toHaveLength(
      total - page[field].length,
    );
    expect(page[field].length).toBeLessThan(total);
  }
});
