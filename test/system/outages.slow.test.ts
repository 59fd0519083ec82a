import { setTimeout as sleep } from 'node:timers/promises';
import { holdsCommit, type Proxy, startProxy } from '../../scripts/support/proxy.js';
import { between, expectRefusal } from '../support/api.js';
import { describeWithRedis } from '../support/needs.js';
import { eventually } from '../support/processes.js';
import { useRedis } from '../support/store.js';
import { type Served, servedInMs, untilReady, useInstances } from '../support/system.js';

describeWithRedis('an outage', () => {
  const start = useInstances();
  const redis = useRedis(['--appendonly', 'yes', '--appendfsync', 'always']);
  let proxy: Proxy;
  let instance: Served;
  const startInstance = async () => (instance = await start({ REDIS_URL: `redis://127.0.0.1:${proxy.port}` }));
  const read = (game) => instance.api.read(`/v1/games/${game.id}`);

  beforeAll(async () => {
    proxy = await startProxy(() => redis.port);
    await startInstance();
  });
  beforeEach(() => untilReady(instance.api));
  afterAll(() => proxy.close());

  /** Does `harm` just as the next commit reaches Redis, after all that it was decided on has been read. */
  function atNextCommit(harm: () => unknown, { dropAnswer = false } = {}) {
    proxy.dropsAnswerTo = (sent) => {
      if (!holdsCommit(sent)) return false;
      proxy.dropsAnswerTo = () => false;
      harm();
      return dropAnswer;
    };
  }

  function expectUnavailable(answer) {
    expectRefusal(answer, 503, 'store-unavailable');
    expect(answer.headers['retry-after']).toBeDefined();
    expect(servedInMs(answer)).toBeLessThan(3000);
  }

  async function gameOnTheClock() {
    const game = await instance.api.create(between('ann', 'bob', { clock: { perMoveSeconds: 5 } }));
    return instance.api.play(game, 'a1 a2');
  }

  const pastDeadline = (game) => sleep(Date.parse(game.deadline) + 500 - Date.now());

  /** Ends the game too, so that its clock makes no commit in a later test. */
  async function expectTimeGivenBack(game) {
    const after = await eventually(() => read(game).then((now) => now.deadline !== game.deadline && now));
    expect(after).toMatchObject({ status: 'active', version: game.version });
    expect((await instance.api.play(game, 'b1 b2 c1')).result).toMatchObject({ winner: 0, reason: 'line' });
  }

  test('of Redis gives 503 at once, and forfeits nobody', async () => {
    const game = await gameOnTheClock();
    await redis.kill();
    expectUnavailable(await instance.api.attempt(game, 'moves', { move: 'b1', seat: 0 }));
    expectUnavailable(await instance.api.get('/readyz'));
    expect((await instance.api.get('/healthz')).status).toBe(200);
    await pastDeadline(game);
    await redis.start();
    await expectTimeGivenBack(game);
  });

  test('by a frozen Redis gives 503 within 3 s, and the move is not made when it thaws', async () => {
    const game = await instance.api.play(await instance.api.create(between('ann', 'bob')), 'a1');
    const move = () => instance.api.attempt(game, 'moves', { move: 'b2', seat: 1 }, { 'Idempotency-Key': 'frozen' });
    atNextCommit(() => redis.child.kill('SIGSTOP'));
    try {
      expectUnavailable(await move());
      for (const path of ['/readyz', `/v1/games/${game.id}`]) expectUnavailable(await instance.api.get(path));
    } finally {
      redis.child.kill('SIGCONT');
    }
    await untilReady(instance.api);
    expect((await read(game)).version).toBe(game.version);
    const retried = await move();
    expect([retried.status, retried.headers['idempotent-replayed']]).toEqual([200, undefined]);
  });

  test('that loses only the answer to a commit is mended by a retry', async () => {
    const game = await instance.api.create(between('ann', 'bob'));
    const move = () => instance.api.attempt(game, 'moves', { move: 'b2', seat: 0 }, { 'Idempotency-Key': 'lost' });
    atNextCommit(() => undefined, { dropAnswer: true });
    expectUnavailable(await move());
    await untilReady(instance.api);
    const retried = await move();
    expect(retried.headers['idempotent-replayed']).toBe('true');
    expect(retried.body.moves).toMatchObject([{ move: 'b2' }]);
  });

  test('of every instance forfeits nobody, and the next one makes the reply that died with the last', async () => {
    const owed = await instance.api.create({ type: 'gomoku', players: [{ id: 'cat' }, { computer: 'hard' }] });
    const timed = await gameOnTheClock();
    atNextCommit(() => instance.child.kill('SIGKILL'), { dropAnswer: true });
    await expect(instance.api.attempt(owed, 'moves', { move: 'h8' })).rejects.toThrow(/hang up|ECONNRESET/);
    await pastDeadline(timed);

    const restartedAt = Date.now();
    await startInstance();
    await expectTimeGivenBack(timed);
    const { moves } = await eventually(() => read(owed).then((now) => now.turn === 0 && now));
    expect(moves).toMatchObject([{ seat: 0, move: 'h8' }, { seat: 1 }]);
    expect(Date.parse(moves[1].at)).toBeGreaterThan(restartedAt);
  });
});
