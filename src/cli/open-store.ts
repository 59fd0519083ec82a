import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { describeAddress, type RedisAddress } from '../store/address.js';
import { type Client, createClient } from '../store/client.js';
import { Connection } from '../store/connection.js';
import { type EmbeddedRedis, startEmbeddedRedis } from '../store/embedded.js';
import { inspectRedis } from '../store/inspect.js';
import type { Keys } from '../store/keys.js';
import { SettingError } from './environment.js';
import type { Settings } from './settings.js';

export interface OpenStore {
  redis: Connection;
  address: RedisAddress;
  close(): Promise<void>;
}

/** Longer than this and the service starts anyway, not ready, as an orchestrator expects. */
const FIRST_CONNECTION_MS = 3000;
const WRONG_LOGIN = /WRONGPASS|NOAUTH|invalid (username-)?password|without any password/i;
const WRONG_CERTIFICATE = /certificate|altnames/i;

/** Waits for the first connection. A Redis that is away may come; a wrong password or certificate will not mend. */
async function firstConnection(client: Client): Promise<void> {
  let fault: string | undefined;
  const note = ({ message }: Error): void => {
    if (WRONG_LOGIN.test(message)) fault = 'has a user name or password that Redis refuses';
    if (/DB index/i.test(message)) fault = 'has a database number that Redis does not have';
    if (WRONG_CERTIFICATE.test(message))
      fault = `leads to a certificate that is not trusted (${message}). Set PARLOR_REDIS_CA_FILE`;
  };
  client.on('error', note).on('node error', note);
  client.connect().catch(() => undefined);
  const giveUpAt = performance.now() + FIRST_CONNECTION_MS;
  while (client.status !== 'ready' && !fault && performance.now() < giveUpAt) await sleep(5);
  client.off('error', note).off('node error', note);
  if (fault) throw new SettingError('REDIS_URL', fault);
}

function tellWhereDataIs(
  log: Logger,
  address: RedisAddress,
  embedded: EmbeddedRedis | undefined,
  appendOnly: boolean | undefined,
): void {
  if (embedded?.folder) return log.info(`Data is kept in ${embedded.folder} and outlives a restart.`);
  if (embedded) {
    return log.warn(
      'Data is kept in memory and is lost on a restart. To keep it, install redis-server (7 or later) or set REDIS_URL.',
    );
  }
  const own =
    appendOnly === false ? ' That Redis has no append-only file, so its own restart can lose recent moves.' : '';
  log.info(`Data is kept in the Redis at ${describeAddress(address)} and outlives a restart of Parlor.${own}`);
}

/** `keys` are any app's. `onDeath` is called if a Redis that the service started ends by itself. */
export async function openStore(settings: Settings, keys: Keys, log: Logger, onDeath: () => void): Promise<OpenStore> {
  const embedded = settings.redis
    ? undefined
    : await startEmbeddedRedis(settings.dataDir, onDeath).catch((error: Error) => {
        throw new SettingError('PARLOR_DATA_DIR', `cannot be used: ${error.message}`);
      });
  const address = settings.redis ?? embedded!.address;
  const inProcess = embedded?.folder === null;
  const client = createClient(address);
  const close = async (): Promise<void> => {
    client.disconnect();
    await embedded?.stop();
  };

  try {
    await firstConnection(client);
    const redis = new Connection(client, log, { scriptFlags: !inProcess });
    const inspect = async (): Promise<boolean | undefined> => {
      const { faults, warnings, appendOnly } = await inspectRedis(redis, keys);
      if (faults[0]) throw new SettingError('REDIS_URL', faults[0]);
      for (const warning of warnings) log.warn(warning);
      return appendOnly;
    };
    const isReady = client.status === 'ready';
    tellWhereDataIs(log, address, embedded, isReady && !embedded ? await inspect() : undefined);
    if (!isReady) {
      log.warn(`Redis at ${describeAddress(address)} does not answer yet. Requests get 503 until it does.`);
      client.once('ready', () => void inspect().catch((error: Error) => log.error(error.message)));
    }
    return { redis, address, close };
  } catch (error) {
    await close();
    throw error;
  }
}
