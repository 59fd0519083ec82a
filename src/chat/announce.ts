import type { Schema } from '../contract/index.js';
import { hasOpenSeat } from '../play/game.js';
import { speakerFor } from '../render/messages/index.js';
import type { FeedEvent } from '../service/feed.js';
import type { Service } from '../service/index.js';
import { boardMessage } from './compose.js';
import { PLATFORMS } from './platforms.js';

/** A message shows the game as it now stands, so a run of events needs only one, on its last. */
function needsTelling({ event, answered }: FeedEvent, later: readonly FeedEvent[]): boolean {
  if (answered || event.room === undefined || !event.game) return false;
  if (event.game.status === 'finished') return event.type === 'game.finished';
  return !later.some((each) => each.event.gameId === event.gameId);
}

function hasExpired({ event: { game }, hosting }: FeedEvent): boolean {
  if (!hosting || !game?.finishedAt || !hasOpenSeat(game)) return false;
  return Date.parse(game.finishedAt) - Date.parse(game.createdAt) >= hosting.waitSeconds * 1000;
}

export async function announce(
  service: Service,
  app: string,
  events: readonly FeedEvent[],
  format: Schema<'ChatFormat'>,
): Promise<Schema<'Event'>[]> {
  const announced: Schema<'Event'>[] = [];
  // One at a time, so that a long page does not fill the queue of pictures that inputs are waiting on.
  for (const [index, each] of events.entries()) {
    const { event, hosting } = each;
    if (!needsTelling(each, events.slice(index + 1))) {
      announced.push(event);
      continue;
    }
    const room = await service.rooms.read({ app }, event.room!);
    const speaker = speakerFor(room.locale ?? hosting?.locale);
    const reader = { speaker, platform: PLATFORMS[format], direct: false };
    const note = hasExpired(each) ? speaker.say('chat.expired') : null;
    announced.push({ ...event, messages: [await boardMessage(service.pictures, reader, event.game!, note)] });
  }
  return announced;
}
