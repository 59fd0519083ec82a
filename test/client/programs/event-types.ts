// The type of an event follows from the `types` that were asked for. It is only compiled.
import { createClient, unwrap } from 'parlor/client';

const parlor = createClient();
const ids: string[] = [];

for await (const event of parlor.events({ types: ['game.finished'], room: 'lobby', games: false }))
  ids.push(event.gameId);
for await (const event of parlor.events({ types: ['tournament.*'] })) ids.push(event.tournamentId);
for await (const event of parlor.events({ types: '*' })) {
  if (event.type === 'seek.matched') ids.push(event.seekId);
  // @ts-expect-error Not every event is a game's.
  ids.push(event.gameId);
}

const { events } = await unwrap(parlor.GET('/v1/events', { params: { query: { types: 'seek.*' } } }));
// @ts-expect-error Nor is it here.
ids.push(events[0].gameId);
// @ts-expect-error There is no such type.
parlor.events({ types: ['games.*'] });
