import { BUILT_IN_GAMES } from '../../src/games/built-in.js';
import { createClient, unwrap } from '../fixtures/release/client/index.js';
import { useParlor } from '../support/parlor.js';
import { breachesOfNewKind } from './released-contract.js';

const parlor = useParlor();
const releasedClient = (): any => createClient({ baseUrl: parlor.url });

/** What the released bots do with a game: read it, list it, draw it and follow its events to the end. */
async function expectReadable(client, after: string, game) {
  const params = { path: { id: game.id } };
  expect(breachesOfNewKind('Game', await unwrap(client.GET('/v1/games/{id}', { params })))).toEqual([]);
  expect(breachesOfNewKind('GameList', await unwrap(client.GET('/v1/games')))).toEqual([]);
  expect(await unwrap(client.GET('/v1/games/{id}/board.txt', { params, parseAs: 'text' }))).not.toBe('');
  await unwrap(client.POST('/v1/games/{id}/abort', { params, body: { force: true } }));
  for await (const event of client.events({ after, format: 'telegram' })) {
    expect(breachesOfNewKind('Event', event)).toEqual([]);
    if (event.type === 'game.finished' && event.gameId === game.id) break;
  }
}

const feedEnd = async () => (await parlor.api.read('/v1/events?after=now')).nextCursor;

test.each(BUILT_IN_GAMES)('the released client can serve a chat that starts $type', async ({ type, messages }) => {
  const [client, after] = [releasedClient(), await feedEnd()];
  const text = `/${messages.en.commands.split(',')[0]}`;
  const answer = await client.chat(type, { user: { id: 'ann', name: 'Ann' }, text, format: 'telegram' });
  expect(breachesOfNewKind('ChatAnswer', answer)).toEqual([]);
  expect(answer.game.type).toBe(type);
  await expectReadable(client, after, answer.game);
});

test.each([
  ['a time bank', { type: 'gomoku', clock: { initialSeconds: 300, incrementSeconds: 3 } }],
  ['four seats', { type: 'word-builder', players: ['a', 'b', 'c', 'd'].map((id) => ({ id })) }],
  ['an adaptive computer', { type: 'connect-four', players: [{ id: 'ann' }, { computer: 'adaptive' }] }],
])('the released client finds every required field in a game with %s', async (_name, request) => {
  const after = await feedEnd();
  await expectReadable(releasedClient(), after, await parlor.api.create({ ...request, room: 'club' }));
});

test('the released client can list the types of game', async () => {
  expect(breachesOfNewKind('GameTypeList', await unwrap(releasedClient().GET('/v1/game-types')))).toEqual([]);
});
