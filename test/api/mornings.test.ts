import { between, eventuallyHolds, X_WINS } from '../support/api.js';
import { useParlor } from '../support/parlor.js';

const parlor = useParlor({ PARLOR_TIME_ZONE: 'America/New_York' }, { now: '2026-03-04T12:00:00Z' });

test("a day's end brings its podium once, the next challenge, and yesterday's moves into the open", async () => {
  await parlor.api.put('/v1/rooms/club', { timeZone: 'Asia/Tokyo' });
  await parlor.api.play(await parlor.api.create(between('ann', 'bob', { room: 'club' })), X_WINS);
  const play = async () => (await parlor.api.post('/v1/dailies/word-guess/games', { id: 'ann', room: 'club' })).body;
  const yesterdays = await parlor.api.command(await play(), 'moves', { move: 'fjord' });
  const [ours, clubs] = [
    await parlor.api.read('/v1/dailies/word-guess'),
    await parlor.api.read('/v1/leaderboards/all?room=club&period=day'),
  ];

  await parlor.advanceTo(Date.parse([ours.endsAt, clubs.endsAt].sort()[1]) + 1000);
  const news = async (query) =>
    (await parlor.api.read(`/v1/events?format=plain&${query}`)).events.filter(
      ({ period }) => (period?.unit ?? 'day') === 'day',
    );
  await eventuallyHolds(async () => expect(await news('types=period.ended,daily.started')).toHaveLength(4));
  expect(await news('types=period.ended&room=club')).toMatchObject([
    { podium: [{ playerId: 'ann', place: 1 }], messages: [{ text: expect.stringContaining('ann') }] },
  ]);
  expect(await news('types=daily.started&room=club')).toMatchObject([{ messages: [{}] }]);

  await eventuallyHolds(async () =>
    expect(await parlor.api.read(`/v1/games/${yesterdays.id}`)).toMatchObject({
      status: 'finished',
      moves: [{ move: 'fjord' }],
    }),
  );
  const todays = await parlor.api.command(await play(), 'resign');
  expect(todays.daily.date > ours.date).toBe(true);
  expect(todays.state.answer).not.toBe((await parlor.api.read(`/v1/games/${yesterdays.id}`)).state.answer);
});
