import { hostOf, seatedPeople, type Game } from '../../core/play/game.js';
import { namesNobody, optionalSeat, requireSeat, type Actor } from '../../core/play/seats.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { runCommand, type Answer } from '../../core/service/games/answers.js';
import { changeGame } from '../../core/service/games/change-game.js';
import { seatOfCaller } from '../../core/service/tokens/seating.js';
import type { Seat } from '../../games/module.js';
import { Refusal } from '../../games/refusal.js';
import { planKeepOut } from '../blocks/index.js';
import { planLog } from '../moderation/index.js';
import { requireWaiting, vacate } from './rules/vacate.js';

/** The seat that is named, or the token's own. A user may name another's only as the host. */
function leaver(call: Call, game: Game, request: Actor): { seat: Seat; own: Seat | null } {
  const own = call.token ? seatOfCaller(call, game) : null;
  const seat = requireSeat(call.token && namesNobody(request) ? own : optionalSeat(game, request));
  if (call.token && seat !== own && own !== hostOf(game))
    throw new Refusal('forbidden', 'Only the host can take another player out. Name nobody, to leave.');
  return { seat, own };
}

/** `isRemoval` says that the app acts for the host or an admin. Whoever is removed cannot join that game again. */
export function leaveGame(
  context: Context,
  caller: Call,
  id: string,
  request: Actor,
  isRemoval = false,
): Promise<Answer> {
  return runCommand(context, caller, (call) =>
    changeGame(context, call, id, async (game, play, tx) => {
      const { seat, own } = leaver(call, game, request);
      requireWaiting(game);
      const playerId = game.players[seat]!.id ?? game.players[seat]!.reservedFor;
      const removes = isRemoval || (own !== null && own !== seat);
      if (removes && playerId !== undefined) planKeepOut(tx, id, playerId, play.limits.idleMs);
      if (call.moderator) await planLog(tx, call, { action: 'kick', playerId, room: game.setup.room, detail: id });
      return { step: vacate(game, seat, play), viewer: own === seat ? null : own };
    }),
  );
}

/** By a token, somebody who has joined cannot call off a game that others go on waiting for. */
export function requireHostToAbort(call: Call, before: Game | null, game: Game): void {
  if (!call.token || before?.status !== 'waiting' || game.status !== 'finished' || before.players.length <= 2) return;
  const own = seatOfCaller(call, before);
  if (own !== hostOf(before) && seatedPeople(before).some((seat) => seat !== own))
    throw new Refusal('abort-not-allowed', 'Only the host can call this game off. Leave it instead.');
}
