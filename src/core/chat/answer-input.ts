import type { Schema } from '../../contract/index.js';
import { invalidField } from '../../games/refusal.js';
import { roomsOf } from '../play/game.js';
import type { Call } from '../service/call.js';
import { viewsOf } from '../service/games/views.js';
import type { Service } from '../service/index.js';
import { renamePlayer } from '../service/players.js';
import type { Arrival } from '../service/rooms/index.js';
import { joinLadder } from '../service/rooms/join-ladder.js';
import { ChatGame } from './chat-game.js';
import { routePress } from './commands/route-press.js';
import { routeText } from './commands/route-text.js';
import { audienceFor } from './platforms/audience.js';
import { intentOf } from './reading/intent.js';
import { readText, type Reading } from './reading/text.js';
import type { Vocabulary } from './reading/vocabulary.js';
import { eventIdempotency, headerIdempotency, runUnlessRepeated } from './repeats.js';
import { present } from './replies/present.js';
import type { ChatRequest, Person } from './request.js';

export interface Delivery {
  room: string;
  input: Schema<'ChatInput'>;
  idempotencyKey?: string;
  baseUrl: () => string;
}

const LONGEST_NAME = 64;
const IGNORED = { code: 'ignored', replayed: false, toast: null, game: null, messages: [] };

function personOf({ id, name }: Person): Person {
  const characters = [...(name ?? '').slice(0, 2 * LONGEST_NAME)];
  return { id, name: characters.slice(0, LONGEST_NAME).join('') || undefined };
}

function requestOf(
  service: Service,
  vocabulary: Vocabulary,
  arrival: Arrival,
  { input, baseUrl }: Delivery,
): { request: ChatRequest; reading: Reading | null } {
  const { room } = arrival;
  const { text, format = room.format, direct = false, botName, botId, pictures, commandsOnly, commandPrefix } = input;
  const traits = { botName, pictures, commandsOnly, commandPrefix, tellsOfReplies: input.replyToBot !== undefined };
  const audience = audienceFor(
    vocabulary,
    { format, room: room.room, locale: room.locale ?? input.user.locale, direct },
    traits,
  );
  const reading =
    text === undefined
      ? null
      : readText(vocabulary, text, { botName, botId, commandPrefix: audience.bot.commandPrefix });
  const isCommand = reading?.kind === 'command';
  const user = personOf(input.user);
  // A daily game is played in private, wherever it was begun.
  const dailies = (direct ? arrival.call.sender!.games : []).filter(
    (game) => game.setup.daily && !roomsOf(game).includes(room.room),
  );
  const games = [...dailies.map((game) => viewsOf(service, arrival.call, game)), ...arrival.games].map(
    (game) => new ChatGame(service, game),
  );
  // An input with no locale leaves the player's as it was.
  const known = games[0]?.source.origins[games[0].seatOf(user.id) ?? -1]?.locale;
  const locale = input.user.locale === undefined && known ? known : audience.speaker.locale;
  const request = {
    ...{ service, baseUrl, room, audience, user, isCommand },
    call: { ...arrival.call, origin: { room: room.room, locale, direct } },
    locale: room.locale ?? input.user.locale,
    isAdmin: input.user.isAdmin ?? false,
    opponent: input.opponent && personOf(input.opponent),
    isPress: reading === null,
    isByLink: /^\/start\b/.test(text ?? ''),
    isRepeat: arrival.receipt !== null,
    canReact: input.reactions ?? (audience.platform.hasReactions && reading !== null && !isCommand),
    playing: games.filter((game) => game.isPlayedBy(user.id) && (direct || !game.view.daily)),
    elsewhere: (direct ? arrival.elsewhere : [])
      .map((game) => new ChatGame(service, game))
      .filter((game) => game.takesPrivateMoves && game.isPlayedBy(user.id) && !game.isOpenToAll),
    waiting: games.filter(({ view }) => view.status === 'waiting'),
    roomGame: arrival.roomGame && new ChatGame(service, arrival.roomGame),
    lastFinished: arrival.lastFinished && new ChatGame(service, arrival.lastFinished),
  };
  return { request, reading };
}

export async function answerInput(
  service: Service,
  vocabulary: Vocabulary,
  caller: Call,
  delivery: Delivery,
): Promise<Schema<'ChatAnswer'>> {
  const { room, input, idempotencyKey } = delivery;
  const { text, button } = input;
  if (text === undefined && button === undefined)
    throw invalidField('/text', 'is required, unless there is a "button".');
  if (text !== undefined && button !== undefined) throw invalidField('/button', 'cannot be sent with a "text".');

  const byEvent = eventIdempotency(room, input);
  const byHeader = headerIdempotency(room, input, idempotencyKey);
  const arrive = (): Promise<Arrival> =>
    service.rooms.arrive({ ...caller, withScene: true, idempotency: byEvent ?? byHeader }, room, input.user.id);
  let arrival = await arrive();
  if (input.ladder !== undefined && input.ladder !== room && arrival.room.ladder === null) {
    await joinLadder(service, caller, room, input.ladder);
    arrival = await arrive();
  }
  if (arrival.isBanned) return IGNORED;
  const { request, reading } = requestOf(service, vocabulary, arrival, delivery);
  const intent = reading && intentOf(request, reading, input.replyToBot);
  // Most of what a group says is talk, and nothing is written for it.
  if (reading && !intent && !arrival.receipt) return IGNORED;

  const { app } = caller;
  const { id, name } = request.user;
  const isRenamed =
    name !== undefined && arrival.playerName !== null && arrival.playerName !== name && !arrival.receipt;
  if (isRenamed) await renamePlayer(service, { app, cache: arrival.call.cache }, id, name);
  const [{ reply, replayed }] = await Promise.all([
    runUnlessRepeated(request, arrival.receipt, () =>
      button === undefined ? routeText(request, intent ?? { name: 'not-understood' }) : routePress(request, button),
    ),
    byEvent && byHeader && service.receipts.keep({ app, idempotency: byHeader }),
  ]);
  const { code, ...shown } = await present(request, reply);
  return { code, replayed, ...shown };
}
