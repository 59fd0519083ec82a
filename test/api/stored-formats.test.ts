import { readFileSync } from 'node:fs';
import { Redis } from 'ioredis';
import { FORMAT } from '../../src/store/format.js';
import { eventuallyHolds, expectRefusal } from '../support/api.js';
import { describeWithRedis } from '../support/needs.js';
import { startTestParlor } from '../support/parlor.js';
import { startRedis } from '../support/processes.js';

/** The time since a sample was taken is an outage, which is given back, and idle time, which widens a deviation. */
const noEarlierThan = (time) => ({ asymmetricMatch: (other) => other >= time });

for (let format = 1; format <= FORMAT; format++) {
  describeWithRedis(`a database in format ${format}`, () => {
    const { variables, commands, answers, token, retry } = JSON.parse(
      readFileSync(`test/fixtures/stored/format-${format}.json`, 'utf8'),
      (key, value) => {
        if (value?.provisional && value.place) return { ...value, place: null };
        return ['deadline', 'deviation'].includes(key) && value ? noEarlierThan(value) : value;
      },
    );
    let redis, client, parlor;

    beforeAll(async () => {
      redis = await startRedis();
      client = new Redis(redis.url);
      for (const command of commands) await client.call(...command);
      parlor = await startTestParlor({ ...variables, REDIS_URL: redis.url, PARLOR_KEY_PREFIX: 'parlor:' });
    });
    afterAll(async () => {
      client.disconnect();
      await parlor.stop();
      await redis.stop();
    });

    test('gives the answers that it gave', async () => {
      for (const [path, answer] of Object.entries<object>(answers))
        expect(await parlor.api.read(path)).toMatchObject(answer);
    });

    test('has its wins on the leaderboard of all games, from which they can be voided', async () => {
      const winners = async () =>
        (await parlor.api.read('/v1/leaderboards/all?room=club')).entries.map(({ playerId, value }) => [
          playerId,
          value,
        ]);
      await eventuallyHolds(async () => expect(await winners()).toEqual([['ann', 1]]));
      const { games } = await parlor.api.read('/v1/games?room=club&status=finished');
      expect((await parlor.api.command(games[0], 'void')).result.places).toEqual([1, 2]);
      expect(await winners()).toEqual([]);
    });

    test('honours its tokens, idempotency keys and chat seats', async () => {
      expect((await parlor.api.as(token.token).read(`/v1/games/${token.gameId}`)).viewer).toBe(token.seat);
      expect((await parlor.api.post('/v1/games', retry.body, { 'Idempotency-Key': retry.key })).body.id).toBe(
        retry.gameId,
      );
      const { body } = await parlor.api.post('/v1/rooms/club/input', { user: { id: 'dan' }, text: 'h8' });
      expect(body.game.moves[0].move).toBe('h8');
    });

    test('has games of every type that can be played on', async () => {
      const { games } = await parlor.api.read('/v1/games?status=active&limit=100');
      const assisted = games.filter((game) => game.assisted);
      expect(new Set(assisted.map(({ type }) => type)).size).toBeGreaterThanOrEqual(4);
      for (const game of assisted) {
        const { game: _, ...move } = await parlor.api.command(game, 'hint');
        expect((await parlor.api.command(game, 'moves', move)).moves.length).toBeGreaterThan(game.moves.length);
      }
    });

    for (const path of Object.keys(answers).filter((each) => each.startsWith('/v1/tournaments/')))
      test('has a tournament under way that can be played to its end', async () => {
        for (const round of [0, 1]) {
          const [id] = (await parlor.api.read(path)).rounds[round].pairings[0].gameIds;
          await parlor.api.command({ id }, 'resign', { seat: 1 });
          await parlor.settle();
        }
        const { status, standings } = await parlor.api.read(path);
        expect([status, standings[0].place]).toEqual(['finished', 1]);
        expect(standings).toMatchObject(Array(3).fill({ buchholz: null, withdrawn: null }));
      });

    test('leaves a game of a newer format alone', async () => {
      const [key, newer] = ['parlor:{default}:game:g_newer', JSON.stringify({ format: FORMAT + 1, game: {} })];
      await client.hset(key, { revision: '1', game: newer });
      expectRefusal(await parlor.api.attempt({ id: 'g_newer' }, 'abort', { force: true }), 503, 'store-unavailable');
      expect(await client.hget(key, 'game')).toBe(newer);
    });
  });
}
