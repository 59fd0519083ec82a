import type { Schema } from '../../contract/index.js';
import type { Call } from '../service/call.js';
import type { FeedEvent } from '../service/events/feed.js';
import type { Service } from '../service/index.js';
import { announce, type AnnounceQuery } from './announcing/index.js';
import { answerInput, type Delivery } from './answer-input.js';
import { listCommands } from './commands/help.js';
import { CORE_COMMANDS } from './commands/index.js';
import { Vocabulary } from './reading/vocabulary.js';

export interface Chat {
  input(call: Call, delivery: Delivery): Promise<Schema<'ChatAnswer'>>;
  /** Adds messages to the events that a room has not heard of from an answer. */
  announce(call: Call, events: readonly FeedEvent[], query: AnnounceQuery): Promise<Schema<'Event'>[]>;
  commands(locale?: string): Schema<'ChatCommandList'>;
}

export function createChat(service: Service): Chat {
  const commands = [...CORE_COMMANDS, ...service.features.flatMap(({ chat }) => chat?.commands ?? [])];
  const vocabulary = new Vocabulary(service.messages, service.catalog, commands);
  return {
    input: (call, delivery) => answerInput(service, vocabulary, call, delivery),
    announce: (call, events, query) => announce(service, vocabulary, { call, events, query }),
    commands: (locale) => listCommands(vocabulary, locale),
  };
}
