import type { Seat } from '../../games/module.js';
import { Refusal } from '../../games/refusal.js';
import type { Game } from '../../play/game.js';
import { seatAfter } from '../../play/rematch.js';
import { badToken, type GameToken, isSigned, sign } from './token.js';

/** A seat's claim names no kind, as when there was no other. */
function claimOf({
  kind,
  gameId,
  round,
  firstSeat,
}: Pick<GameToken, 'kind' | 'gameId' | 'round' | 'firstSeat'>): string {
  return `${kind === 'seat' ? '' : `${kind}.`}${gameId}.${round}.${firstSeat}`;
}

export function makeGameToken(kind: GameToken['kind'], app: string, { id, series, players }: Game, seat: Seat): string {
  const claim = { kind, gameId: id, round: series.round, firstSeat: seatAfter(seat, -series.shift, players.length) };
  return `${kind}.${app}.${id}.${claim.round}.${claim.firstSeat}.${sign(series.secret, claimOf(claim))}`;
}

/** The seat that the token is for, in this round. It refuses a game that the token does not open. */
export function seatNamedBy(token: GameToken, { id, series, players }: Game): Seat {
  const signed = isSigned(series.secret, claimOf(token), token);
  if (!signed && id === token.gameId) throw badToken();
  if (!signed || series.round < token.round) {
    throw new Refusal('forbidden', 'This token opens only its own game and the rematches after it.');
  }
  return seatAfter(token.firstSeat, series.shift, players.length);
}
