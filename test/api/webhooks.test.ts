import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { readSettings } from '../../src/cli/settings.js';
import { Background } from '../../src/core/service/background.js';
import { between, eventuallyHolds, X_WINS } from '../support/api.js';
import { describeWithRedis } from '../support/needs.js';
import { startTestParlor } from '../support/parlor.js';
import { startRedis } from '../support/processes.js';

const SECRET = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;
const TWO_APPS = {
  PARLOR_API_KEYS: 'one:key-1,two:key-2',
  PARLOR_WEBHOOKS: 'one:https://one.example/x,two:https://two.example/x',
};

describeWithRedis('webhooks', () => {
  test('come signed and in order from one instance at a time, through refusals, redirects and a stop', async () => {
    const [taken, paths, refusals]: any[][] = [[], [], [302, 500]];
    const receiver = createServer(async (request, response) => {
      const event = new Webhook(SECRET).verify(await text(request), request.headers as any);
      const status = refusals.shift() ?? 204;
      paths.push(request.url);
      if (status === 204) taken.push(event);
      response.writeHead(status, { Location: '/elsewhere' }).end();
    }).listen(0, '127.0.0.1');
    await once(receiver, 'listening');
    const redis = await startRedis();
    const variables = {
      REDIS_URL: redis.url,
      PARLOR_KEY_PREFIX: 'hooks:',
      PARLOR_WEBHOOKS: `default:http://127.0.0.1:${(receiver.address() as any).port}/hook?a=1,2`,
      PARLOR_WEBHOOK_SECRET: SECRET,
      PARLOR_WEBHOOK_TYPES: 'game.moved,game.finished',
    };
    const [first, second] = [await startTestParlor(variables), await startTestParlor(variables)];
    try {
      const game = await second.api.play(await first.api.create(between('ann', 'bob')), 'a1 a2');
      await eventuallyHolds(() => expect(taken).toHaveLength(2));
      await first.stop();
      await second.api.play(game, X_WINS.slice(6));
      await eventuallyHolds(() => expect(taken.at(-1).type).toBe('game.finished'));
      // An event that was being posted as its instance stopped may come twice.
      expect([...new Set(taken.map(({ move }) => move))]).toEqual([...X_WINS.split(' '), undefined]);
      expect(taken.length).toBeLessThanOrEqual(7);
      expect(new Set(paths)).toEqual(new Set(['/hook?a=1,2']));
    } finally {
      await Promise.all([first.stop(), second.stop()]);
      await redis.stop();
      receiver.close();
    }
  });
});

describe('a receiver', () => {
  const [NEWER, OTHER] = [8, 9].map((fill) => `whsec_${Buffer.alloc(24, fill).toString('base64')}`);
  let [posts, answers, stop]: any[] = [];

  /** Plays two moves as the app `one`. The service's pauses pass fifty times as fast. */
  async function playWith(given: [status: number, headers?: object][]) {
    [posts, answers] = [[], given];
    const receiver = createServer(async (request, response) => {
      const body = await text(request);
      posts.push({ body, headers: request.headers, move: JSON.parse(body).move, at: performance.now() });
      const [status, headers] = answers.shift() ?? [204];
      response.writeHead(status, headers).end();
    }).listen(0, '127.0.0.1');
    await once(receiver, 'listening');
    const url = `http://127.0.0.1:${(receiver.address() as any).port}`;
    const pause = jest.spyOn(Background.prototype, 'pause').mockImplementation((ms) => sleep(ms / 50));
    const parlor = await startTestParlor({
      ...TWO_APPS,
      HOST: '127.0.0.1',
      PARLOR_WEBHOOKS: `one:${url}/one,two:${url}/two`,
      PARLOR_WEBHOOK_SECRET: `one:${NEWER}, two:${OTHER}, one:${SECRET}`,
      PARLOR_WEBHOOK_TYPES: 'game.moved',
    });
    stop = async () => (await parlor.stop(), pause.mockRestore(), receiver.close());
    const api = parlor.api.as('key-1');
    await api.play(await api.create(between('ann', 'bob')), 'a1 a2');
    return parlor;
  }
  const hears = (moves: string) => eventuallyHolds(() => expect(posts.map(({ move }) => move).join(' ')).toBe(moves));
  const metricsOf = async (parlor) => (await parlor.api.get('/metrics')).text;
  afterEach(() => stop());

  test('can verify by either of its app’s secrets, and not by another app’s', async () => {
    await playWith([]);
    await hears('a1 a2');
    const verify = (secret) => new Webhook(secret).verify(posts[0].body, posts[0].headers);
    expect([SECRET, NEWER].map(verify)).toMatchObject([{ move: 'a1' }, { move: 'a1' }]);
    expect(() => verify(OTHER)).toThrow(/signature/);
  });

  test('that refuses an event three times gets the next, and being busy is no refusal', async () => {
    const parlor = await playWith([[413], [429], [408], [400], [422]]);
    await hears('a1 a1 a1 a1 a1 a2');
    expect(await metricsOf(parlor)).toContain('parlor_webhooks_total{result="set-aside"} 1');
  });

  test.each([() => '20', () => new Date(Date.now() + 22_000).toUTCString()])(
    'is given its Retry-After (%#)',
    async (when) => {
      const headers = Object.defineProperty({}, 'Retry-After', { get: when, enumerable: true });
      await playWith([[503, headers]]);
      await hears('a1 a1 a2');
      expect(posts[1].at - posts[0].at).toBeGreaterThan(19_000 / 50);
    },
  );

  test('that is gone gets nothing more until a restart, and then misses nothing', async () => {
    const parlor = await playWith([[410]]);
    await eventuallyHolds(async () => expect(await metricsOf(parlor)).toContain('{result="gone"} 1'));
    await sleep(300);
    expect(posts).toHaveLength(1);
    await parlor.restart();
    await hears('a1 a1 a2');
  });
});

test.each([
  [{ PARLOR_WEBHOOKS: 'default:https://bot.example/x', PARLOR_WEBHOOK_SECRET: '' }, /SECRET must be set/],
  [{ PARLOR_WEBHOOKS: 'other:https://bot.example/x' }, /entry 1 must name one of the apps/],
  [{ PARLOR_WEBHOOKS: 'https://bot.example/x' }, /entry 1 must be app:url/],
  [{ PARLOR_WEBHOOKS: 'default:https://bot.example/x', PARLOR_WEBHOOK_TYPES: 'game.won' }, /TYPES must list/],
  [{ ...TWO_APPS }, /must give each app its own/],
  [{ ...TWO_APPS, PARLOR_WEBHOOK_SECRET: `one:${SECRET}` }, /has no secret for two/],
  [{ ...TWO_APPS, PARLOR_WEBHOOK_SECRET: `one:${SECRET},two:${SECRET}` }, /one and two the same secret/],
  [{ ...TWO_APPS, PARLOR_WEBHOOK_SECRET: `whsec_${Buffer.alloc(23).toString('base64')}` }, /24 random bytes/],
])('%j stops the start', (variables, message) => {
  expect(() => readSettings({ PARLOR_WEBHOOK_SECRET: SECRET, ...variables })).toThrow(message);
});
