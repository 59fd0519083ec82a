import { parseRedisUrl, type RedisAddress } from '../core/store/address.js';
import type { StoreLimits } from '../core/store/app-store.js';
import type { Clock } from '../core/store/clock.js';
import { SettingError, type Environment } from './environment.js';

const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

export interface StoreSettings {
  /** Never read from the environment: `startParlor` puts it here. */
  clock?: Clock;
  /** Absent when data is to be kept in `dataDir`. */
  redis: RedisAddress | undefined;
  /** How many replicas must have a change before it is acknowledged. By default one, if the master has any. */
  replicas: number | undefined;
  keyPrefix: string;
  dataDir: string;
}

function parseKeyPrefix(text: string): string {
  if (/[{}]/.test(text)) throw new Error('must not hold braces, which would put every app on one Cluster shard');
  return text;
}

function parseCertificates(text: string): string {
  if (!text.includes('-----BEGIN CERTIFICATE-----')) throw new Error('must name a file of PEM certificates');
  return text;
}

function readRedis(environment: Environment): RedisAddress | undefined {
  const address = environment.parsed('REDIS_URL', parseRedisUrl);
  const ca = environment.fromFile('PARLOR_REDIS_CA_FILE', parseCertificates);
  if (ca && !address?.tls) throw new SettingError('PARLOR_REDIS_CA_FILE', 'needs a REDIS_URL that starts with rediss');
  const skipVerify = environment.oneOf('PARLOR_REDIS_TLS_VERIFY', ['true', 'false']) === 'false';
  if (skipVerify && (ca || !address?.tls)) {
    throw new SettingError(
      'PARLOR_REDIS_TLS_VERIFY',
      'can be false only with a rediss URL and no PARLOR_REDIS_CA_FILE',
    );
  }
  return address && { ...address, ca, skipVerify, sentinelPassword: environment.text('PARLOR_SENTINEL_PASSWORD') };
}

export const readStoreLimits = (environment: Environment): Omit<StoreLimits, 'replyMs'> => ({
  retentionMs: environment.duration('PARLOR_RETENTION_DAYS', 30, DAY_MS),
  roomIdleMs: environment.duration('PARLOR_ROOM_IDLE_DAYS', 365, DAY_MS),
  receiptMs: environment.duration('PARLOR_IDEMPOTENCY_HOURS', 24, HOUR_MS),
  feedLength: environment.integer('PARLOR_FEED_LENGTH', 1, 100_000_000) ?? 100_000,
});

export function readStoreSettings(environment: Environment): StoreSettings {
  const redis = readRedis(environment);
  const replicas = environment.integer('PARLOR_REDIS_REPLICAS', 0, 100);
  if (replicas && !redis) throw new SettingError('PARLOR_REDIS_REPLICAS', 'needs a REDIS_URL');
  return {
    redis,
    replicas,
    keyPrefix: environment.parsed('PARLOR_KEY_PREFIX', parseKeyPrefix) ?? 'parlor:',
    dataDir: environment.text('PARLOR_DATA_DIR') ?? '.parlor',
  };
}
