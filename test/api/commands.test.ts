import { between, DRAWN, expectRefusal, X_WINS } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

const parlor = useParlor({ PARLOR_MAX_UNDOS: '2', PARLOR_MAX_OFFERS: '3' });
const ANN = { playerId: 'ann' };
const BOB = { playerId: 'bob' };

const started = async (moves: string, more = {}) =>
  parlor.api.play(await parlor.api.create(between('ann', 'bob', more)), moves);
const withSecondSeat = (seat, more = {}) =>
  parlor.api.create({ type: 'gomoku', players: [{ id: 'ann' }, seat], ...more });

describe('join', () => {
  test('starts the game, and settles whether it is ranked', async () => {
    const game = await withSecondSeat({ open: true });
    expect(game).toMatchObject({ status: 'waiting', turn: null });
    expectRefusal(await parlor.api.attempt(game, 'moves', { move: 'h8' }), 409, 'game-not-started');
    const joined = await parlor.api.command(game, 'join', { id: 'bob', name: 'Bob' });
    expect(joined).toMatchObject({ status: 'active', viewer: 1, ranked: true });
    expect(joined.players).toEqual([{ id: 'ann' }, { id: 'bob', name: 'Bob' }]);
    expect((await parlor.api.command(await withSecondSeat({ open: true }), 'join')).unrankedReason).toBe('guest');
  });

  test('gives the seat to exactly one of many', async () => {
    const game = await withSecondSeat({ open: true });
    const answers = await Promise.all([...'abcdef'].map((id) => parlor.api.attempt(game, 'join', { id })));
    expect(answers.map(({ body }) => body.code).sort()).toEqual([...Array(5).fill('seat-taken'), undefined]);
  });

  test('keeps a reserved seat for its player, who may also turn it down', async () => {
    const game = await withSecondSeat({ open: true, reservedFor: 'bob' });
    expectRefusal(await parlor.api.attempt(game, 'join', { id: 'eve' }), 409, 'seat-taken');
    expect((await parlor.api.command(game, 'join', { id: 'bob' })).status).toBe('active');
    expect((await parlor.api.command(await withSecondSeat({ reservedFor: 'bob' }), 'abort', BOB)).result.reason).toBe(
      'aborted',
    );
  });

  test('lets a computer in seat 0 open', async () => {
    const game = await parlor.api.create({ type: 'tic-tac-toe', players: [{ computer: 'easy' }, { open: true }] });
    expect((await parlor.api.command(game, 'join', { id: 'bob' })).moves).toHaveLength(1);
  });
});

describe('undo', () => {
  test('acts at once against the computer, up to the cap', async () => {
    const game = await withSecondSeat({ computer: 'easy' });
    expectRefusal(await parlor.api.attempt(game, 'undo'), 409, 'nothing-to-undo');
    await parlor.api.play(game, 'h8');
    expect(await parlor.api.command(game, 'undo')).toMatchObject({
      moves: [],
      state: game.state,
      version: 4,
      assisted: true,
    });
    await parlor.api.play(game, 'h8');
    await parlor.api.command(game, 'undo');
    await parlor.api.play(game, 'h8');
    expectRefusal(await parlor.api.attempt(game, 'undo'), 409, 'undo-not-allowed');
  });

  test("is offered between people, and returns to the asker's last turn", async () => {
    const game = await started('a1 a2 b1 b2');
    expect((await parlor.api.command(game, 'undo', ANN)).offer).toEqual({ kind: 'undo', seat: 0 });
    expect(await parlor.api.command(game, 'undo', ANN)).toMatchObject({ version: 6, moves: { length: 4 } });
    expect(await parlor.api.command(game, 'undo', BOB)).toMatchObject({
      turn: 0,
      offer: null,
      assisted: false,
      state: { rows: ['x..', 'o..', '...'] },
    });
  });

  test('never reaches into a set position, a word game, or a game made without it', async () => {
    expectRefusal(
      await parlor.api.attempt(await withSecondSeat({ computer: 'easy' }, { moves: 'h8i9' }), 'undo'),
      409,
      'nothing-to-undo',
    );
    expectRefusal(
      await parlor.api.attempt(await started('a1', { allowUndo: false }), 'undo', ANN),
      409,
      'undo-not-allowed',
    );
    expectRefusal(
      await parlor.api.attempt(await parlor.api.create({ type: 'word-battle' }), 'undo'),
      409,
      'undo-not-allowed',
    );
  });
});

describe('draw', () => {
  test('is agreed when the other calls too', async () => {
    const game = await started('a1 a2');
    await parlor.api.command(game, 'draw', ANN);
    expect(await parlor.api.command(game, 'draw', BOB)).toMatchObject({
      result: { winner: null, reason: 'agreed' },
      offer: null,
    });
  });

  test('is withdrawn by a move, can be declined, and cannot be offered for ever', async () => {
    const game = await started('a1 a2');
    await parlor.api.command(game, 'draw', BOB);
    expect((await parlor.api.play(game, 'b1')).offer).toBeNull();
    expectRefusal(await parlor.api.attempt(game, 'draw', { ...ANN, decline: true }), 409, 'draw-not-allowed');
    for (let again = 0; again < 2; again++) {
      await parlor.api.command(game, 'draw', BOB);
      expect(await parlor.api.command(game, 'draw', { ...ANN, decline: true })).toMatchObject({
        offer: null,
        status: 'active',
      });
    }
    expectRefusal(await parlor.api.attempt(game, 'draw', BOB), 409, 'draw-not-allowed');
    expect((await parlor.api.command(game, 'draw', ANN)).offer.seat).toBe(0);
  });

  test('is not for the computer', async () => {
    expectRefusal(
      await parlor.api.attempt(await withSecondSeat({ computer: 'easy' }), 'draw'),
      409,
      'draw-not-allowed',
    );
  });
});

describe('hint', () => {
  test('between people needs an unranked game and the turn', async () => {
    expectRefusal(await parlor.api.attempt(await started('a1'), 'hint', BOB), 409, 'hint-not-allowed');
    const game = await started('a1', { ranked: false });
    expectRefusal(await parlor.api.attempt(game, 'hint', ANN), 409, 'not-your-turn');
    expect(await parlor.api.command(game, 'hint', BOB)).toMatchObject({
      move: 'b2',
      game: { version: 2, assisted: false },
    });
  });
});

describe('abort', () => {
  test("is a player's until both have moved, and then only the app's", async () => {
    expect((await parlor.api.command(await started('a1'), 'abort', BOB)).result).toMatchObject({
      winner: null,
      reason: 'aborted',
    });
    const game = await started('a1 a2');
    expectRefusal(await parlor.api.attempt(game, 'abort', BOB), 409, 'abort-not-allowed');
    expect(await parlor.api.command(game, 'abort', { force: true })).toMatchObject({
      status: 'finished',
      series: { draws: 0 },
    });
    expectRefusal(await parlor.api.attempt(game, 'abort', { force: true }), 409, 'game-over');
  });

  test('is not won back by undoing every move', async () => {
    const game = await parlor.api.play(await withSecondSeat({ computer: 'easy' }), 'h8');
    await parlor.api.command(game, 'undo');
    expectRefusal(await parlor.api.attempt(game, 'abort'), 409, 'abort-not-allowed');
  });
});

describe('rematch', () => {
  test('swaps the seats and carries the score', async () => {
    const first = await started(X_WINS, { room: 'r', clock: { perMoveSeconds: 60 } });
    expect(first.series).toEqual({ round: 1, wins: [1, 0], draws: 0 });
    const response = await parlor.api.attempt(first, 'rematch', ANN);
    expect([response.status, response.headers.location]).toEqual([201, `/v1/games/${response.body.id}`]);
    expect(response.body).toMatchObject({
      players: [{ id: 'bob' }, { id: 'ann' }],
      viewer: 1,
      room: 'r',
      clock: first.clock,
      series: { round: 2, wins: [0, 1] },
    });
    const third = await parlor.api.command(await parlor.api.play(response.body, DRAWN), 'rematch', { swap: false });
    expect(third).toMatchObject({
      players: [{ id: 'bob' }, { id: 'ann' }],
      series: { round: 3, wins: [0, 1], draws: 1 },
    });
  });

  test('is one game however many ask at once', async () => {
    const game = await started(X_WINS);
    const answers = await Promise.all([ANN, BOB, ANN, BOB].map((actor) => parlor.api.command(game, 'rematch', actor)));
    const { rematchId } = await parlor.api.read(`/v1/games/${game.id}`);
    expect(answers.map(({ id, viewer }) => [id, viewer])).toEqual([1, 0, 1, 0].map((viewer) => [rematchId, viewer]));
  });

  test('first resigns an unfinished game for the caller, and the computer opens', async () => {
    const game = await parlor.api.play(await withSecondSeat({ computer: 'easy' }), 'h8');
    expect(await parlor.api.command(game, 'rematch')).toMatchObject({ turn: 1, series: { wins: [1, 0] } });
    expect((await parlor.api.read(`/v1/games/${game.id}`)).result).toMatchObject({ winner: 1, reason: 'resigned' });
    expectRefusal(await parlor.api.attempt(await started('a1'), 'rematch'), 422, 'player-required');
    expectRefusal(await parlor.api.attempt(await withSecondSeat({ open: true }), 'rematch'), 409, 'game-not-started');
  });
});

describe('Idempotency-Key', () => {
  const keyed = (key: string) => ({ 'Idempotency-Key': key });

  test('makes one game of a repeated creation, quoted or not, in any field order', async () => {
    const first = await parlor.api.post('/v1/games', { type: 'word-battle', room: 'keyed' }, keyed('create'));
    const again = await parlor.api.post('/v1/games', { room: 'keyed', type: 'word-battle' }, keyed('"create"'));
    expect([first.headers['idempotent-replayed'], again.headers['idempotent-replayed']]).toEqual([undefined, 'true']);
    expect([again.status, again.body, again.headers.location]).toEqual([201, first.body, first.headers.location]);
    expect((await parlor.api.read('/v1/games?room=keyed')).games).toHaveLength(1);
  });

  test('answers a repeat with the game as it now stands, and refuses another request', async () => {
    const [game, other] = [await started('a1'), await started('a1')];
    await parlor.api.attempt(game, 'moves', { move: 'a2', seat: 1 }, keyed('move'));
    await parlor.api.command(game, 'moves', { move: 'b1', seat: 0 });
    expect((await parlor.api.attempt(game, 'moves', { move: 'a2', seat: 1 }, keyed('move'))).body).toMatchObject({
      version: 4,
      viewer: 1,
    });
    expectRefusal(
      await parlor.api.attempt(game, 'moves', { move: 'c3', seat: 1 }, keyed('move')),
      422,
      'idempotency-key-reused',
    );
    expectRefusal(
      await parlor.api.attempt(other, 'moves', { move: 'a2', seat: 1 }, keyed('move')),
      422,
      'idempotency-key-reused',
    );
  });

  test('is not used up by a refusal', async () => {
    const game = await started('a1');
    expectRefusal(
      await parlor.api.attempt(game, 'moves', { move: 'a1', seat: 1 }, keyed('refused')),
      422,
      'cell-occupied',
    );
    expect((await parlor.api.attempt(game, 'moves', { move: 'a2', seat: 1 }, keyed('refused'))).status).toBe(200);
  });

  test('gives the same hint again', async () => {
    const game = await withSecondSeat({ computer: 'easy' });
    const first = await parlor.api.attempt(game, 'hint', {}, keyed('hint'));
    await parlor.api.play(game, first.body.move);
    expect((await parlor.api.attempt(game, 'hint', {}, keyed('hint'))).body).toMatchObject({
      move: first.body.move,
      game: { version: 4 },
    });
  });

  test.each(['', 'k'.repeat(256)])('of a bad length is refused', async (key) => {
    expectRefusal(await parlor.api.post('/v1/games', { type: 'gomoku' }, keyed(key)), 422, 'invalid-request');
  });
});
