import { timingSafeEqual } from 'node:crypto';
import type { operations } from '../contract/index.js';
import { Refusal } from '../games/refusal.js';
import type { Call } from '../service/call.js';
import { parseSeatToken } from '../service/seat-tokens.js';

export const OPEN_APP = 'default';

export interface ApiKey {
  app: string;
  key: string;
}

/** What a seat token may call, and whether the game that the call touches is what proves the token. */
export const TOKEN_OPERATIONS: Partial<Record<keyof operations, 'own-game' | 'no-game'>> = {
  getGame: 'own-game',
  getBoardText: 'own-game',
  getBoardPicture: 'own-game',
  getRecord: 'own-game',
  makeMove: 'own-game',
  makeComputerMove: 'own-game',
  getHint: 'own-game',
  joinGame: 'own-game',
  undoMove: 'own-game',
  offerDraw: 'own-game',
  resignGame: 'own-game',
  abortGame: 'own-game',
  rematchGame: 'own-game',
  listGameTypes: 'no-game',
  lookUpWord: 'no-game',
};

export function appsOf(keys: readonly ApiKey[]): string[] {
  return keys.length === 0 ? [OPEN_APP] : [...new Set(keys.map(({ app }) => app))];
}

/** Turns an Authorization header into a caller. A seat token's signature is checked later, against its game. */
export function createAuthenticator(keys: readonly ApiKey[]): (header: string | undefined) => Call {
  const apps = new Set(appsOf(keys));
  // Wider than every key, so that a longer text that starts with one still differs from it.
  const width = Math.max(0, ...keys.map(({ key }) => key.length)) + 1;
  const pad = (key: string, into: Buffer): Buffer => into.fill(key.slice(0, width).padEnd(width), 'latin1');
  const padded = keys.map(({ app, key }) => ({ app, bytes: pad(key, Buffer.alloc(width)) }));
  const given = Buffer.alloc(width);

  function appOfKey(key: string): string | undefined {
    pad(key, given);
    // Every key is compared, at one length, so the time says nothing about any of them.
    return padded.filter(({ bytes }) => timingSafeEqual(bytes, given))[0]?.app;
  }

  return (header) => {
    const credential = header && /^Bearer +(\S+)$/i.exec(header)?.[1];
    const token = credential ? parseSeatToken(credential) : null;
    if (token && apps.has(token.app)) return { app: token.app, token };
    if (keys.length === 0 && !credential?.startsWith('seat.')) return { app: OPEN_APP };
    const app = credential && appOfKey(credential);
    if (app) return { app };
    const fault = credential ? 'That key or seat token is not valid.' : 'The request has no key.';
    throw new Refusal('unauthorized', `${fault} Send "Authorization: Bearer KEY".`);
  };
}
