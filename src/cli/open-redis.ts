import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { describeAddress, oneNodeOf, type RedisAddress } from '../core/store/address.js';
import { createClient, isRefusedDatabase, isWhole, type Client } from '../core/store/drivers/redis/client.js';
import { Connection } from '../core/store/drivers/redis/connection.js';
import { RedisDriver } from '../core/store/drivers/redis/index.js';
import { inspectRedis } from '../core/store/drivers/redis/inspect.js';
import type { Keys } from '../core/store/keys.js';
import { SettingError } from './environment.js';
import type { StoreSettings } from './store-settings.js';

/** Longer than this and the service starts anyway, not ready, as an orchestrator expects. */
const FIRST_CONNECTION_MS = 3000;
const WRONG_LOGIN = /WRONGPASS|NOAUTH/;

const badUrl = (fault: string): SettingError => new SettingError('REDIS_URL', fault);

/** A Redis that is away may come. These will not mend. */
function lastingFaultOf(error: Error): SettingError | undefined {
  const { message } = error;
  if (WRONG_LOGIN.test(message)) {
    return message.includes('sentinel')
      ? new SettingError('PARLOR_SENTINEL_PASSWORD', 'is missing or wrong: the sentinels refuse it')
      : badUrl('has a user name or password that Redis refuses, or lacks one');
  }
  if (isRefusedDatabase(error)) return badUrl('has a database number that Redis refuses');
  if (message.includes('No such master')) return badUrl('names a master that the sentinels do not know');
  if (message.includes('cluster support disabled')) return badUrl('is not a cluster: write it as redis://HOST:PORT');
  if (/NOPERM.*cluster/i.test(message)) return badUrl('has an ACL user who may not run CLUSTER SLOTS and CLUSTER INFO');
  if (/altnames|cert's CN/.test(message)) return badUrl(`names a host that the certificate is not for (${message})`);
  if (/certificate required/.test(message)) return badUrl('leads to a Redis that wants a client certificate');
  if (/certificate/.test(message)) {
    return badUrl(
      `leads to a certificate that is not trusted (${message}). Set PARLOR_REDIS_CA_FILE, or if there is none PARLOR_REDIS_TLS_VERIFY=false`,
    );
  }
  return undefined;
}

/** Waits for the first connection, and gives the last reason why there is none. */
async function firstConnection(client: Client, address: RedisAddress): Promise<string | undefined> {
  let fault: SettingError | undefined;
  let reason: string | undefined;
  const note = (error: NodeJS.ErrnoException): void => {
    fault ??= lastingFaultOf(error);
    reason = error.message || error.code;
  };
  // A Cluster client keeps the errors of TLS to itself.
  const probe = address.kind === 'cluster' && address.tls ? createClient(oneNodeOf(address, 0)) : undefined;
  for (const each of [client, probe])
    each
      ?.on('error', note)
      .on('node error', note)
      .connect()
      .catch(() => undefined);

  const giveUpAt = performance.now() + FIRST_CONNECTION_MS;
  while (!isWhole(client) && !fault && performance.now() < giveUpAt) await sleep(5);
  probe?.disconnect();
  if (fault) throw fault;
  return reason;
}

async function admit(
  redis: Connection,
  address: RedisAddress,
  keys: Keys,
  replicas: number | undefined,
  log: Logger,
): Promise<void> {
  const { faults, warnings, lacksAppendOnlyFile } = await inspectRedis(redis, keys, replicas);
  if (faults[0]) throw badUrl(faults[0]);
  const risk = lacksAppendOnlyFile ? ' That Redis has no append-only file, so its own restart can lose moves.' : '';
  log.info(`Data is kept in the Redis at ${describeAddress(address)} and outlives a restart of Parlor.${risk}`);
  for (const warning of warnings) log.warn(warning);
  if (address.skipVerify)
    log.warn("Redis's certificate is not checked, so whoever is on the way to it can pose as it.");
}

/** `keys` are any app's. */
export async function openRedis(
  address: RedisAddress,
  settings: StoreSettings,
  keys: Keys,
  log: Logger,
): Promise<RedisDriver> {
  const client = createClient(address);
  const close = async (): Promise<void> => client.disconnect();

  try {
    const reason = await firstConnection(client, address);
    const redis = new Connection(client, log);
    const admitted = (): Promise<void> => admit(redis, address, keys, settings.replicas, log);
    if (client.status === 'ready') await admitted();
    else {
      log.warn({ reason }, `Redis at ${describeAddress(address)} does not answer yet. Requests get 503 until it does.`);
      client.once('ready', () => {
        admitted().catch((error: Error) => {
          client.disconnect();
          log.error(`${error.message} Requests get 503 until that is mended and Parlor is restarted.`);
        });
      });
    }
    return new RedisDriver(redis, address, settings, close);
  } catch (error) {
    await close();
    throw error;
  }
}
