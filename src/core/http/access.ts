import { timingSafeEqual } from 'node:crypto';
import { Refusal } from '../../games/refusal.js';
import type { Call } from '../service/call.js';
import { parseAdminToken, parseToken } from '../service/tokens/token.js';

export const OPEN_APP = 'default';

const TOKEN_START = /^(seat|player|invitation|watch|admin)\./;

export interface ApiKey {
  app: string;
  key: string;
}

export function appsOf(keys: readonly ApiKey[]): string[] {
  return keys.length === 0 ? [OPEN_APP] : [...new Set(keys.map(({ app }) => app))];
}

/** Turns an Authorization header into a caller. A token's signature is checked later, against what is stored. */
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
    const token = credential ? parseToken(credential) : null;
    if (token && apps.has(token.app)) return { app: token.app, token };
    const admin = credential ? parseAdminToken(credential) : null;
    if (admin && apps.has(admin.app)) return { app: admin.app, admin };
    if (keys.length === 0 && !TOKEN_START.test(credential ?? '')) return { app: OPEN_APP };
    const app = credential && appOfKey(credential);
    if (app) return { app };
    const fault = credential ? 'That key or token is not valid.' : 'The request has no key.';
    throw new Refusal('unauthorized', `${fault} Send "Authorization: Bearer KEY".`);
  };
}

export function requireKey({ token, admin }: Call): void {
  if (token ?? admin)
    throw new Refusal('unauthorized', 'This needs a key, not a token. Send "Authorization: Bearer KEY".');
}
