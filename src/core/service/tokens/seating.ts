import type { Schema } from '../../../contract/index.js';
import type { Seat } from '../../../games/module.js';
import { invalidField, Refusal } from '../../../games/refusal.js';
import { isFree, type Game, type Player } from '../../play/game.js';
import { fitsSeat, optionalSeat, playerIdsOf, viewingSeat, type Actor } from '../../play/seats.js';
import type { Call } from '../call.js';
import { seatNamedBy } from './game-tokens.js';
import { parseToken, type GameToken, type PlayerToken } from './token.js';

const notYou = (): Refusal =>
  new Refusal('forbidden', 'A token acts and sees only as its own holder. Name nobody else.');

/** For a player's token, its own id, and a refusal of any other. For the app, whomever it names. */
export function requireSelf<Id extends string | undefined>({ token }: Call, playerId: Id): Id | string {
  if (token?.kind !== 'player') return playerId;
  if ((playerId ?? token.playerId) !== token.playerId) throw notYou();
  return token.playerId;
}

/** For a player's token, a refusal of any room but its own. */
export function requireOwnRoom({ token }: Call, room: string | null | undefined): void {
  if (token && typeof room === 'string' && (token.kind !== 'player' || room !== token.room)) {
    throw new Refusal('forbidden', 'This token is not for that room. Leave "room" out.');
  }
}

/** The person whom a request names. A player's token can name only its holder, and need not. */
export function ownPerson(
  call: Call,
  { id, name }: { id?: string; name?: string } = {},
  pointer = '/id',
): { id: string; name?: string } {
  const own = requireSelf(call, id);
  if (own === undefined) throw invalidField(pointer, 'is required.');
  return { id: own, name: name ?? (call.token?.kind === 'player' ? call.token.name : undefined) };
}

/** A player's token works in the room that it was made for. */
export function ownRoom(call: Call, room: string | undefined): string | undefined {
  requireOwnRoom(call, room);
  return call.token?.kind === 'player' ? call.token.room : room;
}

/** A game with no room and no turns, such as a race, is joined by its link. Whoever can see a tournament may watch its games. */
const isForAnybodyWithItsId = (game: Game): boolean =>
  game.setup.tournamentId !== undefined ||
  (game.setup.room === null && game.status === 'active' && isFree(game) && !game.setup.daily);

function seatOfPlayer(token: PlayerToken, game: Game, actor: Actor, mayBeNewcomer: boolean): Seat | null {
  const { playerId, room } = token;
  if ((actor.playerId ?? playerId) !== playerId) throw notYou();
  if (!playerIdsOf(game).includes(playerId)) {
    if (mayBeNewcomer && (room === game.setup.room || isForAnybodyWithItsId(game))) return null;
    throw new Refusal('forbidden', "A player's token opens only that player's games.");
  }
  if (actor.seat !== undefined && !fitsSeat(game, { playerId }, actor.seat)) throw notYou();
  return viewingSeat(game, { playerId, seat: actor.seat });
}

/** The seat whose view the caller gets, or `null` for the spectator's. It refuses a token that does not open the game. */
export function seatOfCaller(
  { token }: Call,
  game: Game,
  actor: Actor = {},
  { mayBeNewcomer = false } = {},
): Seat | null {
  if (!token) return mayBeNewcomer ? null : viewingSeat(game, actor);
  if (token.kind === 'player') return seatOfPlayer(token, game, actor, mayBeNewcomer);
  const seat = seatNamedBy(token, game);
  if (token.kind !== 'seat') {
    if (actor.playerId !== undefined || actor.seat !== undefined) throw notYou();
    return null;
  }
  if (seat === null) throw new Refusal('forbidden', "The game began without this token's seat.");
  if (fitsSeat(game, actor, seat)) return seat;
  throw new Refusal('forbidden', `This token is for seat ${seat} only. Leave out "playerId" and "seat".`);
}

/** For a read, by which a player's token may also watch the games of its room. */
export function viewerOf(call: Call, game: Game, actor: Actor): Seat | null {
  return seatOfCaller(call, game, actor, { mayBeNewcomer: call.token !== undefined && actor.seat === undefined });
}

/** For a command, which the app may give in nobody's name. */
export function actingSeat(call: Call, game: Game, actor: Actor): Seat | null {
  return call.token ? seatOfCaller(call, game, actor) : optionalSeat(game, actor);
}

/** A new game's request, held to what a player's token may ask for. */
export function ownRequest(call: Call, request: Schema<'CreateGame'>): Schema<'CreateGame'> {
  if (!call.token) return request;
  if (request.metadata) throw new Refusal('forbidden', 'Only the app can set "metadata".');
  const isOther = ({ computer, open, reservedFor }: Player): boolean =>
    !!computer || !!open || reservedFor !== undefined;
  const players = (request.players?.length ? request.players : [{}]).map((player) => {
    if (player.reservedFor !== undefined) throw notYou();
    return isOther(player) ? player : ownPerson(call, player);
  });
  if (players.every(isOther))
    throw new Refusal('forbidden', "A player's token makes only games that the player is in.");
  // A computer that moves only when asked could be kept from winning.
  const ranked = request.computerReply === 'manual' ? false : request.ranked;
  return { ...request, players, ranked, room: ownRoom(call, request.room) };
}

function invitationIn({ app, token }: Call, text: string | undefined): GameToken | undefined {
  if (text === undefined) return token?.kind === 'invitation' ? token : undefined;
  const given = parseToken(text);
  if (given?.kind !== 'invitation' || given.app !== app) throw invalidField('/invitation', 'is not an invitation.');
  return given;
}

/** Who joins, and the seats that they may take if not any. */
export function joinerOf(
  call: Call,
  game: Game,
  { invitation: text, ...given }: Schema<'JoinRequest'>,
): { player: Player; seats?: Seat[] } {
  const { token } = call;
  const invitation = invitationIn(call, text);
  const player = token?.kind === 'player' ? ownPerson(call, given) : given;
  if (token?.kind === 'player' && !invitation) seatOfCaller(call, game, {}, { mayBeNewcomer: true });
  if (invitation && player.id !== undefined && game.players.some(({ id }) => id === player.id)) {
    throw new Refusal(
      'seat-taken',
      'That player has a seat in this game already. Send the invitation to somebody else.',
    );
  }
  if (invitation && invitation.gameId !== game.id)
    throw new Refusal('forbidden', 'An invitation is for one game only.');
  const seat = invitation
    ? seatNamedBy(invitation, game)
    : token?.kind === 'seat'
      ? seatOfCaller(call, game, { playerId: given.id })!
      : undefined;
  if (seat === undefined) return { player };
  if (seat === null) return { player, seats: [] };
  if (!token || token.kind === 'player') return { player, seats: [seat] };
  // A guest with only a link cannot prove an id.
  const id = game.players[seat]!.reservedFor;
  if ((given.id ?? id) !== id) throw notYou();
  return { player: { id, name: given.name }, seats: [seat] };
}
