import { between, expectRefusal, X_WINS } from '../support/api.js';
import { useParlor } from '../support/parlor.js';
import { eventually } from '../support/processes.js';

const DAY_MS = 86_400_000;
const waiting = (parlor, count: number) =>
  eventually(async () => (await parlor.api.get('/metrics')).text.includes(`parlor_waiting_requests ${count}\n`));

describe('waiting and the feed', () => {
  const parlor = useParlor({ PARLOR_FEED_LENGTH: '12' });

  test('a waiter is answered by the next change, or at once if it is behind', async () => {
    const game = await parlor.api.create(between('ann', 'bob'));
    const waiter = parlor.api.read(`/v1/games/${game.id}?afterVersion=1&waitSeconds=30&seat=1`);
    await waiting(parlor, 1);
    await parlor.api.play(game, 'b2');
    expect(await waiter).toMatchObject({ version: 2, viewer: 1 });
    expect((await parlor.api.read(`/v1/games/${game.id}?afterVersion=1&waitSeconds=30`)).version).toBe(2);
    expect((await parlor.api.read(`/v1/games/${game.id}?afterVersion=2&waitSeconds=0.1`)).version).toBe(2);
    expectRefusal(await parlor.api.get(`/v1/games/${game.id}?afterVersion=2&waitSeconds=31`), 422, 'invalid-request');
  });

  test('a waiter who hangs up is let go', async () => {
    const hangUp = new AbortController();
    const waiter = fetch(`${parlor.url}/v1/events?after=now&waitSeconds=30`, { signal: hangUp.signal });
    await waiting(parlor, 1);
    hangUp.abort();
    await expect(waiter).rejects.toThrow();
    await waiting(parlor, 0);
  });

  test('the feed tells a game in order, page by page', async () => {
    const { nextCursor: start } = await parlor.api.read('/v1/events?after=now');
    const waiter = parlor.api.read(`/v1/events?after=${start}&waitSeconds=30&limit=1`);
    await waiting(parlor, 1);
    const game = await parlor.api.create({ type: 'gomoku', players: [{ id: 'ann' }, { open: true }], room: 'r' });
    const first = await waiter;
    expect(first.events).toMatchObject([{ type: 'game.created', gameId: game.id, room: 'r', version: 1 }]);

    await parlor.api.play(await parlor.api.command(game, 'join', { id: 'bob' }), 'h8');
    for (const seat of [0, 1]) await parlor.api.command(game, 'undo', { seat });
    await parlor.api.command(game, 'resign', { seat: 0 });
    const rest = await parlor.api.read(`/v1/events?after=${first.nextCursor}`);
    expect(rest.events).toMatchObject([
      { type: 'game.started' },
      { type: 'game.moved', seat: 0, move: 'h8' },
      { type: 'game.offered', offer: { kind: 'undo', seat: 0 } },
      { type: 'game.undone' },
      { type: 'game.finished', version: 6, result: { winner: 1 }, game: { viewer: null } },
    ]);
    expect(await parlor.api.read(`/v1/events?after=${rest.nextCursor}`)).toEqual({
      events: [],
      nextCursor: rest.nextCursor,
    });
  });

  test('a cursor that the feed was trimmed past, or never reached, has expired', async () => {
    for (let count = 0; count < 2; count++)
      await parlor.api.play(await parlor.api.create(between('ann', 'bob')), X_WINS);
    const { events } = await parlor.api.read('/v1/events');
    expect(events).toHaveLength(12);
    const oldest = Number(events[0].id);
    expect((await parlor.api.read(`/v1/events?after=${oldest - 1}`)).events).toEqual(events);
    for (const after of [oldest - 2, oldest + 12])
      expectRefusal(await parlor.api.get(`/v1/events?after=${after}`), 410, 'cursor-expired');
  });
});

describe('due work', () => {
  const parlor = useParlor({ PARLOR_IDLE_DAYS: '1', PARLOR_RETENTION_DAYS: '2' });

  async function begin(request, moves?: string) {
    const game = await parlor.api.create(request);
    return moves ? parlor.api.play(game, moves) : game;
  }

  test('ends games on the clock or left idle, and later removes them', async () => {
    const clock = { perMoveSeconds: 500 };
    const begun = await Promise.all([
      begin(between('ann', 'bob', { clock }), 'a1 a2 b1'),
      begin(between('ann', 'bob'), 'a1 a2'),
      begin(between('ann', 'bob', { clock }), 'a1'),
      begin({ type: 'gomoku', players: [{ id: 'passer-by' }, { open: true }] }),
      begin({ type: 'gomoku', players: [{ id: 'ann' }], computerReply: 'manual', clock }, 'h8'),
    ]);
    await parlor.advance(DAY_MS + 1000);
    const games = await Promise.all(begun.map(({ id }) => parlor.api.read(`/v1/games/${id}`)));
    expect(games.map(({ result }) => `${result.reason} ${result.winner}`)).toEqual([
      'timeout 0',
      'timeout 1',
      'aborted null',
      'aborted null',
      'aborted null',
    ]);
    expect(Date.parse(games[0].finishedAt) - Date.parse(games[0].moves[2].at)).toBeGreaterThanOrEqual(500_000);

    await parlor.advance(2 * DAY_MS);
    expect((await parlor.api.read('/v1/games')).games).toEqual([]);
    expectRefusal(await parlor.api.get(`/v1/games/${games[0].id}`), 404, 'not-found');
    expectRefusal(await parlor.api.get('/v1/players/passer-by'), 404, 'not-found');
    expect((await parlor.api.read('/v1/players/ann')).stats['tic-tac-toe']).toMatchObject({ won: 1, lost: 1 });
  });
});

describe('a busy thinking pool', () => {
  const parlor = useParlor({
    PARLOR_WORKERS: '1',
    PARLOR_QUEUE: '0',
    PARLOR_THINK_MS: '500',
    PARLOR_MAX_THINK_MS: '60000',
  });
  const metrics = async () => (await parlor.api.get('/metrics')).text;
  const againstMaster = () => parlor.api.create({ type: 'gomoku', players: [{ id: 'ann' }, { computer: 'master' }] });

  test('refuses one more analysis but never a move, and drops the analysis whose caller has gone', async () => {
    const caller = new AbortController();
    const analysis = { type: 'gomoku', moves: 'h8i9g9', thinkMs: 600_000 };
    const busy = fetch(`${parlor.url}/v1/analysis`, {
      method: 'POST',
      body: JSON.stringify(analysis),
      signal: caller.signal,
    }).catch(() => 'gone');
    await eventually(async () => (await metrics()).includes('parlor_thinking_queue 1\n'));
    const refused = await parlor.api.post('/v1/analysis', analysis);
    expectRefusal(refused, 503, 'overloaded');
    expect(refused.headers['retry-after']).toBe('1');

    const { body, headers } = await parlor.api.attempt(await againstMaster(), 'moves', { move: 'h8' });
    expect([body.moves.length, headers['server-timing']]).toEqual([
      2,
      expect.stringMatching(/^store;dur=.*think;dur=.*total;dur=/),
    ]);
    caller.abort();
    expect(await busy).toBe('gone');
    await eventually(async () => (await metrics()).includes('parlor_thinking_queue 0\n'));
    const text = await metrics();
    expect(text).toContain('parlor_moves_total{type="gomoku",by="master"} 1');
    expect(text).not.toMatch(/g_[\da-f]{24}|"ann"|hurried_total\{/);
  });

  test('has master think less, and answer everybody', async () => {
    const games = await Promise.all(Array.from({ length: 20 }, againstMaster));
    const answers = await Promise.all(games.map((game) => parlor.api.play(game, 'h8')));
    expect(answers.map(({ moves }) => moves.length)).toEqual(games.map(() => 2));
    expect(await metrics()).toContain('parlor_thinking_hurried_total{type="gomoku"}');
  });
});
