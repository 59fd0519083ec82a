import type { IncomingMessage, ServerResponse } from 'node:http';
import { isIP } from 'node:net';
import { Refusal } from '../../games/refusal.js';

export interface OriginPolicy {
  /** Without keys, only these checks keep a web page from calling through its reader's browser. */
  apiKeys: readonly unknown[];
  /** Sites whose pages may call the service. `*` is any. */
  corsOrigins: readonly string[];
  /** No keys and not open: the `Host` must be loopback. */
  localOnly: boolean;
  /** The names that an open service answers to. Empty for any. */
  allowedHosts: readonly string[];
  publicUrl: string;
}

const LOOPBACK_HOST = /^(localhost\.?|(::ffff:)?127(\.\d{1,3}){3}|\[?::1\]?)(:\d+)?$/i;
const PROXY_HEADERS = ['forwarded', 'x-forwarded-for', 'x-forwarded-host', 'x-real-ip', 'via'];

export const isLoopback = (host: string): boolean => LOOPBACK_HOST.test(host);

/** A proxy on the same machine also connects from loopback, so the headers must agree with the address. */
export const isFromThisMachine = ({ socket, headers }: IncomingMessage): boolean =>
  isLoopback(socket.remoteAddress ?? '') &&
  isLoopback(headers.host ?? 'localhost') &&
  !PROXY_HEADERS.some((name) => name in headers);

const urlOf = (text: string): URL | undefined => (URL.canParse(text) ? new URL(text) : undefined);

/** Stops DNS rebinding, in which another site points its own name at this service. An IP address cannot be rebound. */
function checkHost({ localOnly, allowedHosts, publicUrl }: OriginPolicy, host: string): void {
  if (isLoopback(host)) return;
  if (localOnly) {
    const detail = 'With no keys set, the Host must be localhost. Set PARLOR_API_KEYS, or PARLOR_OPEN=true.';
    throw new Refusal('forbidden', detail);
  }
  if (allowedHosts.length === 0) return;
  const name = urlOf(`http://${host}`)?.hostname ?? '';
  if (allowedHosts.includes(name) || name === urlOf(publicUrl)?.hostname || isIP(name.replace(/^\[|\]$/g, ''))) return;
  const detail = 'With no keys set, this Host is refused. Name it in PARLOR_PUBLIC_URL or PARLOR_ALLOWED_HOSTS.';
  throw new Refusal('forbidden', detail);
}

/** A page can set none of these headers without a preflight, which another site's page fails. */
function isOwnPage({ publicUrl }: OriginPolicy, origin: string, { headers }: IncomingMessage): boolean {
  const page = urlOf(origin);
  if (!page) return false;
  if (page.origin === urlOf(publicUrl)?.origin) return true;
  // Browsers send this to HTTPS and localhost, and it holds however a proxy rewrites the Host.
  if (headers['sec-fetch-site'] !== undefined) return headers['sec-fetch-site'] === 'same-origin';
  // A proxy may drop the port, as nginx's $host does.
  return [headers.host, headers['x-forwarded-host']].some((host) => host === page.host || host === page.hostname);
}

/** Adds the CORS headers, or refuses the request. True if it was a preflight, which needs no more than a 204. */
export function applyOriginPolicy(policy: OriginPolicy, request: IncomingMessage, response: ServerResponse): boolean {
  const { apiKeys, corsOrigins } = policy;
  const { origin, host = 'localhost' } = request.headers;
  const isListed = origin !== undefined && (corsOrigins.includes(origin) || corsOrigins.includes('*'));
  if (apiKeys.length === 0) {
    checkHost(policy, host);
    if (origin !== undefined && !isListed && !isOwnPage(policy, origin, request)) {
      const detail = 'With no keys set, pages of other sites are refused. List yours in PARLOR_CORS_ORIGINS.';
      throw new Refusal('forbidden', detail);
    }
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
