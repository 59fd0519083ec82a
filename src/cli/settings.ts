import { availableParallelism } from 'node:os';
import type { Loop } from '../core/feature.js';
import { appsOf, type ApiKey } from '../core/http/access.js';
import { isLoopback } from '../core/http/origins.js';
import type { WebhookSettings } from '../core/http/webhooks.js';
import { timeZoneNamed } from '../core/play/periods.js';
import type { ServiceParts } from '../core/service/index.js';
import { Environment, SettingError, type Variables } from './environment.js';
import { FEATURES } from './features.js';
import { DAY_MS, readStoreLimits, readStoreSettings, type StoreSettings } from './store-settings.js';
import { readWebhooks } from './webhook-settings.js';

export interface Settings
  extends
    StoreSettings,
    Pick<
      ServiceParts,
      'games' | 'timeZone' | 'pairLimit' | 'publicUrl' | 'pool' | 'thinkMs' | 'maxThinkMs' | 'limits'
    > {
  port: number;
  host: string;
  messagesDir: string | undefined;
  webhooks: WebhookSettings | undefined;
  /** What the features' own settings ask for. */
  loops: Loop[];
  wordsDir: string | undefined;
  apiKeys: ApiKey[];
  localOnly: boolean;
  allowedHosts: string[];
  corsOrigins: string[];
  rateLimit: number;
  drainMs: number;
  logLevel: string;
}

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'];
const QUEUE_PER_WORKER = 16;

/** No message repeats an entry, which would put a key in the log. */
function parseApiKeys(text: string): ApiKey[] {
  const entries = text
    .replace(/^\s*#.*$/gm, '')
    .split(/[,\r\n]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
  if (entries.length === 0) throw new Error('holds no key. Write name:key');
  const keys = entries.map((entry, index) => {
    const [, app, key] = /^([\w-]{1,64})\s*:\s*([!-~]+)$/.exec(entry) ?? [];
    if (app && key) return { app, key };
    throw new Error(
      `entry ${index + 1} must be name:key, the name of letters, digits, - and _, the key of ASCII with no spaces`,
    );
  });
  if (new Set(keys.map(({ key }) => key)).size < keys.length) throw new Error('holds the same key twice');
  return keys;
}

function parseWebUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !url.search && !url.hash && !url.username) return url;
  throw new Error(`must be an address such as https://games.example.com, not ${JSON.stringify(text)}`);
}

function parseOrigins(text: string): string[] {
  return text
    .split(/[,\s]+/)
    .filter(Boolean)
    .map((origin) => (origin === '*' ? origin : parseWebUrl(origin).origin));
}

function parseHosts(text: string): string[] {
  return text
    .split(/[,\s]+/)
    .filter(Boolean)
    .map((host) => {
      const address = host.includes('://') ? host : `http://${host}`;
      if (URL.canParse(address) && !host.includes('*')) return new URL(address).hostname;
      throw new Error(`must list host names such as games.example.com, not ${JSON.stringify(host)}`);
    });
}

function parseTimeZone(text: string): string {
  const zone = timeZoneNamed(text);
  if (zone) return zone;
  throw new Error(`must be an IANA name such as Europe/Berlin, not ${JSON.stringify(text)}`);
}

export function readGameSpecifiers(environment: Environment): string[] {
  return (environment.text('PARLOR_GAMES') ?? '')
    .split(',')
    .map((each) => each.trim())
    .filter(Boolean);
}

function readAccess(environment: Environment): Pick<Settings, 'apiKeys' | 'localOnly' | 'host'> {
  const listed = environment.parsed('PARLOR_API_KEYS', parseApiKeys);
  const filed = environment.fromFile('PARLOR_API_KEYS_FILE', parseApiKeys);
  if (listed && filed) throw new SettingError('PARLOR_API_KEYS_FILE', 'cannot be set together with PARLOR_API_KEYS');
  const apiKeys = listed ?? filed ?? [];
  const isOpen = environment.oneOf('PARLOR_OPEN', ['true', 'false']) === 'true';
  const localOnly = apiKeys.length === 0 && !isOpen;
  const host = environment.text('HOST') ?? (localOnly ? '127.0.0.1' : '0.0.0.0');
  if (localOnly && !isLoopback(host)) {
    throw new SettingError(
      'HOST',
      `is ${host}, which others can reach, and there are no keys. Set PARLOR_API_KEYS, or PARLOR_OPEN=true`,
    );
  }
  return { apiKeys, localOnly, host };
}

/** docs/settings.md describes each. A bad one throws a `SettingError`. */
export function readSettings(variables: Variables): Settings {
  const environment = new Environment(variables);
  const workers = environment.integer('PARLOR_WORKERS', 1, 256) ?? Math.min(8, Math.max(1, availableParallelism() - 1));
  const thinkMs = environment.integer('PARLOR_THINK_MS', 1, 60_000) ?? 500;
  const access = readAccess(environment);
  return {
    port: environment.integer('PORT', 0, 65_535) ?? 3000,
    ...access,
    ...readStoreSettings(environment),
    webhooks: readWebhooks(environment, appsOf(access.apiKeys)),
    loops: FEATURES.flatMap((feature) => feature.loops?.(environment, appsOf(access.apiKeys)) ?? []),
    games: readGameSpecifiers(environment),
    messagesDir: environment.text('PARLOR_MESSAGES_DIR'),
    timeZone: environment.parsed('PARLOR_TIME_ZONE', parseTimeZone) ?? 'UTC',
    pairLimit:
      environment.text('PARLOR_PAIR_LIMIT')?.toLowerCase() === 'none'
        ? null
        : (environment.integer('PARLOR_PAIR_LIMIT', 0, 1000) ?? 5),
    wordsDir: environment.text('PARLOR_WORDS_DIR'),
    publicUrl: environment.parsed('PARLOR_PUBLIC_URL', parseWebUrl)?.href.replace(/\/+$/, '') ?? '',
    allowedHosts: environment.parsed('PARLOR_ALLOWED_HOSTS', parseHosts) ?? [],
    corsOrigins: environment.parsed('PARLOR_CORS_ORIGINS', parseOrigins) ?? [],
    rateLimit: environment.integer('PARLOR_RATE_LIMIT', 0, 1_000_000) ?? 1000,
    logLevel: environment.oneOf('LOG_LEVEL', LOG_LEVELS) ?? 'info',
    drainMs: environment.duration('PARLOR_DRAIN_SECONDS', 9, 1000),
    thinkMs,
    maxThinkMs: environment.integer('PARLOR_MAX_THINK_MS', 1, 60_000) ?? Math.max(5000, thinkMs),
    pool: { workers, queue: environment.integer('PARLOR_QUEUE', 0, 100_000) ?? workers * QUEUE_PER_WORKER },
    limits: {
      idleMs: environment.duration('PARLOR_IDLE_DAYS', 7, DAY_MS),
      ...readStoreLimits(environment),
      maxUndos: environment.integer('PARLOR_MAX_UNDOS', 0, 10_000) ?? 100,
      maxOffers: environment.integer('PARLOR_MAX_OFFERS', 0, 10_000) ?? 20,
    },
  };
}
