import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { readSettings } from '../../src/cli/settings.js';
import { between, eventuallyHolds, X_WINS } from '../support/api.js';
import { describeWithRedis } from '../support/needs.js';
import { startTestParlor } from '../support/parlor.js';
import { startRedis } from '../support/processes.js';

const SECRET = `whsec_${Buffer.alloc(32, 7).toString('base64')}`;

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

test.each([
  [{ PARLOR_WEBHOOKS: 'default:https://bot.example/x', PARLOR_WEBHOOK_SECRET: '' }, /SECRET must be set/],
  [{ PARLOR_WEBHOOKS: 'other:https://bot.example/x' }, /entry 1 must name one of the apps/],
  [{ PARLOR_WEBHOOKS: 'https://bot.example/x' }, /entry 1 must be app:url/],
  [{ PARLOR_WEBHOOKS: 'default:https://bot.example/x', PARLOR_WEBHOOK_TYPES: 'game.won' }, /TYPES must list/],
])('%j stops the start', (variables, message) => {
  expect(() => readSettings({ PARLOR_WEBHOOK_SECRET: SECRET, ...variables })).toThrow(message);
});
