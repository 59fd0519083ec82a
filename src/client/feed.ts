import type { Client } from 'openapi-fetch';
import type { paths, Schema } from '../contract/index.js';
import { ParlorError, unwrap } from './errors.js';
import { backoffMs, isPassing, pause } from './retry.js';

type EventType = Schema<'EventType'>;
type FamilyOf<Type> = Type extends `${infer Family}.${string}` ? Family : never;
type Matching<Pattern> = Pattern extends `${infer Start}*` ? Extract<EventType, `${Start}${string}`> : Pattern;

/** An event's type, a whole family such as `tournament.*`, or `*` for all. */
export type EventPattern = EventType | `${FamilyOf<EventType>}.*` | '*';

/** The contract has one schema for all events, in which each family's own fields are optional. */
type Family<Name extends string, Fields extends keyof Schema<'Event'>> = Schema<'Event'> &
  Required<Pick<Schema<'Event'>, Fields>> & { type: Matching<`${Name}.*`> };

export type GameEvent = Family<'game', 'gameId' | 'version'>;

/** Any event of the feed or of a webhook. A check of `type` narrows it. */
export type ParlorEvent =
  | GameEvent
  | Family<'tournament', 'tournamentId'>
  | Family<'seek', 'seekId'>
  | Family<'period', 'period'>
  | Family<'daily', 'date'>;

export type EventMatching<Pattern extends EventPattern> = ParlorEvent & { type: Matching<Pattern> };

export interface FollowOptions extends Pick<Schema<'ChatInput'>, 'pictures' | 'commandsOnly' | 'commandPrefix'> {
  /** The `id` of the last event seen. By default the past is skipped. */
  after?: string;
  /** Only this room's events. */
  room?: string;
  /** With `false` an event comes without its `game`. */
  games?: boolean;
  /** Adds ready chat messages to the events that need announcing. */
  format?: Schema<'ChatFormat'>;
  /** Ends the loop. */
  signal?: AbortSignal;
  /** Told of each outage that is waited out. */
  onError?: (error: unknown) => void;
}

export interface AnnouncementOptions extends FollowOptions {
  format: Schema<'ChatFormat'>;
  /** Every type by default. */
  types?: string | readonly EventPattern[];
}

export interface Announcement {
  room: string;
  message: Schema<'ChatMessage'>;
  event: ParlorEvent;
}

const WAIT_SECONDS = 25;

export async function* follow(
  client: Client<paths>,
  options: FollowOptions & Pick<AnnouncementOptions, 'types'> = {},
): AsyncGenerator<ParlorEvent, void> {
  const { types, room, games, format, pictures, commandsOnly, commandPrefix, signal, onError } = options;
  const wanted = {
    types: typeof types === 'object' ? types.join(',') : types,
    room,
    games,
    format,
    pictures,
    commandsOnly,
    commandPrefix,
  };
  let after = options.after ?? 'now';
  let failures = 0;
  while (!signal?.aborted) {
    // `now` is turned into a cursor at once: a retry of it would skip what happened in between.
    const query = { after, ...wanted, waitSeconds: after === 'now' ? 0 : WAIT_SECONDS };
    let page: Schema<'EventList'>;
    try {
      page = await unwrap(client.GET('/v1/events', { params: { query }, signal }));
    } catch (error) {
      if (signal?.aborted) return;
      if (error instanceof ParlorError && error.status < 500 && !isPassing(error.status)) throw error;
      onError?.(error);
      await pause(backoffMs(++failures), signal);
      continue;
    }
    failures = 0;
    after = page.nextCursor;
    yield* page.events as ParlorEvent[];
  }
}

/** An event's chat messages, each with its room. Those for the app as a whole have no room, and are left out. */
export function announcementsOf(event: ParlorEvent): Announcement[] {
  return [event, ...(event.elsewhere ?? [])].flatMap(({ room, messages = [] }) =>
    room === undefined ? [] : messages.map((message) => ({ room, message, event })),
  );
}

export async function* announcements(
  client: Client<paths>,
  { types = '*', ...options }: AnnouncementOptions,
): AsyncGenerator<Announcement, void> {
  for await (const event of follow(client, { ...options, types })) yield* announcementsOf(event);
}
