// Written against the first release, where every event was a game's. It is only compiled.
import { createClient, type FollowOptions, type ParlorClient, type Schema, unwrap } from 'parlor/client';

const parlor: ParlorClient = createClient({ baseUrl: 'http://127.0.0.1:3000', retries: 1 });
const versions = new Map<string, number>();
const note = (event: Schema<'Event'>) => versions.set(event.gameId, event.version);

const options: FollowOptions = { after: '1', format: 'telegram' };
for await (const event of parlor.events(options)) note(event);
for await (const { gameId, version } of parlor.events()) versions.set(gameId, version);

const page: Schema<'EventList'> = await unwrap(parlor.GET('/v1/events', { params: { query: { after: 'now' } } }));
page.events.forEach(note);
const { data, error } = await parlor.GET('/v1/events');
if (error) throw new Error(error.code);
data.events.forEach(note);

const game: Schema<'Game'> = await unwrap(parlor.POST('/v1/games', { body: { type: 'gomoku' } }));
const params = { path: { id: game.id } };
export const board: string = await unwrap(parlor.GET('/v1/games/{id}/board.txt', { params, parseAs: 'text' }));
export const { messages } = await parlor.chat('lobby', { user: { id: 'ann' }, text: 'h8' });
