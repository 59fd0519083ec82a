import { createHmac, timingSafeEqual } from 'node:crypto';
import { Refusal } from '../games/refusal.js';
import type { Seat } from '../games/module.js';
import type { Game } from '../play/game.js';
import { seatAcross } from '../play/rematch.js';
import { type Actor, fitsSeat } from '../play/seats.js';

/** Nothing is stored for a token: it is signed with its series' secret, and lasts as long as the games do. */
export interface SeatToken {
  text: string;
  app: string;
  gameId: string;
  round: number;
  /** The holder's seat in the first round. */
  firstSeat: Seat;
  signature: string;
}

const TOKEN = /^seat\.([\w-]+)\.([\w-]+)\.([1-9]\d{0,8})\.([01])\.([\w-]{22})$/;
const FIRST_ROUND = { swapped: false };

function sign(game: Game, { gameId, round, firstSeat }: Pick<SeatToken, 'gameId' | 'round' | 'firstSeat'>): string {
  return createHmac('sha256', game.series.secret)
    .update(`${gameId}.${round}.${firstSeat}`)
    .digest('base64url')
    .slice(0, 22);
}

export function makeSeatToken(app: string, game: Game, seat: Seat): string {
  const claim = { gameId: game.id, round: game.series.round, firstSeat: seatAcross(seat, game.series, FIRST_ROUND) };
  return `seat.${app}.${claim.gameId}.${claim.round}.${claim.firstSeat}.${sign(game, claim)}`;
}

export function parseSeatToken(text: string): SeatToken | null {
  const [, app, gameId, round, seat, signature] = TOKEN.exec(text) ?? [];
  if (!app || !gameId || !signature) return null;
  return { text, app, gameId, round: Number(round), firstSeat: Number(seat) as Seat, signature };
}

export const badToken = (): Refusal => new Refusal('unauthorized', 'That seat token is not valid. Ask for a new one.');

/** The token's seat in this game. `actor` is whom the request names, which must be the same seat. */
export function seatOfToken(token: SeatToken, game: Game, actor: Actor = {}): Seat {
  const signed = timingSafeEqual(Buffer.from(sign(game, token)), Buffer.from(token.signature));
  if (!signed && game.id === token.gameId) throw badToken();
  if (!signed || game.series.round < token.round) {
    throw new Refusal('forbidden', 'A seat token opens only its own game and the rematches after it.');
  }
  const seat = seatAcross(token.firstSeat, FIRST_ROUND, game.series);
  if (!fitsSeat(game, actor, seat)) {
    throw new Refusal('forbidden', `This token is for seat ${seat} only. Leave out "playerId" and "seat".`);
  }
  return seat;
}
