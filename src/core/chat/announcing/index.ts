import type { Schema } from '../../../contract/index.js';
import type { Call } from '../../service/call.js';
import { eventsOf, type FeedEvent } from '../../service/events/feed.js';
import type { Service } from '../../service/index.js';
import { audienceFor, type BotTraits } from '../platforms/audience.js';
import type { Vocabulary } from '../reading/vocabulary.js';
import { announceGame } from './games.js';
import type { Announcement, Listener } from './listener.js';

export interface AnnounceQuery extends Pick<BotTraits, 'pictures' | 'commandsOnly' | 'commandPrefix'> {
  format: Schema<'ChatFormat'>;
  /** Only this room's messages are wanted. */
  room?: string;
}

function listenerFor(service: Service, vocabulary: Vocabulary, call: Call, query: AnnounceQuery): Listener {
  const rooms = new Map<string, Schema<'Room'>>();
  return {
    service,
    call,
    async audienceIn({ room, locale, direct = false, bot = {} }) {
      if (room !== undefined && !rooms.has(room)) rooms.set(room, await service.rooms.read(call, room));
      const {
        format,
        pictures = bot.pictures,
        commandsOnly = bot.commandsOnly,
        commandPrefix = bot.commandPrefix,
      } = query;
      const place = { format, room, locale: rooms.get(room!)?.locale ?? locale, direct };
      return audienceFor(vocabulary, place, { ...bot, pictures, commandsOnly, commandPrefix });
    },
  };
}

/** A room whose own input caused the event has had its answer. */
async function announcementsOf(
  listener: Listener,
  each: FeedEvent,
  later: readonly FeedEvent[],
): Promise<Announcement[]> {
  const { event, answeredIn, hosting } = each;
  const hooks = eventsOf(listener.service, event.type);
  if (!hooks) return announceGame(listener, each, later);
  if (event.room === answeredIn) return [];
  const audience = await listener.audienceIn({ room: event.room, locale: hosting?.locale, bot: hosting?.bot });
  return [{ room: event.room, messages: await hooks.messages(listener, audience, event) }];
}

/** A bot that knows nothing of `elsewhere` sends `messages` to `room`, so the first room to be told goes there. */
function withMessages(event: Schema<'Event'>, announcements: readonly Announcement[]): Schema<'Event'> {
  const [first, ...others] = announcements;
  if (!first) return event;
  const elsewhere = others.map(({ room, messages }) => ({ room: room!, messages }));
  return {
    ...event,
    room: first.room,
    messages: first.messages,
    elsewhere: elsewhere.length > 0 ? elsewhere : undefined,
  };
}

export async function announce(
  service: Service,
  vocabulary: Vocabulary,
  { call, events, query }: { call: Call; events: readonly FeedEvent[]; query: AnnounceQuery },
): Promise<Schema<'Event'>[]> {
  const listener = listenerFor(service, vocabulary, { app: call.app, withScene: true }, query);
  const isWanted = ({ room, messages }: Announcement): boolean => messages.length > 0 && (query.room ?? room) === room;
  const announced: Schema<'Event'>[] = [];
  // One at a time, so that a long page does not fill the queue of pictures that inputs are waiting on.
  for (const [index, each] of events.entries()) {
    const announcements = await announcementsOf(listener, each, events.slice(index + 1));
    announced.push(withMessages(each.event, announcements.filter(isWanted)));
  }
  return announced;
}
