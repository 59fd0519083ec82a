import type { Chat } from '../chat/index.js';
import type { operations, Schema } from '../contract/index.js';
import type { Call } from '../service/call.js';
import type { Service } from '../service/index.js';

export type ReadEvents = (
  call: Call,
  query: NonNullable<operations['listEvents']['parameters']['query']>,
) => Promise<Schema<'EventList'>>;

/** A page of the feed, as a poll and a webhook both give it. */
export const eventReader =
  (service: Service, chat: Chat): ReadEvents =>
  async (call, query) => {
    const { events, nextCursor } = await service.feed.read(call, query);
    const { format } = query;
    return {
      events: format ? await chat.announce(call, events, { ...query, format }) : events.map(({ event }) => event),
      nextCursor,
    };
  };
