import type { IncomingMessage, ServerResponse } from 'node:http';
import { Refusal } from '../games/refusal.js';

export interface OriginPolicy {
  /** Sites whose pages may call the service. `*` is any. */
  corsOrigins: readonly string[];
  /** With no keys, keeps other sites' pages from reaching the service through the user's own browser. */
  localOnly: boolean;
}

const LOOPBACK_HOST = /^(localhost\.?|127(\.\d{1,3}){3}|\[?::1\]?)(:\d+)?$/i;

export const isLoopback = (host: string): boolean => LOOPBACK_HOST.test(host);

/** Adds the CORS headers, or refuses the request. True if it was a preflight, which needs no more than a 204. */
export function applyOriginPolicy(
  { corsOrigins, localOnly }: OriginPolicy,
  request: IncomingMessage,
  response: ServerResponse,
): boolean {
  const { origin, host = 'localhost' } = request.headers;
  const isListed = origin !== undefined && (corsOrigins.includes(origin) || corsOrigins.includes('*'));
  if (localOnly && !isLoopback(host)) {
    throw new Refusal(
      'forbidden',
      'With no keys set, the Host must be localhost. Set PARLOR_API_KEYS, or PARLOR_OPEN=true.',
    );
  }
  if (localOnly && origin !== undefined && !isListed && origin !== `http://${host}`) {
    throw new Refusal(
      'forbidden',
      'With no keys set, pages of other sites are refused. List yours in PARLOR_CORS_ORIGINS.',
    );
  }
  if (corsOrigins.length > 0) response.setHeader('Vary', 'Origin');
  if (!isListed) return false;

  response.setHeader('Access-Control-Allow-Origin', origin);
  response.setHeader(
    'Access-Control-Expose-Headers',
    'Location, Retry-After, RateLimit, RateLimit-Policy, Idempotent-Replayed, X-Request-Id, Server-Timing',
  );
  if (request.method !== 'OPTIONS' || !request.headers['access-control-request-method']) return false;
  response.setHeader('Access-Control-Allow-Methods', 'GET, POST, PUT, DELETE');
  response.setHeader('Access-Control-Allow-Headers', 'Authorization, Content-Type, Idempotency-Key, X-Request-Id');
  response.setHeader('Access-Control-Max-Age', '7200');
  return true;
}
