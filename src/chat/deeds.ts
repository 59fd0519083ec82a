import type { Schema } from '../contract/index.js';
import { Refusal } from '../games/refusal.js';
import type { MoveInput } from '../games/module.js';
import { hasLapsed } from '../play/rematch.js';
import { sceneOf } from '../render/describe.js';
import type { Call } from '../service/call.js';
import type { Answer } from '../service/commands.js';
import { ChatRefusal } from './chat-refusal.js';
import { readStartArguments } from './read-arguments.js';
import { type Deed, defaultOptions, isInvited, type Outcome, seatOf, type Visit } from './visit.js';

type Game = Schema<'Game'>;

/** An open seat waits as long as a move may take, or this long in a room with no clock. */
const WAIT_WITHOUT_CLOCK_SECONDS = 3600;
const LONGEST_MOVE = 200;

/** The code goes into the command's own receipt, so that a repeat finds both or neither. */
async function commit(
  { call }: Visit,
  code: Deed,
  command: (call: Call) => Promise<Answer & { hint?: MoveInput }>,
): Promise<Outcome & { kind: 'deed' }> {
  const idempotency = call.idempotency && { ...call.idempotency, note: JSON.stringify({ deed: code }) };
  return { kind: 'deed', code, ...(await command({ ...call, idempotency })) };
}

/** A press acts only on the position that its button was made for; text acts on whatever stands. */
const actor = ({ user, isPress }: Visit, { version }: Game) => ({
  playerId: user.id,
  name: user.name,
  version: isPress ? version : undefined,
});

function requireFree({ own }: Visit): void {
  if (own) throw new Refusal('already-playing', 'The sender has a game in this room.');
}

export async function start(visit: Visit, type: string, rest: string): Promise<Outcome> {
  const { service, room, user, opponent, speaker } = visit;
  const { level = 'medium', open, order, ranked, options } = readStartArguments(type, rest, speaker, opponent?.name);
  if (opponent?.id === user.id) throw new ChatRefusal('invalid-request', 'refusal.own-challenge');
  requireFree(visit);
  const challenged = opponent && { open: true, reservedFor: opponent.id, name: opponent.name };
  const other: Schema<'SeatHolder'> = challenged ?? (open ? { open } : { computer: level });
  const request: Schema<'CreateGame'> = {
    type: type as Schema<'GameType'>,
    players: order === 'second' ? [other, user] : [user, other],
    randomFirst: order === 'random',
    options: { ...defaultOptions(visit, type), ...options },
    clock: room.clock ?? undefined,
    room: room.room,
    ranked,
  };
  const hosting = { locale: speaker.locale, waitSeconds: room.clock?.perMoveSeconds ?? WAIT_WITHOUT_CLOCK_SECONDS };
  try {
    return await commit(visit, other.open ? 'waiting' : 'started', (call) =>
      service.commands.create(call, request, hosting),
    );
  } catch (error) {
    const isBadOptions = error instanceof Refusal && error.code === 'invalid-request';
    throw isBadOptions ? new ChatRefusal('invalid-request', 'refusal.bad-options') : error;
  }
}

export async function join(visit: Visit, game: Game): Promise<Outcome> {
  const { service, user } = visit;
  if (game.status === 'waiting') {
    if (seatOf(game, user.id) !== undefined) throw new ChatRefusal('seat-taken', 'refusal.own-challenge');
    const isFree = isInvited(game, user.id) || game.players.some(({ open, reservedFor }) => open && !reservedFor);
    if (!isFree) throw new ChatRefusal('seat-taken', 'refusal.reserved');
    requireFree(visit);
  }
  try {
    return await commit(visit, 'started', (call) => service.commands.join(call, game.id, user));
  } catch (error) {
    // The sender is free, so it is the other who is not.
    const isOtherBusy = error instanceof Refusal && error.code === 'already-playing';
    throw isOtherBusy ? new ChatRefusal('already-playing', 'refusal.opponent-busy') : error;
  }
}

export function move(visit: Visit, game: Game, text: string): Promise<Outcome> {
  const request = { ...actor(visit, game), move: text.slice(0, LONGEST_MOVE) };
  return commit(visit, 'moved', (call) => visit.service.commands.move(call, game.id, request));
}

export function shuffle(visit: Visit, game: Game): Promise<Outcome> {
  if (sceneOf(game).kind !== 'tiles') throw new ChatRefusal('invalid-request', 'refusal.no-shuffle');
  const request = { ...actor(visit, game), action: 'shuffle' } as const;
  return commit(visit, 'moved', (call) => visit.service.commands.move(call, game.id, request));
}

export function hint(visit: Visit, game: Game): Promise<Outcome> {
  return commit(visit, 'hint', (call) => visit.service.commands.hint(call, game.id, actor(visit, game)));
}

export function resign(visit: Visit, game: Game): Promise<Outcome> {
  return commit(visit, 'resigned', (call) => visit.service.commands.resign(call, game.id, actor(visit, game)));
}

/** Makes the offer, or accepts the other side's. */
export async function offer(visit: Visit, game: Game, kind: 'undo' | 'draw'): Promise<Outcome> {
  const done = kind === 'undo' ? 'undone' : 'drawn';
  const actsNow =
    game.players.some((player) => player.computer) ||
    (game.offer?.kind === kind && game.offer.seat !== seatOf(game, visit.user.id));
  const outcome = await commit(visit, actsNow ? done : 'offered', (call) =>
    visit.service.commands[kind](call, game.id, actor(visit, game)),
  );
  return { ...outcome, code: outcome.game.offer ? 'offered' : done };
}

export function accept(visit: Visit, game: Game): Promise<Outcome> {
  if (!game.offer || game.offer.seat === seatOf(game, visit.user.id)) {
    throw new ChatRefusal('not-found', 'refusal.no-offer');
  }
  return offer(visit, game, game.offer.kind);
}

/** Turns down, or withdraws, a challenge or an offer. */
export function decline(visit: Visit, game: Game): Promise<Outcome> {
  const { commands } = visit.service;
  if (game.status === 'waiting') {
    // With the version, so that it cannot call off a game that has begun meanwhile.
    const request = { ...actor(visit, game), version: game.version };
    const code = isInvited(game, visit.user.id) ? 'declined' : 'aborted';
    return commit(visit, code, (call) => commands.abort(call, game.id, request));
  }
  if (!game.offer) throw new ChatRefusal('not-found', 'refusal.no-offer');
  const { kind } = game.offer;
  return commit(visit, 'declined', (call) => commands[kind](call, game.id, { ...actor(visit, game), decline: true }));
}

export function abort(visit: Visit, game: Game): Promise<Outcome> {
  const request = visit.isAdmin ? { force: true } : actor(visit, game);
  return commit(visit, 'aborted', (call) => visit.service.commands.abort(call, game.id, request));
}

/** `game` is over. Where the other player has asked first, this accepts. */
export async function rematch(visit: Visit, game: Game): Promise<Outcome> {
  const { service, user } = visit;
  if (game.rematchId !== null) {
    const next = await service.games.read(visit.call, game.rematchId);
    if (next.status !== 'finished') return isInvited(next, user.id) ? join(visit, next) : { kind: 'board', game: next };
    if (!hasLapsed(next)) throw new ChatRefusal('game-over', 'refusal.no-rematch');
  }
  // Also keeps the service from resigning a game that is not over.
  requireFree(visit);
  if (game.status !== 'finished') throw new Refusal('already-playing', 'The game is not over.');
  const expected = game.players.some((player) => player.computer) ? 'started' : 'waiting';
  const request = { playerId: user.id, name: user.name, invite: true };
  const outcome = await commit(visit, expected, (call) => service.commands.rematch(call, game.id, request));
  if (!outcome.replayed && outcome.game.status === 'waiting' && isInvited(outcome.game, user.id)) {
    // Both asked at once, and the other was first. The input's key has just been used.
    return join({ ...visit, call: { ...visit.call, idempotency: undefined } }, outcome.game);
  }
  return { ...outcome, code: outcome.game.status === 'waiting' ? 'waiting' : 'started' };
}
