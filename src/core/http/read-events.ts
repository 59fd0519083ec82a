import type { Chat } from '../chat/index.js';
import type { operations, Schema } from '../../contract/index.js';
import type { Call } from '../service/call.js';
import { withinSizeLimit } from '../service/events/event-size.js';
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
    const announced = async (some: typeof events, pictures = query.pictures): Promise<Schema<'Event'>[]> =>
      format ? chat.announce(call, some, { ...query, format, pictures }) : some.map(({ event }) => event);
    const page: Schema<'Event'>[] = [];
    for (const [index, event] of (await announced(events)).entries())
      page.push(await withinSizeLimit(event, format, async () => (await announced([events[index]!], false))[0]!));
    return { events: page, nextCursor };
  };
