import type { Schema } from '../../../contract/index.js';
import type { Call } from '../../service/call.js';
import type { Service } from '../../service/index.js';
import type { Audience, BotTraits } from '../platforms/audience.js';

/** A room that is to hear of an event, as far as the event knows it. With no `room` it is the app as a whole. */
export interface Place {
  room?: string;
  locale?: string;
  direct?: boolean;
  bot?: BotTraits;
}

/** A bot that reads the feed for a chat platform. */
export interface Listener {
  service: Service;
  call: Call;
  audienceIn(place: Place): Promise<Audience>;
}

export interface Announcement {
  room?: string;
  messages: Schema<'ChatMessage'>[];
}
