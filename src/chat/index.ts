import type { Schema } from '../contract/index.js';
import { invalidField } from '../games/refusal.js';
import { speakerFor } from '../render/messages/index.js';
import type { Call } from '../service/call.js';
import type { FeedEvent } from '../service/feed.js';
import type { Service } from '../service/index.js';
import { announce } from './announce.js';
import { eventIdempotency, headerIdempotency, once } from './once.js';
import { PLATFORMS } from './platforms.js';
import { present } from './present.js';
import { readText } from './read-text.js';
import { routePress } from './route-press.js';
import { intentOf, routeText } from './route-text.js';
import { gameOfPlayer, type Person, type Visit } from './visit.js';

export interface Chat {
  input(app: string, room: string, input: Schema<'ChatInput'>, idempotencyKey?: string): Promise<Schema<'ChatAnswer'>>;
  /** Adds `messages` to the events of a room that no input has answered. */
  announce(app: string, events: FeedEvent[], format: Schema<'ChatFormat'>): Promise<Schema<'Event'>[]>;
}

const LONGEST_NAME = 64;

function personOf({ id, name }: Person): Person {
  const characters = [...(name ?? '').slice(0, 2 * LONGEST_NAME)];
  return { id, name: characters.slice(0, LONGEST_NAME).join('') || undefined };
}

async function answerInput(
  service: Service,
  app: string,
  roomName: string,
  input: Schema<'ChatInput'>,
  idempotencyKey?: string,
): Promise<Schema<'ChatAnswer'>> {
  const { text, button, direct = false } = input;
  if (text === undefined && button === undefined)
    throw invalidField('/text', 'is required, unless there is a "button".');
  if (text !== undefined && button !== undefined) throw invalidField('/button', 'cannot be sent with a "text".');

  const byEvent = eventIdempotency(roomName, input);
  const byHeader = headerIdempotency(roomName, input, idempotencyKey);
  const call: Call = { app, answered: true, idempotency: byEvent ?? byHeader };
  const user = personOf(input.user);
  const [own, room] = await Promise.all([
    gameOfPlayer(service, call, roomName, user.id),
    service.rooms.read(call, roomName),
  ]);
  // After the game, so that a repeat which finds that its twin has ended the game also finds the twin's receipt.
  const receipt = await service.receipts.find(call);

  const intent = text === undefined ? null : intentOf(readText(text, input.botName), { own, direct });
  // Most of what a group says is talk, and nothing is written for it.
  if (!intent && button === undefined && !receipt) {
    return { code: 'ignored', replayed: false, toast: null, game: null, messages: [] };
  }
  await Promise.all([
    byEvent && byHeader && service.receipts.keep({ app, idempotency: byHeader }),
    user.name !== undefined && !receipt && service.players.rename({ app }, user.id, user.name),
  ]);

  const visit: Visit = {
    ...{ service, call, room, user, own, direct },
    speaker: speakerFor(room.locale ?? input.user.locale),
    platform: PLATFORMS[input.format ?? room.format],
    isAdmin: input.user.isAdmin ?? false,
    opponent: input.opponent && personOf(input.opponent),
    isPress: button !== undefined,
  };
  const { outcome, replayed } = await once(visit, receipt, () =>
    button === undefined ? routeText(visit, intent ?? { name: 'not-understood' }) : routePress(visit, button),
  );
  const { code, toast, game, messages } = await present(visit, outcome);
  return { code, replayed, toast, game, messages };
}

export function createChat(service: Service): Chat {
  return {
    input: (app, room, input, idempotencyKey) => answerInput(service, app, room, input, idempotencyKey),
    announce: (app, events, format) => announce(service, app, events, format),
  };
}
