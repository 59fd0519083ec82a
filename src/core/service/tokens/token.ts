import { createHmac, timingSafeEqual } from 'node:crypto';
import type { Seat } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';

/** Nothing is stored for it: it is signed with its series' secret, and lasts as long as the games do. */
export interface GameToken {
  kind: 'seat' | 'invitation' | 'watch';
  text: string;
  app: string;
  gameId: string;
  round: number;
  /** The holder's seat in the first round. */
  firstSeat: Seat;
  signature: string;
}

/** Signed with a secret that is kept for the player, so that dropping it revokes them all. */
export interface PlayerToken {
  kind: 'player';
  text: string;
  app: string;
  playerId: string;
  /** When the token is checked, this becomes the id that the room has now. */
  room?: string;
  expiresAt: number;
  signature: string;
  /** Filled in when the token is checked. */
  name?: string;
}

export type Token = GameToken | PlayerToken;

/** Signed with a secret that is kept for its community. With no `room` it is for the whole app. */
export interface AdminToken {
  text: string;
  app: string;
  by?: string;
  room?: string;
  expiresAt: number;
  signature: string;
}

const GAME_TOKEN = /^(seat|invitation|watch)\.([\w-]+)\.([\w-]+)\.([1-9]\d{0,8})\.(0|[1-9]\d{0,2})\.([\w-]{22})$/;
const PLAYER_TOKEN = /^player\.([\w-]+)\.([\w-]{1,700})\.([\w-]{0,700})\.([1-9]\d{0,14})\.([\w-]{22})$/;

const ADMIN_TOKEN = /^admin\.([\w-]+)\.([\w-]{0,700})\.([\w-]{0,700})\.([1-9]\d{0,14})\.([\w-]{22})$/;

export const badToken = (): Refusal => new Refusal('unauthorized', 'That token is not valid. Ask for a new one.');

export const sign = (secret: string, claim: string): string =>
  createHmac('sha256', secret).update(claim).digest('base64url').slice(0, 22);

export const isSigned = (secret: string, claim: string, { signature }: { signature: string }): boolean =>
  timingSafeEqual(Buffer.from(sign(secret, claim)), Buffer.from(signature));

export const encoded = (text: string): string => Buffer.from(text).toString('base64url');
const decoded = (part: string): string => Buffer.from(part, 'base64url').toString();

export function parseAdminToken(text: string): AdminToken | null {
  const [, app, by, room, expiresAt, signature] = ADMIN_TOKEN.exec(text) ?? [];
  if (!app || !signature) return null;
  return {
    text,
    app,
    by: decoded(by!) || undefined,
    room: decoded(room!) || undefined,
    expiresAt: Number(expiresAt),
    signature,
  };
}

/** Parses the token without verifying it. The signature is checked against the game, or the player's secret. */
export function parseToken(text: string): Token | null {
  const ofGame = GAME_TOKEN.exec(text);
  if (ofGame) {
    const [kind, app, gameId, round, seat, signature] = ofGame.slice(1) as [
      GameToken['kind'],
      string,
      string,
      string,
      string,
      string,
    ];
    return { kind, text, app, gameId, round: Number(round), firstSeat: Number(seat), signature };
  }
  const [, app, player, room, expiresAt, signature] = PLAYER_TOKEN.exec(text) ?? [];
  if (!app || !signature) return null;
  return {
    kind: 'player',
    text,
    app,
    playerId: decoded(player!),
    room: decoded(room!) || undefined,
    expiresAt: Number(expiresAt),
    signature,
  };
}
