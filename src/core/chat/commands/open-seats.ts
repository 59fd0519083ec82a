import { isDeepStrictEqual } from 'node:util';
import type { GameView, Schema } from '../../../contract/index.js';
import { readClock } from '../../play/clock.js';
import { lines } from '../../render/rich-text.js';
import type { ChatGame } from '../chat-game.js';
import { featureReply } from '../hooks.js';
import { ChatRefusal, isRefused, rewording } from '../refusals.js';
import { controlRows } from '../replies/buttons.js';
import { headingOf, invitation } from '../replies/caption.js';
import type { ChangeReply, Reply } from '../replies/reply.js';
import { listRoomGames, type ChatRequest } from '../request.js';
import { actorIn, changeGame, changeGames, withoutKey } from './change.js';
import { requireFree } from './own-game.js';

type Order = Schema<'CreateGame'> & Required<Pick<Schema<'CreateGame'>, 'players'>>;

const isSeated = ({ players }: GameView, playerId: string): boolean => players.some(({ id }) => id === playerId);
const isInvited = ({ players }: GameView, id: string): boolean => players.some(({ reservedFor }) => reservedFor === id);
const isOpenToAnybody = ({ players }: GameView): boolean =>
  players.some(({ open, reservedFor }) => open && !reservedFor);
const invitedIds = (players: GameView['players']): string[] => players.flatMap(({ reservedFor }) => reservedFor ?? []);

export async function join(request: ChatRequest, game: GameView): Promise<ChangeReply> {
  const { service, user } = request;
  if (game.status === 'waiting') {
    if (isSeated(game, user.id)) {
      throw new ChatRefusal('seat-taken', game.players.length > 2 ? 'refusal.seated' : 'refusal.own-challenge');
    }
    if (!isInvited(game, user.id) && !isOpenToAnybody(game)) throw new ChatRefusal('seat-taken', 'refusal.reserved');
    requireFree(request);
  }
  const isLastSeat = game.players.filter(({ open }) => open).length <= 1;
  const reply = await changeGames(request, isLastSeat ? 'started' : 'waiting', (call) =>
    service.commands.join(call, game.id, user),
  )
    // The sender is free, so it is another who is not.
    .catch(rewording('already-playing', 'refusal.opponent-busy'));
  return { ...reply, code: reply.game.view.status === 'waiting' ? 'waiting' : 'started' };
}

/** Passes over a game whose maker has begun another, or in which somebody was quicker. */
async function joinFirstOf(request: ChatRequest, games: readonly GameView[]): Promise<ChangeReply | null> {
  for (const game of games) {
    try {
      return await join(request, game);
    } catch (error) {
      if (!isRefused(error, 'already-playing', 'seat-taken', 'game-over', 'blocked')) throw error;
    }
  }
  return null;
}

/** Challenges to the sender first, then the seats that have been open longest. */
function joinable({ user }: ChatRequest, waiting: readonly GameView[]): GameView[] {
  const open = waiting.filter((game) => !isSeated(game, user.id) && !isInvited(game, user.id) && isOpenToAnybody(game));
  return [...waiting.filter((game) => isInvited(game, user.id)), ...open.reverse()];
}

/** `opponent` narrows it to their games. */
export async function joinAny(request: ChatRequest): Promise<Reply> {
  const { user, opponent, roomGame, audience, isRepeat } = request;
  // A seat that was taken has its own receipt, so a repeat took none.
  const waiting = isRepeat ? [] : await listRoomGames(request, { status: 'waiting', playerId: opponent?.id });
  const candidates = joinable(request, waiting);
  // A sender who names a player, or has a seat already, means that game and no tournament.
  const last = candidates.pop() ?? waiting.find((game) => opponent ?? isSeated(game, user.id));
  if (last) return (await joinFirstOf(request, candidates)) ?? join(request, last);
  const joined = await featureReply(request, (hooks) => hooks.join?.(request));
  if (joined) return joined;
  // The refusal says why that seat is not the sender's.
  if (waiting[0]) return join(request, waiting[0]);
  if (roomGame) return { kind: 'board', code: 'board', game: roomGame, note: audience.speaker.say('chat.justPlay') };
  throw new ChatRefusal('seat-taken', 'refusal.no-seat');
}

function hasSameTerms(game: GameView, order: Order): boolean {
  const isSame = (one: unknown, other: unknown): boolean =>
    isDeepStrictEqual(JSON.parse(JSON.stringify(one)), JSON.parse(JSON.stringify(other)));
  return (
    game.type === order.type &&
    game.players.length === order.players.length &&
    (game.unrankedReason !== 'requested') === order.ranked &&
    isSame(game.options, order.options) &&
    isSame(game.clock, readClock(order.clock ?? null))
  );
}

/** A repeated offer notifies nobody again, and needs no picture. */
function stillWaiting({ audience }: ChatRequest, game: ChatGame): Reply {
  const text = lines(headingOf(game.view, audience.speaker), invitation(game.view, audience.speaker));
  return { kind: 'text', code: 'waiting', text, buttons: controlRows(audience, game, game.view), game };
}

/** Makes a game with open seats, unless the sender has made the same already or somebody is waiting for just that. */
export async function offerSeats(
  request: ChatRequest,
  order: Order,
  create: () => Promise<ChangeReply>,
): Promise<Reply> {
  const { service, user, waiting } = request;
  const invited = invitedIds(order.players);
  const isOwnOffer = ({ view }: ChatGame): boolean =>
    isSeated(view, user.id) && hasSameTerms(view, order) && isDeepStrictEqual(invitedIds(view.players), invited);
  const own = waiting.find(isOwnOffer);
  if (own) return stillWaiting(request, own);

  const matches = async (): Promise<GameView[]> => {
    const games = joinable(request, await listRoomGames(request, { status: 'waiting' }));
    return games.filter((game) => hasSameTerms(game, order) && invited.every((id) => isSeated(game, id)));
  };
  const met = await joinFirstOf(request, await matches());
  if (met) return met;
  const made = await create()
    .catch(rewording('limit-reached', 'refusal.open-seats'))
    .catch(rewording('banned', 'refusal.opponent-banned'));
  if (made.replayed || order.players.length > 2) return made;

  // Two who ask at the same moment miss each other above. One of them gets the other's seat here.
  const late = withoutKey(request);
  const metLate = await joinFirstOf(late, await matches());
  if (!metLate) return made;
  await service.commands.abort(late.call, made.game.id, { playerId: user.id, version: made.game.view.version });
  return metLate;
}

/** Starts a game of many seats with those who have come. */
export function begin(request: ChatRequest, game: ChatGame): Promise<Reply> {
  return changeGame(request, { game, code: 'started' }, (call) =>
    request.service.commands.begin(call, game.id, actorIn(request, game)),
  );
}
