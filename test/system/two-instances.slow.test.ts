import { between, X_WINS } from '../support/api.js';
import { describeWithRedis } from '../support/needs.js';
import { eventually } from '../support/processes.js';
import { useRedis } from '../support/store.js';
import {
  expectWoken,
  type Served,
  untilWaiting,
  useInstances,
  WAIT_SECONDS,
  waitForChange,
} from '../support/system.js';

const TWENTY = [...Array(20).keys()];
const ALL_BUT_THE_WIN = X_WINS.slice(0, -3);

describeWithRedis('two instances on one Redis', () => {
  const start = useInstances();
  const redis = useRedis();
  let instances: Served[];
  const either = (index: number) => instances[index % 2].api;
  const statsOf = async (id: string) => (await either(0).read(`/v1/players/${id}`)).stats['tic-tac-toe'];

  beforeAll(async () => {
    instances = await Promise.all([start({ REDIS_URL: redis.url }), start({ REDIS_URL: redis.url })]);
  });

  test('play one game turn about', async () => {
    let game = await either(1).create(between('ann', 'bob'));
    for (const [index, move] of X_WINS.split(' ').entries()) game = await either(index).play(game, move);
    expect(game.result).toMatchObject({ winner: 0, reason: 'line' });
    const path = `/v1/games/${game.id}`;
    expect(await either(0).read(path)).toEqual(await either(1).read(path));
    expect((await either(1).read('/v1/leaderboards/tic-tac-toe?around=ann')).entries).toMatchObject([{ value: 1 }]);
  });

  test('take exactly one of twenty moves on one position', async () => {
    const game = await either(0).create(between('cat', 'dan', { type: 'gomoku', options: { size: 20 } }));
    const answers = await Promise.all(
      TWENTY.map((index) => either(index).attempt(game, 'moves', { move: `a${index + 1}`, seat: 0 })),
    );
    const [taken, ...refused] = answers.sort((first, second) => first.status - second.status);
    expect(taken.status).toBe(200);
    expect(refused.map(({ body }) => body.code)).toEqual(Array(19).fill('not-your-turn'));
    expect((await either(1).read(`/v1/games/${game.id}`)).moves).toEqual([taken.body.moves[0]]);
  });

  test('count one win for twenty retries of the winning move', async () => {
    const game = await either(0).play(await either(0).create(between('eve', 'fay')), ALL_BUT_THE_WIN);
    const answers = await Promise.all(
      TWENTY.map((index) =>
        either(index).attempt(game, 'moves', { move: 'c1', seat: 0 }, { 'Idempotency-Key': 'win' }),
      ),
    );
    expect(answers.map(({ status, body }) => [status, body.result?.winner])).toEqual(Array(20).fill([200, 0]));
    expect(answers.filter(({ headers }) => headers['idempotent-replayed'])).toHaveLength(19);
    expect(await statsOf('eve')).toMatchObject({ played: 1, won: 1, ratings: [{ games: 1 }] });
    expect((await either(0).read('/v1/leaderboards/tic-tac-toe?around=eve')).entries).toContainEqual(
      expect.objectContaining({ playerId: 'eve', value: 1 }),
    );
  });

  test('rate twenty wins at once as they rate twenty in a row', async () => {
    const nearlyWon = (id: string) =>
      Promise.all(
        TWENTY.map(async (index) => either(index).play(await either(index).create(between(id, id + index)), 'a1 a2')),
      );
    const win = (game, index: number) => either(index).command(game, 'resign', { seat: 1 });
    for (const [index, game] of (await nearlyWon('patient')).entries()) await win(game, index);
    await Promise.all((await nearlyWon('hasty')).map(win));
    expect(await statsOf('hasty')).toMatchObject({ won: 20, ratings: [{ games: 20 }] });
    expect(await statsOf('hasty')).toEqual(await statsOf('patient'));
  });

  describe('wake those who wait on the other', () => {
    const subscribers = async () => (await redis.call<[string, number]>('PUBSUB', 'NUMSUB', 'parlor:changes'))[1];

    /** On each instance, five wait for the game and one for the feed. */
    async function startWaiting() {
      const game = await either(0).create(between('gus', 'hal'));
      const { nextCursor } = await either(0).read('/v1/events?after=now');
      const forGame = TWENTY.slice(0, 10).map((index) => waitForChange(either(index), game));
      const forFeed = [0, 1].map((index) =>
        either(index).get(`/v1/events?after=${nextCursor}&waitSeconds=${WAIT_SECONDS}`),
      );
      await Promise.all([0, 1].map((index) => untilWaiting(either(index), 6)));
      await eventually(async () => (await subscribers()) >= 2);
      return { game, forGame: Promise.all(forGame), forFeed: Promise.all(forFeed) };
    }

    async function expectAllToHear({ forGame, forFeed }, move: string) {
      for (const answer of [...(await forGame), ...(await forFeed)]) expectWoken(answer);
      for (const { body } of await forGame) expect(body.moves).toMatchObject([{ move }]);
      for (const { body } of await forFeed) expect(body.events).toMatchObject([{ type: 'game.moved', move }]);
    }

    test('on one subscription each', async () => {
      const waiting = await startWaiting();
      expect(await subscribers()).toBe(2);
      await either(0).play(waiting.game, 'b2');
      await expectAllToHear(waiting, 'b2');
    });

    test('even for a move made while their subscriptions were cut', async () => {
      const waiting = await startWaiting();
      await redis.call('ACL', 'SETUSER', 'default', '-subscribe');
      await redis.call('CLIENT', 'KILL', 'TYPE', 'pubsub');
      await either(0).play(waiting.game, 'a1');
      expect(await subscribers()).toBe(0);
      await redis.call('ACL', 'SETUSER', 'default', '+subscribe');
      await expectAllToHear(waiting, 'a1');
      await eventually(async () => (await subscribers()) === 2);
    });
  });

  test('end a game once, within 2 s of its deadline', async () => {
    const outages = () => redis.call('LLEN', 'parlor:{default}:outages');
    // A machine so busy that both instances stall has had an outage, which rightly moves the deadline.
    const { game, ended } = await eventually(async () => {
      const before = await outages();
      const id = `late-${before}`;
      const created = await either(0).create(between(id, 'punctual', { clock: { perMoveSeconds: 5 } }));
      const game = await either(0).play(created, 'a1 a2');
      const { body: ended } = await waitForChange(either(1), game);
      return (await outages()) === before && { game, ended };
    }, 40_000);
    expect(ended.result).toMatchObject({ winner: 1, reason: 'timeout' });
    const lateMs = Date.parse(ended.finishedAt) - Date.parse(game.deadline);
    expect(lateMs).toBeGreaterThanOrEqual(0);
    expect(lateMs).toBeLessThan(2000);
    expect(await statsOf(game.players[0].id)).toMatchObject({ played: 1, lost: 1 });
  });
});
