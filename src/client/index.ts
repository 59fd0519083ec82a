import createFetchClient, { type Client, type FetchOptions, type FetchResponse } from 'openapi-fetch';
import type { paths, Schema as ContractSchema } from '../contract/index.js';
import type { components } from '../contract/openapi.generated.js';
import { unwrap } from './errors.js';
import {
  announcements,
  follow,
  type Announcement,
  type AnnouncementOptions,
  type EventMatching,
  type EventPattern,
  type FollowOptions,
  type GameEvent,
  type ParlorEvent,
} from './feed.js';
import { retryingFetch, type RetryOptions } from './retry.js';

export type { paths } from '../contract/index.js';
export { ParlorError, unwrap } from './errors.js';
export { announcementsOf } from './feed.js';
export type { Announcement, AnnouncementOptions, EventPattern, FollowOptions, GameEvent, ParlorEvent } from './feed.js';

/** The feed's types when no `types` filter is given. */
interface GameFeed {
  Event: GameEvent;
  EventList: { events: GameEvent[]; nextCursor: string };
}

/** A schema of the contract by its name: `Schema<'Game'>`. `Event` is a game's event; `ParlorEvent` is any. */
export type Schema<Name extends keyof components['schemas']> = Name extends keyof GameFeed
  ? GameFeed[Name]
  : ContractSchema<Name>;

type ListEvents = paths['/v1/events']['get'];
type ListGameEvents = {
  responses: Omit<ListEvents['responses'], 200> & { 200: { content: { 'application/json': GameFeed['EventList'] } } };
};
type GetGameEvents = (
  url: '/v1/events',
  init?: FetchOptions<ListEvents> & { params?: { query?: { types?: undefined } }; parseAs?: 'json' },
) => Promise<FetchResponse<ListGameEvents, object, `${string}/${string}`>>;

export interface ClientOptions extends RetryOptions {
  /** `http://localhost:3000` by default. */
  baseUrl?: string;
  /** An app's API key, or a seat's or a player's token. */
  apiKey?: string;
}

export interface ParlorClient extends Client<paths> {
  GET: GetGameEvents & Client<paths>['GET'];
  /** Forwards a chat message or a button press. Throws a `ParlorError` if the request itself is refused. */
  chat(room: string, input: Schema<'ChatInput'>): Promise<Schema<'ChatAnswer'>>;
  /** The app's events of the given types, without end. */
  events<Pattern extends EventPattern>(
    options: FollowOptions & { types: readonly Pattern[] },
  ): AsyncGenerator<EventMatching<Pattern>, void>;
  /** The same, with `types` written as the route takes them: with commas. */
  events(options: FollowOptions & { types: string }): AsyncGenerator<ParlorEvent, void>;
  /** The events of the app's games, without end. */
  events(options?: FollowOptions): AsyncGenerator<GameEvent, void>;
  /** Every chat message that no input has asked for, with the room to send it to, without end. */
  announcements(options: AnnouncementOptions): AsyncGenerator<Announcement, void>;
}

export function createClient(options: ClientOptions = {}): ParlorClient {
  const { baseUrl = 'http://localhost:3000', apiKey } = options;
  const client = createFetchClient<paths>({
    baseUrl,
    headers: apiKey ? { Authorization: `Bearer ${apiKey}` } : {},
    fetch: retryingFetch(options),
  });
  return {
    ...client,
    GET: client.GET as ParlorClient['GET'],
    chat: (room, body) => unwrap(client.POST('/v1/rooms/{room}/input', { params: { path: { room } }, body })),
    events: ((followOptions?: FollowOptions) => follow(client, followOptions)) as ParlorClient['events'],
    announcements: (announcementOptions) => announcements(client, announcementOptions),
  };
}
