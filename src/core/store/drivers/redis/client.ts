import { isIP } from 'node:net';
import { checkServerIdentity, type ConnectionOptions } from 'node:tls';
import { Cluster, Command, Redis, type RedisOptions } from 'ioredis';
import { nodesOf, type Node, type RedisAddress } from '../../address.js';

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
  disconnectTimeout: 250,
  connectionName: 'parlor',
} satisfies RedisOptions;

function tlsOptionsOf(address: RedisAddress): ConnectionOptions | undefined {
  if (!address.tls) return undefined;
  const given = nodesOf(address).map(({ host }) => host);
  return {
    ca: address.ca,
    rejectUnauthorized: !address.skipVerify,
    // Managed services route by the server name, which Node sends only when told to.
    servername: given.length === 1 && !isIP(given[0]!) ? given[0] : undefined,
    // Sentinels and clusters send us on to addresses, while their certificates are for the names in the URL.
    checkServerIdentity(host, certificate) {
      const errors = [host, ...given].map((name) => checkServerIdentity(name, certificate));
      return errors.every(Boolean) ? errors[0] : undefined;
    },
  };
}

/** A connection to one Redis, less three ways in which ioredis goes wrong. */
class SteadyRedis extends Redis {
  private isDismissed = false;

  constructor(options: RedisOptions) {
    super(options);
    // A lost connection's socket timeout is left running, and would cut the healthy one that comes after.
    this.on('close', () => {
      const hidden = this as unknown as { socketTimeoutTimer?: NodeJS.Timeout };
      clearTimeout(hidden.socketTimeoutTimer);
      hidden.socketTimeoutTimer = undefined;
    });
    // ioredis gives up for good if the sentinels announce a new master while it is asking them for the old one.
    this.on('end', () => {
      setTimeout(() => this.isDismissed || this.connect().catch(() => undefined), retryDelay(1)).unref();
    });
    // ioredis would go on in database 0.
    this.on('error', (error) => isRefusedDatabase(error) && this.disconnect(true));
  }

  override disconnect(reconnect = false): void {
    this.isDismissed ||= !reconnect;
    super.disconnect(reconnect);
  }
}

function createCluster(nodes: Node[], redisOptions: RedisOptions): Cluster {
  const cluster = new Cluster(nodes, {
    lazyConnect: true,
    enableOfflineQueue: false,
    retryDelayOnFailover: 0,
    retryDelayOnClusterDown: 0,
    slotsRefreshInterval: 2000,
    clusterRetryStrategy: retryDelay,
    // Certificates are for names, so these must not be turned into addresses first.
    dnsLookup: (name, found) => found(null, name),
    redisOptions,
  });
  // Left to itself, ioredis connects to a node at its first command and refuses those that come meanwhile.
  const connectToMasters = (): void => {
    if (cluster.status !== 'ready') return;
    for (const master of mastersOf(cluster)) if (master.status === 'wait') master.connect().catch(() => undefined);
  };
  return cluster.on('ready', connectToMasters).on('refresh', connectToMasters);
}

/** A client that has yet to `connect()`. */
export function createClient(address: RedisAddress): Client {
  const { username, password, db } = address;
  const tls = tlsOptionsOf(address);
  const access = { ...FAIL_FAST, username, password, tls };
  if (address.kind === 'cluster') return createCluster(address.nodes, access);

  return new SteadyRedis({
    ...access,
    db,
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResubscribe: false,
    retryStrategy: retryDelay,
    // A master that has become a replica: connect again to find the new one.
    reconnectOnError: (error) => /read-?only/i.test(error.message),
    ...(address.kind === 'socket' && { path: address.path }),
    ...(address.kind === 'single' && address.node),
    ...(address.kind === 'sentinel' && {
      sentinels: address.nodes.map((node) => ({ ...node })),
      name: address.master,
      sentinelPassword: address.sentinelPassword,
      sentinelRetryStrategy: retryDelay,
      sentinelCommandTimeout: COMMAND_TIMEOUT_MS / 2,
      sentinelTLS: tls,
      enableTLSForSentinelMode: address.tls,
      failoverDetector: true,
    }),
  });
}

export const isRefusedDatabase = (error: Error & { command?: { name: string } }): boolean =>
  error.name === 'ReplyError' && error.command?.name === 'select';

export const mastersOf = (client: Client): Redis[] => (client instanceof Cluster ? client.nodes('master') : [client]);

export function masterOf(client: Client, key: string): Redis {
  if (!(client instanceof Cluster)) return client;
  const [owner] = client.slots[new Command('get', [key]).getSlot()] ?? [];
  const master = mastersOf(client).find(({ options }) => `${options.host}:${options.port}` === owner);
  if (!master) throw new Error(`No master is known for ${key}`);
  return master;
}

/** Connected, and on a cluster to the owner of every slot: ioredis forgets a dead shard and stays "ready". */
export function isWhole(client: Client): boolean {
  if (client.status !== 'ready') return false;
  if (!(client instanceof Cluster)) return true;
  const ready = mastersOf(client).filter(({ status }) => status === 'ready');
  const connected = new Set(ready.map(({ options }) => `${options.host}:${options.port}`));
  return client.slots.every(([owner]) => connected.has(owner!));
}
