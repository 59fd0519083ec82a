import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { announcementsOf, createClient, unwrap } from '../../src/client/index.js';
import { startTestParlor } from '../support/parlor.js';
import { eventually } from '../support/processes.js';

const SECRET = `whsec_${Buffer.from('a secret only for this test').toString('base64')}`;
const posted: any[] = [];
let service, receiver, parlor;

beforeAll(async () => {
  receiver = createServer(async (request, response) => {
    posted.push({ body: await text(request), headers: request.headers });
    response.end();
  }).listen(0, '127.0.0.1');
  await once(receiver, 'listening');
  service = await startTestParlor({
    PARLOR_API_KEYS: 'bots:a-test-key',
    PARLOR_WEBHOOKS: `bots:http://127.0.0.1:${receiver.address().port}/`,
    PARLOR_WEBHOOK_SECRET: SECRET,
    PARLOR_WEBHOOK_FORMAT: 'plain',
  });
  parlor = createClient({ baseUrl: service.url, apiKey: 'a-test-key' });
});
afterAll(async () => {
  await service.stop();
  receiver.closeAllConnections();
  receiver.close();
});

const call = (method: string, route: string, path = {}, body?): Promise<any> =>
  unwrap(parlor[method](route, { params: { path }, body }));
const now = async () =>
  ((await unwrap(parlor.GET('/v1/events', { params: { query: { after: 'now' } } }))) as any).nextCursor;

async function take(count: number, iterator) {
  const taken: any[] = [];
  for await (const each of iterator) if (taken.push(each) === count) break;
  return taken;
}

test('a tournament is played and followed by its own events, and its game is voided', async () => {
  const after = await now();
  const entry = { type: 'tic-tac-toe', format: 'knockout', players: [{ id: 'ann' }] };
  await call('POST', '/v1/tournaments', {}, { ...entry, room: 'another' });
  const { id } = await call('POST', '/v1/tournaments', {}, { ...entry, room: 'club' });
  await call('POST', '/v1/tournaments/{id}/join', { id }, { id: 'bob' });
  const { rounds } = await call('POST', '/v1/tournaments/{id}/start', { id });
  const game = { id: rounds[0].pairings[0].gameIds[0] };
  for (const [index, move] of ['a1', 'a2', 'b1', 'b2', 'c1'].entries())
    await call('POST', '/v1/games/{id}/moves', game, { move, seat: index % 2 });

  const types = ['tournament.created', 'tournament.finished'];
  expect(await take(2, parlor.events({ after, types, room: 'club' }))).toMatchObject(
    types.map((type) => ({ type, tournamentId: id })),
  );
  const [first] = await take(1, parlor.events({ after, games: false }));
  expect([first.gameId, first.version, first.game]).toEqual([game.id, 1, undefined]);
  expect(await call('POST', '/v1/games/{id}/void', game)).toMatchObject({ ranked: false, unrankedReason: 'voided' });
});

test('two seeks meet, and each room is told in the way that the bot asks, by the feed and by a signed webhook', async () => {
  const after = await now();
  const seek = (id: string) =>
    call('POST', '/v1/seeks', {}, { type: 'gomoku', player: { id }, room: id, anyRoom: true });
  const { id } = await seek('cat');
  const { gameId } = await seek('dan');
  expect(await call('GET', '/v1/seeks/{id}', { id })).toMatchObject({ status: 'matched', gameId });

  const bot = { format: 'slack', pictures: false, commandsOnly: true, commandPrefix: '?' };
  const told = await take(4, parlor.announcements({ after, ...bot }));
  const boards = told.filter(({ message }) => message.replaceKey === gameId);
  expect(told.filter(({ event }) => event.type === 'seek.matched')).toHaveLength(2);
  expect(boards.map(({ room, message }) => [room, message.png, message.text.includes('?move')]).sort()).toEqual([
    ['cat', undefined, true],
    ['dan', undefined, true],
  ]);

  const { body, headers } = await eventually(() =>
    posted.find((each) => each.body.includes(`"replaceKey":"${gameId}"`)),
  );
  const webhook = new Webhook(SECRET);
  expect(
    announcementsOf(webhook.verify(body, headers) as any)
      .map(({ room }) => room)
      .sort(),
  ).toEqual(['cat', 'dan']);
  expect(() => webhook.verify(body.replace('cat', 'rat'), headers)).toThrow('No matching signature');
});

test('a player has one daily game, and a ban is a coded error until it is lifted', async () => {
  const play = () => call('POST', '/v1/dailies/{type}/games', { type: 'word-guess' }, { id: 'eve' });
  await call('PUT', '/v1/bans/{playerId}', { playerId: 'eve' });
  await expect(play()).rejects.toMatchObject({ name: 'ParlorError', status: 403, code: 'banned' });
  await call('DELETE', '/v1/bans/{playerId}', { playerId: 'eve' });
  const { id, daily } = await play();
  expect((await play()).id).toBe(id);
  expect(await call('GET', '/v1/dailies/{type}', { type: 'word-guess' })).toMatchObject({
    date: daily.date,
    entries: [],
  });
});
