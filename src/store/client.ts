import { isIP } from 'node:net';
import { Cluster, Redis, type RedisOptions } from 'ioredis';
import type { RedisAddress } from './address.js';

export type Client = Redis | Cluster;

/** Short enough that a frozen Redis is answered with a 503 within 3 s. */
export const COMMAND_TIMEOUT_MS = 2000;

const retryDelay = (attempt: number): number => Math.min(attempt * 50, 250);

/** By default ioredis hangs through an outage, then sends unanswered commands a second time. */
const FAIL_FAST = {
  maxRetriesPerRequest: 0,
  autoResendUnfulfilledCommands: false,
  connectTimeout: COMMAND_TIMEOUT_MS,
  commandTimeout: COMMAND_TIMEOUT_MS,
  socketTimeout: COMMAND_TIMEOUT_MS + 500,
  connectionName: 'parlor',
} satisfies RedisOptions;

/** A client that has yet to `connect()`. */
export function createClient(address: RedisAddress): Client {
  const { username, password, db, ca } = address;
  const host = address.kind === 'single' ? address.node.host : undefined;
  // Managed services route by the server name, which Node sends only when told to.
  const tls = address.tls ? { ca, servername: host && !isIP(host) ? host : undefined } : undefined;
  const node = { ...FAIL_FAST, username, password, tls };

  if (address.kind === 'cluster') {
    return new Cluster(address.nodes, {
      lazyConnect: true,
      enableOfflineQueue: false,
      retryDelayOnFailover: 0,
      retryDelayOnClusterDown: 0,
      slotsRefreshInterval: 2000,
      clusterRetryStrategy: retryDelay,
      // Certificates are for names, so these must not be turned into addresses first.
      dnsLookup: (name, found) => found(null, name),
      redisOptions: node,
    });
  }

  const options = {
    ...node,
    db,
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResubscribe: false,
    retryStrategy: retryDelay,
    // A master that has become a replica: connect again to find the new one.
    reconnectOnError: (error: Error) => /read-?only/i.test(error.message),
  } satisfies RedisOptions;

  if (address.kind === 'socket') return new Redis({ ...options, path: address.path });
  if (address.kind === 'single') return new Redis({ ...options, ...address.node });
  return new Redis({
    ...options,
    sentinels: address.nodes,
    name: address.master,
    sentinelPassword: address.sentinelPassword,
    sentinelRetryStrategy: retryDelay,
    sentinelCommandTimeout: COMMAND_TIMEOUT_MS / 2,
    sentinelTLS: tls,
    enableTLSForSentinelMode: address.tls,
    failoverDetector: true,
  });
}

export const mastersOf = (client: Client): Redis[] => (client instanceof Cluster ? client.nodes('master') : [client]);
