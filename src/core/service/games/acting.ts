import { withSeat, type Seat } from '../../../games/module.js';
import { roomsOf, type Game, type PlayContext, type Step } from '../../play/game.js';
import { bannedPlayer, requireVersion } from '../../play/guards.js';
import { withOrigin } from '../../play/joining.js';
import { requireSeat, type Actor } from '../../play/seats.js';
import type { Call } from '../call.js';
import { actingSeat } from '../tokens/seating.js';
import type { GameChange } from './change-game.js';

/** A request, with the display name that its sender has now, if the caller knows it. */
export type Named<Request> = Request & { name?: string };
export type Command = Named<Actor & { version?: number }>;

/** Who gives the command, and the game with their name and chat as they are now. */
export function identify(call: Call, game: Game, request: Command): { game: Game; seat: Seat | null } {
  const seat = actingSeat(call, game, request);
  if (seat !== null && game.bannedSeats?.includes(seat)) throw bannedPlayer();
  requireVersion(game, request.version);
  if (seat === null) return { game, seat };
  const { name = game.players[seat]!.name } = request;
  const isSame = name === game.players[seat]!.name;
  const named = isSame ? game : { ...game, players: withSeat(game.players, seat, { ...game.players[seat], name }) };
  // A move from a private chat leaves its player in the group whose game it is.
  const isFromItsRoom = call.origin && roomsOf(game).includes(call.origin.room);
  return { game: isFromItsRoom ? withOrigin(named, seat, call.origin) : named, seat };
}

/** A command that only a seated person can give. */
export const byPlayer =
  (call: Call, request: Command, act: (game: Game, seat: Seat, play: PlayContext) => Step): GameChange =>
  (loaded, play) => {
    const { game, seat } = identify(call, loaded, request);
    return { step: act(game, requireSeat(seat), play), viewer: seat };
  };
