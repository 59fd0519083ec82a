import type { Schema } from '../../../contract/index.js';
import type { Hosting } from '../../play/game.js';
import type { ChatRequest } from '../request.js';

/** An open seat waits as long as a move may take, or this long in a room with no clock. */
const WAIT_WITHOUT_CLOCK_SECONDS = 3600;

/** What a game keeps of the chat that began it, for the messages that answer nobody. */
export function hostingOf({ room, audience }: ChatRequest, clock?: Schema<'ClockRequest'> | null): Hosting {
  const roomWait = room.clock?.perMoveSeconds ?? WAIT_WITHOUT_CLOCK_SECONDS;
  return {
    locale: audience.speaker.locale,
    waitSeconds: Math.max(roomWait, clock?.perMoveSeconds ?? 0),
    bot: audience.traits,
  };
}
