import type { Schema } from '../../../contract/index.js';
import type { Call } from '../../service/call.js';
import type { FeedEvent } from '../../service/events/feed.js';
import type { Service } from '../../service/index.js';
import { type BotTraits, readerFor } from '../platforms/audience.js';
import type { Vocabulary } from '../reading/vocabulary.js';
import { announceGame } from './games.js';
import type { Announcement, Listener } from './listener.js';
import { announceMeeting } from '../../../features/tournaments/chat/announcing.js';
import { announceMorning } from './mornings.js';
import { announcePodium } from '../../../features/leaderboards/chat/announcing.js';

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
    async readerIn({ room, locale, direct = false, bot = {} }) {
      if (room !== undefined && !rooms.has(room)) rooms.set(room, await service.rooms.read(call, room));
      const {
        format,
        pictures = bot.pictures,
        commandsOnly = bot.commandsOnly,
        commandPrefix = bot.commandPrefix,
      } = query;
      const place = { format, room, locale: rooms.get(room!)?.locale ?? locale, direct };
      return readerFor(vocabulary, place, { ...bot, pictures, commandsOnly, commandPrefix });
    },
  };
}

function announcementsOf(listener: Listener, each: FeedEvent, later: readonly FeedEvent[]): Promise<Announcement[]> {
  if (each.event.type === 'period.ended') return announcePodium(listener, each.event);
  if (each.event.type === 'daily.started') return announceMorning(listener, each.event);
  if (each.event.gameId === undefined || each.event.seekId) return announceMeeting(listener, each);
  return announceGame(listener, each, later);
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
