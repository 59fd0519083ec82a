import { readFileSync } from 'node:fs';
import { BUILT_IN_GAMES } from '../../src/games/built-in.js';
import { LEVELS } from '../../src/games/module.js';
import { between, DRAWN, expectRefusal, X_WINS } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

const parlor = useParlor();
const TYPES = BUILT_IN_GAMES.filter(({ choose }) => choose).map(({ type }) => type);
/** These share the general computer, whose levels have tests of their own. */
const SEARCHED = ['reversi', 'battleship', 'rock-paper-scissors'];

describe('creating a game', () => {
  test('needs only a type: a guest meets the medium computer', async () => {
    const response = await parlor.api.post('/v1/games', { type: 'gomoku' });
    expect(response.status).toBe(201);
    expect(response.headers).toMatchObject({
      location: `/v1/games/${response.body.id}`,
      'cache-control': 'private, no-store',
    });
    expect(response.body).toMatchObject({
      options: { size: 15, variant: 'freestyle' },
      players: [{}, { computer: 'medium' }],
      status: 'active',
      version: 1,
      turn: 0,
      viewer: 0,
      unrankedReason: 'guest',
      series: { round: 1, wins: [0, 0], draws: 0 },
    });
  });

  test.each([
    [null, {}],
    ['requested', { ranked: false }],
    ['seed', { seed: 'x' }],
    ['set-position', { moves: ['a1'] }],
    ['same-player', { players: [{ id: 'ann' }, { id: 'ann' }] }],
    ['no-person', { players: [{ computer: 'easy' }, { computer: 'easy' }] }],
    ['chosen-source', { type: 'word-builder', options: { source: 'celebration' } }],
    ['chosen-target', { type: 'word-builder', options: { target: 3 } }],
    ['chosen-length', { type: 'word-builder', options: { minLength: 4 } }],
  ])('gives the unranked reason %s', async (reason, more) => {
    expect(await parlor.api.create(between('ann', 'bob', more))).toMatchObject({
      ranked: reason === null,
      unrankedReason: reason,
    });
  });

  test('a computer in seat 0 opens, unless it is manual', async () => {
    const players = [{ computer: 'easy' }, { id: 'ann' }];
    expect(await parlor.api.create({ type: 'gomoku', players })).toMatchObject({
      turn: 1,
      viewer: 1,
      moves: [{ seat: 0 }],
    });
    const manual = await parlor.api.create({ type: 'gomoku', players, computerReply: 'manual' });
    expectRefusal(await parlor.api.attempt(manual, 'moves', { move: 'h8' }), 409, 'not-your-turn');
    expect(await parlor.api.command(manual, 'computer-move')).toMatchObject({ turn: 1, version: 2 });
    expectRefusal(await parlor.api.attempt(manual, 'computer-move'), 409, 'not-computers-turn');
  });

  test('randomFirst seats either player first', async () => {
    const games = await Promise.all(
      [...'abcdefghijkl'].map((seed) => parlor.api.create(between('ann', 'bob', { randomFirst: true, seed }))),
    );
    expect(new Set(games.map((game) => game.players[0].id))).toEqual(new Set(['ann', 'bob']));
  });

  test.each([[['h8', 'I9', '9 8']], ['h8i9h9'], ['H8 i9, h9']])(
    'starts from the position %j, and the computer replies',
    async (moves) => {
      const game = await parlor.api.create({ type: 'gomoku', moves });
      expect(game.moves.map(({ move }) => move)).toEqual(['h8', 'i9', 'h9', expect.any(String)]);
    },
  );

  test('names the set move that is illegal', async () => {
    const response = await parlor.api.post('/v1/games', { type: 'gomoku', moves: ['h8', 'h8'] });
    expectRefusal(response, 422, 'cell-occupied');
    expect(response.body.errors[0].pointer).toBe('/moves/1');
  });

  test.each(TYPES)('a seed repeats the deal and the choices of %s, and is never answered', async (type) => {
    const play = async (seed) => {
      let game = await parlor.api.create({ type, seed, players: [{ computer: 'master' }, { computer: 'easy' }] });
      for (let turn = 0; turn < 4; turn++) game = await parlor.api.command(game, 'computer-move');
      expect(JSON.stringify(game)).not.toContain(seed);
      return [game.state, game.moves.map(({ move }) => move)];
    };
    expect(await play('the-seed')).toEqual(await play('the-seed'));
  });
});

describe('moves', () => {
  test('a line wins, a full board draws, and nothing follows', async () => {
    const won = await parlor.api.play(await parlor.api.create(between('ann', 'bob')), X_WINS);
    expect(won).toMatchObject({
      status: 'finished',
      turn: null,
      deadline: null,
      version: 6,
      result: { winner: 0, reason: 'line' },
      state: { rows: ['xxx', 'oo.', '...'], winningLine: ['a1', 'b1', 'c1'] },
    });
    expectRefusal(await parlor.api.attempt(won, 'moves', { move: 'c3', seat: 1 }), 409, 'game-over');
    const drawn = await parlor.api.play(await parlor.api.create(between('ann', 'bob')), DRAWN);
    expect(drawn.result).toMatchObject({ winner: null, reason: 'board-full' });
  });

  test.each([
    [{ move: 'b2' }, 422, 'player-required'],
    [{ move: 'b2', playerId: 'ann' }, 409, 'not-your-turn'],
    [{ move: 'b2', playerId: 'eve' }, 403, 'not-a-player'],
    [{ move: 'b2', playerId: 'ann', seat: 1 }, 403, 'not-a-player'],
    [{ move: 'b2', seat: 1, version: 1 }, 409, 'version-conflict'],
    [{ move: 'a1', seat: 1 }, 422, 'cell-occupied'],
    [{ action: 'shuffle', seat: 1 }, 422, 'invalid-request'],
    [{ move: 'b2', action: 'shuffle', seat: 1 }, 422, 'invalid-request'],
    [{ seat: 1 }, 422, 'invalid-request'],
  ])('%j is refused and changes nothing', async (body, status, code) => {
    const game = await parlor.api.play(await parlor.api.create(between('ann', 'bob')), 'a1');
    expectRefusal(await parlor.api.attempt(game, 'moves', body), status, code);
    expect(await parlor.api.read(`/v1/games/${game.id}?seat=0`)).toEqual(game);
  });

  const typed = readFileSync('test/fixtures/typed-moves.jsonl', 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  test.each(typed)('$type reads $typed', async ({ type, size, typed: move, ...expected }) => {
    const game = await parlor.api.create({ type, options: { size }, computerReply: 'manual' });
    const { body } = await parlor.api.attempt(game, 'moves', { move });
    expect(body.code ? { code: body.code } : { move: body.moves[0].move }).toEqual(expected);
  });

  test('renju lists and refuses a double three', async () => {
    const game = await parlor.api.create(
      between('ann', 'bob', { type: 'gomoku', options: { variant: 'renju' }, moves: 'g8a1i8c1h7e1h9a15' }),
    );
    expect(game.state.forbidden).toContain('h8');
    expectRefusal(await parlor.api.attempt(game, 'moves', { move: 'h8', seat: 0 }), 422, 'forbidden-move');
  });

  test('one player in both seats moves for whichever is on turn', async () => {
    const game = await parlor.api.create(between('ann', 'ann'));
    await parlor.api.command(game, 'moves', { move: 'a1', playerId: 'ann' });
    expect((await parlor.api.command(game, 'moves', { move: 'a2', playerId: 'ann' })).state.rows).toEqual([
      'x..',
      'o..',
      '...',
    ]);
  });

  test.each(TYPES.flatMap((type) => (SEARCHED.includes(type) ? ['easy'] : LEVELS).map((level) => [type, level])))(
    '%s against %s is played to its end on hints',
    async (type, computer) => {
      let game = await parlor.api.create({
        type,
        options: type === 'gomoku' ? { size: 7 } : {},
        players: [{ id: 'ann' }, { computer }],
      });
      while (game.status === 'active') {
        const { game: hinted, ...move } = await parlor.api.command(game, 'hint');
        game = await parlor.api.command(game, 'moves', { ...move, version: hinted.version });
        expect(game.turn).not.toBe(1);
      }
      expect(game).toMatchObject({
        assisted: true,
        result: { reason: expect.stringMatching(/line|full|reached|exhausted|knockout|no-moves|sunk|round/) },
      });
      expect((await parlor.api.get(game.links.board)).text).toContain('ann');
    },
  );
});

describe('views', () => {
  test("a hand is only its holder's until the game is over", async () => {
    const game = await parlor.api.create(between('hal', 'ivy', { type: 'word-battle' }));
    const hands = async (query) =>
      (await parlor.api.read(`/v1/games/${game.id}${query}`)).state.hands.map((hand) => hand?.length);
    expect(game.state.hands).toEqual([null, null]);
    expect(await hands('')).toEqual([undefined, undefined]);
    expect(await hands('?playerId=hal')).toEqual([4, undefined]);
    expect(await hands('?seat=1')).toEqual([undefined, 4]);
    expect((await parlor.api.read('/v1/games?playerId=hal')).games[0].state.hands).toEqual([null, null]);
    await parlor.api.command(game, 'resign', { seat: 0 });
    expect(await hands('')).toEqual([4, 4]);
  });

  test("nobody may look through the computer's eyes", async () => {
    const game = await parlor.api.create({ type: 'word-battle' });
    expectRefusal(await parlor.api.get(`/v1/games/${game.id}?seat=1`), 403, 'not-a-player');
  });
});

describe('listing', () => {
  test('pages newest first through every filter', async () => {
    const ids: string[] = [];
    for (let count = 0; count < 5; count++)
      ids.unshift((await parlor.api.create(between('lee', `p${count}`, { room: 'lists' }))).id);
    const other = await parlor.api.create({ type: 'gomoku', players: [{ id: 'lee' }, { reservedFor: 'max' }] });
    await parlor.api.command({ id: ids[1] }, 'resign', { seat: 0 });

    const listed = async (query) => {
      const found: string[] = [];
      for (let cursor = ''; cursor !== null;) {
        const page = await parlor.api.read(`/v1/games?limit=2&${query}${cursor && `&cursor=${cursor}`}`);
        found.push(...page.games.map(({ id }) => id));
        cursor = page.nextCursor;
      }
      return found;
    };
    expect(await listed('playerId=lee')).toEqual([other.id, ...ids]);
    expect(await listed('room=lists')).toEqual(ids);
    expect(await listed('room=lists&status=finished')).toEqual([ids[1]]);
    expect(await listed('playerId=lee&status=active')).toEqual(ids.toSpliced(1, 1));
    expect(await listed('playerId=lee&type=gomoku')).toEqual([other.id]);
    expect(await listed('playerId=max&status=waiting')).toEqual([other.id]);
    expect(await listed('playerId=max&room=lists')).toEqual([]);
    expectRefusal(await parlor.api.get('/v1/games?cursor=nonsense'), 422, 'invalid-request');
  });
});

test("a room's settings can be read, changed and sent back", async () => {
  await parlor.api.put('/v1/rooms/den', { locale: 'zh' });
  const changed = { ...(await parlor.api.read('/v1/rooms/den')), clock: null };
  await parlor.api.put('/v1/rooms/annex', changed);
  expect(await parlor.api.read('/v1/rooms/annex')).toEqual({ ...changed, room: 'annex', locale: 'zh' });
});

describe('reference', () => {
  test('game-types describes each game', async () => {
    const { gameTypes } = await parlor.api.read('/v1/game-types');
    expect(gameTypes.map(({ type, metrics }) => [type, metrics.includes('fewest-moves')])).toEqual(
      BUILT_IN_GAMES.map(({ type }) => [
        type,
        ['tic-tac-toe', 'gomoku', 'connect-four', 'word-battle', 'word-guess', 'word-quest'].includes(type),
      ]),
    );
  });

  test('a word is looked up', async () => {
    expect(await parlor.api.read('/v1/words/en/HOUSE')).toMatchObject({ word: 'house', accepted: true });
    expect(await parlor.api.read(`/v1/words/ru/${encodeURI('столы')}`)).toMatchObject({
      accepted: false,
      baseForm: 'стол',
    });
  });

  test.each([
    ['tic-tac-toe', 'a1b1', 0],
    ['tic-tac-toe', 'a1b1b2', 0],
    ['gomoku', 'h8a1i8a3h9a15i9o1', 0],
  ])("analysis of %s after %s proves seat %i's win with a line that wins", async (type, moves, seat) => {
    const { body } = await parlor.api.post('/v1/analysis', { type, moves, thinkMs: 2000 });
    expect(body.forcedWin.seat).toBe(seat);
    const game = await parlor.api.create(between('ann', 'bob', { type, moves: moves + body.forcedWin.line.join('') }));
    expect(game.result).toMatchObject({ winner: seat, reason: 'line' });
  });

  test('analysis claims no win in an even position, and refuses what it cannot analyse', async () => {
    const { body } = await parlor.api.post('/v1/analysis', { type: 'tic-tac-toe', moves: ['a1'] });
    expect(body).toEqual({ turn: 1, best: expect.any(Array), proved: true });
    expect(body.best[0]).toMatchObject({ move: 'b2', winChance: 0.5 });
    expectRefusal(await parlor.api.post('/v1/analysis', { type: 'word-battle' }), 422, 'invalid-request');
    expectRefusal(await parlor.api.post('/v1/analysis', { type: 'tic-tac-toe', moves: X_WINS }), 409, 'game-over');
  });
});
