import type { Schema } from '../../../contract/index.js';
import { ratingRange } from '../../../games/dial.js';
import type { GameModule } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';
import type { Options } from '../../play/game.js';
import { isOpenToAll } from '../../play/seats.js';
import { durationText } from '../../render/describe.js';
import { quoted } from '../../render/rich-text.js';
import type { ChatGame } from '../chat-game.js';
import { featureReply } from '../hooks.js';
import { readStartArguments, wordsOf, type StartArguments } from '../reading/arguments.js';
import { ChatRefusal, rewording } from '../refusals.js';
import type { ChangeReply, Reply } from '../replies/reply.js';
import { gamesAtHand, type ChatRequest } from '../request.js';
import { changeGames, withoutKey } from './change.js';
import { hostingOf } from './hosting.js';
import { move } from './moves.js';
import { offerSeats } from './open-seats.js';
import { optionsFor, refusingOptions } from './options.js';
import { requireFree } from './own-game.js';

type SeatHolder = Schema<'SeatHolder'>;

/** A room's game that nobody has touched for so long makes way for a new one. */
const ABANDONED_MS = 600_000;
/** The longest for which anybody but an admin can take up the whole room with a timed game. */
const MEMBERS_SECONDS = 300;

/** In a group, a game that has a switch to let everybody in is played so. */
function sharingOption(module: GameModule, resolved: Options, given: Options): Options {
  const opens = ({ name, type }: GameModule['options'][number]): boolean =>
    type === 'boolean' && !(name in given) && isOpenToAll(module, { ...resolved, [name]: true });
  const spec = isOpenToAll(module, resolved) ? undefined : module.options.find(opens);
  return spec ? { [spec.name]: true } : {};
}

function requireRatingInRange(module: GameModule, options: Options, { computer }: StartArguments): void {
  if (computer?.computer !== 'rated') return;
  const { min, max } = ratingRange(module.dial!.scale(options));
  if (computer.rating < min || computer.rating > max)
    throw new ChatRefusal('invalid-request', 'refusal.bad-rating', { min, max });
}

function seatsFor({ user, opponent }: ChatRequest, module: GameModule, wanted: StartArguments): SeatHolder[] {
  const { computer, company, seats, order } = wanted;
  if (!module.turn || module.seats.max === 1) return [user];
  if (opponent?.id === user.id) throw new ChatRefusal('invalid-request', 'refusal.own-challenge');
  const wantsPeople = company === 'vs' || opponent !== undefined || (seats !== undefined && !computer);
  const count = seats ?? Math.max(module.seats.min, wantsPeople || computer ? 2 : 1);
  const other: SeatHolder = wantsPeople || !module.choose ? { open: true } : (computer ?? { computer: 'medium' });
  const others = Array.from({ length: count - 1 }, (_, index) =>
    index === 0 && opponent ? { open: true, reservedFor: opponent.id, name: opponent.name } : other,
  );
  return others.toSpliced(order === 'second' ? 1 : 0, 0, user);
}

/** One member's moves do not keep a game alive, or they could hold the room for hours. */
function isAbandoned({ module, view: { moves, createdAt } }: ChatGame, now: number): boolean {
  const isShared = moves.some(({ seat }) => seat !== moves[0]!.seat);
  return !module?.timer && now - Date.parse((isShared && moves.at(-1)!.at) || createdAt) > ABANDONED_MS;
}

function requireBrief({ isAdmin, audience, service }: ChatRequest, module: GameModule, options: Options): void {
  if (isAdmin || audience.direct || !module.timer) return;
  const longest = Math.max(MEMBERS_SECONDS, module.timer.seconds(module.resolveOptions({}, service.dictionaries)));
  if (module.timer.seconds(options) > longest)
    throw new ChatRefusal('forbidden', 'refusal.too-long', { duration: durationText(longest, audience.speaker) });
}

async function startForRoom(request: ChatRequest, create: () => Promise<ChangeReply>): Promise<Reply> {
  const { service, roomGame, audience } = request;
  if (roomGame && !isAbandoned(roomGame, request.service.now())) {
    const note = audience.speaker.say('chat.roomGameOn');
    return request.isPress
      ? { kind: 'refusal', code: 'already-playing', text: note }
      : { kind: 'board', code: 'already-playing', game: roomGame, note };
  }
  if (roomGame) await service.commands.abort(withoutKey(request).call, roomGame.id, { force: true });
  return create().catch(rewording('already-playing', 'chat.roomGameOn'));
}

export async function startWith(request: ChatRequest, module: GameModule, wanted: StartArguments): Promise<Reply> {
  const { service, room, audience } = request;
  const sought =
    wanted.company === 'anyone' &&
    (await featureReply(request, (hooks) => hooks.findOpponent?.(request, module, wanted)));
  if (sought) return sought;
  const own = optionsFor(request, module, wanted.options);
  const sharing =
    audience.direct || wanted.company === 'solo' ? {} : sharingOption(module, own.resolved, wanted.options);
  const resolved = { ...own.resolved, ...sharing };
  requireRatingInRange(module, resolved, wanted);
  const players = seatsFor(request, module, wanted);
  // A room's clock keeps others from waiting, so a game with no turns to wait for has none.
  const clock = wanted.clock === undefined ? (players.length > 1 ? room.clock : null) : wanted.clock;
  const order = {
    type: module.type as Schema<'GameType'>,
    players,
    randomFirst: wanted.order === 'random',
    options: { ...own.asked, ...sharing },
    clock: clock ?? undefined,
    room: room.room,
    ranked: wanted.ranked,
  };
  const hasOpenSeat = players.some((player) => 'open' in player);
  const create = (): Promise<ChangeReply> =>
    changeGames(request, hasOpenSeat ? 'waiting' : 'started', (call) =>
      service.commands.create(call, order, hostingOf(request, clock)),
    ).catch(refusingOptions(request, module));

  if (isOpenToAll(module, resolved)) {
    requireBrief(request, module, resolved);
    return startForRoom(request, create);
  }
  requireFree(request);
  return hasOpenSeat ? offerSeats(request, { ...order, options: resolved }, create) : create();
}

export async function start(request: ChatRequest, type: string, rest: string): Promise<Reply> {
  const { service, audience, opponent } = request;
  const module = service.catalog.find(type);
  if (!module) throw new Refusal('not-found', 'No game has that type.');
  // Where there are no turns, the game's command also makes a move: `/guess crane`.
  const mayBeMove = !module.turn && /^[\p{L}\p{M}]+$/u.test(rest);
  const running = mayBeMove && gamesAtHand(request).find((game) => game.type === type);
  // One guesses in a hangman too, so `/guess t` is a move there.
  const akin =
    mayBeMove &&
    module.sharedTries &&
    gamesAtHand(request).find((game) => game.module?.sharedTries && game.module.looksLikeMove);
  if (akin && [...rest].length === 1) return move(request, akin, rest);
  if (running && !(running.isOpenToAll && audience.vocabulary.keyword(rest) === 'solo'))
    return move(request, running, rest);
  let wanted: StartArguments;
  try {
    wanted = readStartArguments(audience, module, wordsOf(rest), opponent?.name);
  } catch (error) {
    if (!mayBeMove || audience.vocabulary.keyword(rest)) throw error;
    if (akin) return move(request, akin, rest);
    throw new ChatRefusal('invalid-request', 'refusal.not-on', {
      word: quoted(rest),
      game: audience.speaker.gameName(type),
      command: `/${audience.vocabulary.startCommand(type)}`,
    });
  }
  const hasNoRival = !module.turn || module.seats.max === 1;
  if (hasNoRival && (wanted.company === 'vs' || opponent))
    throw new ChatRefusal('invalid-request', 'refusal.no-challenge', {
      command: `/${audience.vocabulary.startCommand(type)}`,
    });
  return startWith(request, module, wanted);
}
