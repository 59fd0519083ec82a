import type { Seat } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';
import type { Game } from '../../play/game.js';
import { firstSeatOf, seatOfFirst } from '../../play/rematch.js';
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

export function makeGameToken(kind: GameToken['kind'], app: string, game: Game, seat: Seat): string {
  const { id, series } = game;
  const claim = { kind, gameId: id, round: series.round, firstSeat: firstSeatOf(game, seat) };
  return `${kind}.${app}.${id}.${claim.round}.${claim.firstSeat}.${sign(series.secret, claimOf(claim))}`;
}

/** The seat that the token is for, in this round, unless it was dropped. It refuses a game that the token does not open. */
export function seatNamedBy(token: GameToken, game: Game): Seat | null {
  const { id, series } = game;
  const signed = isSigned(series.secret, claimOf(token), token);
  if (!signed && id === token.gameId) throw badToken();
  if (!signed || series.round < token.round) {
    throw new Refusal('forbidden', 'This token opens only its own game and the rematches after it.');
  }
  return seatOfFirst(game, token.firstSeat);
}
