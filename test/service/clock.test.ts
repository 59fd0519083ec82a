import { between } from '../support/api.js';
import { describeWithRedis } from '../support/needs.js';
import { startTestParlor, type TestParlor } from '../support/parlor.js';
import { useRedis } from '../support/store.js';

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];
const timed = () => between('ann', 'bob', { clock: { perMoveSeconds: 600 } });

function testClock(variables: () => Record<string, string>, start: string) {
  let parlor: TestParlor;
  beforeEach(async () => void (parlor = await startTestParlor(variables(), { now: start })));
  afterEach(() => parlor.stop());
  const reread = (game) => parlor.api.read(`/v1/games/${game.id}`);

  test('a game is lost on time at its deadline, however far the time is moved', async () => {
    const game = await parlor.api.play(await parlor.api.create(timed()), 'a1 a2');
    expect(Date.parse(game.createdAt) - Date.parse(start)).toBeGreaterThanOrEqual(-10);
    expect(Date.parse(game.createdAt) - Date.parse(start)).toBeLessThan(MINUTE);
    await parlor.advance(9 * MINUTE);
    expect(await reread(game)).toMatchObject({ status: 'active', deadline: game.deadline });
    await parlor.advance(DAY);
    const { result, finishedAt } = await reread(game);
    expect(result).toMatchObject({ reason: 'timeout', winner: 1 });
    expect(Date.parse(finishedAt) - Date.parse(game.deadline)).toBeLessThan(MINUTE);
  });

  test('every midnight on the way begins its day', async () => {
    const dateIn = (days: number) => new Date(Date.parse(start) + days * DAY).toISOString().slice(0, 10);
    await parlor.advanceTo(`${dateIn(3)}T00:00:00Z`);
    const { events } = await parlor.api.read('/v1/events?types=daily.started');
    expect(events.map(({ date }) => date)).toEqual([1, 2, 3].map(dateIn));
  });

  test('a restart keeps the data, and gives players back the time that it took', async () => {
    const game = await parlor.api.play(await parlor.api.create(timed()), 'a1 a2');
    await parlor.restart({ downMs: HOUR });
    const { status, deadline } = await reread(game);
    expect(status).toBe('active');
    expect(Date.parse(deadline) - Date.parse(game.deadline)).toBeGreaterThanOrEqual(HOUR);
    await parlor.advanceTo(deadline);
    expect((await reread(game)).result).toMatchObject({ reason: 'timeout' });
  });

  test('what has a life does not expire early', async () => {
    const create = () => parlor.api.post('/v1/games', timed(), { 'Idempotency-Key': 'once' });
    await parlor.api.play((await create()).body, 'a1 a2 b1 b2 c1');
    await parlor.advance(MINUTE);
    expect((await create()).headers['idempotent-replayed']).toBe('true');
    expect((await parlor.api.read('/v1/leaderboards/tic-tac-toe?period=day')).total).toBe(1);
  });
}

describe.each(['2021-03-04T12:00:00Z', '2041-03-04T12:00:00Z'])('an injected clock that starts at %s', (start) => {
  describe('embedded', () => testClock(() => ({}), start));
  describeWithRedis('on Redis', () => {
    const redis = useRedis();
    testClock(() => ({ REDIS_URL: redis.url }), start);
  });
});
