import { MAX_EVENT_BYTES, withinSizeLimit } from '../../src/core/service/events/event-size.js';
import { between } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

const parlor = useParlor();
const bytesOf = (value) => Buffer.byteLength(JSON.stringify(value));

test('a large tournament is left out of its event, which says where it is, and a small game stays', async () => {
  const { api } = parlor;
  const players = Array.from({ length: 128 }, (_, at) => ({ id: `${at}`.padEnd(100, '_'), name: 'Ж'.repeat(60) }));
  const { body: made } = await api.post('/v1/tournaments', { type: 'tic-tac-toe', format: 'swiss', room: 'club' });
  for (const player of players) await api.post(`/v1/tournaments/${made.id}/join`, player);
  await api.post(`/v1/tournaments/${made.id}/start`);
  const [event] = (await api.read('/v1/events?types=tournament.round&format=telegram')).events;
  expect(bytesOf(event)).toBeLessThanOrEqual(MAX_EVENT_BYTES);
  expect(event.omitted).toEqual([{ field: 'tournament', path: `/v1/tournaments/${made.id}` }]);
  expect(event.messages).toHaveLength(1);
  expect((await api.read(event.omitted[0].path)).players).toHaveLength(128);

  const game = await api.create(between('ann', 'bob', { room: 'small' }));
  const [small] = (await api.read('/v1/events?room=small')).events;
  expect([small.game.id, small.omitted]).toEqual([game.id, undefined]);
});

describe('an event that is too large', () => {
  const base = { id: '8', type: 'game.moved', gameId: 'g_1', game: { id: 'g_1' } };
  const inRooms = (count, message) => ({
    ...base,
    messages: [message],
    elsewhere: Array.from({ length: count - 1 }, (_, at) => ({ room: `${at}`, messages: [message] })),
  });
  const fitted = (event, inText = event) => withinSizeLimit(event, 'slack', async () => inText);

  test('loses a long game, counted in bytes', async () => {
    const event = await fitted({ ...base, game: { moves: Array(1000).fill('я'.repeat(35)) } });
    expect([event.game, event.omitted]).toEqual([undefined, [{ field: 'game', path: '/v1/games/g_1' }]]);
  });

  test('has its boards in text in place of pictures, and keeps a small game', async () => {
    const inText = inRooms(2, { text: 'the board' });
    expect(await fitted(inRooms(2, { text: '', png: 'A'.repeat(40_000) }), inText)).toEqual({
      ...inText,
      omitted: [{ field: 'png', path: '/v1/games/g_1/board.png' }],
    });
  });

  test('keeps its own room’s messages when there are too many rooms', async () => {
    const event = await fitted(inRooms(50, { text: 'x'.repeat(2000) }));
    expect(bytesOf(event)).toBeLessThanOrEqual(MAX_EVENT_BYTES);
    expect(event.messages).toHaveLength(1);
    expect(event.omitted!.at(-1)).toEqual({ field: 'elsewhere', path: expect.stringContaining('/v1/events?after=7&') });
  });
});
