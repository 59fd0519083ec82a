import type { Logger } from 'pino';
import { storeUnavailable } from '../driver.js';
import { throttledWarning } from '../warning.js';
import { type Client, isWhole, mastersOf } from './client.js';
import { type ScriptName, SCRIPTS } from './scripts.js';

const PASSING = /read-?only|max number of clients|cluster is down|non local key|cannot be used with replica/i;

/** Replies that no retry will cure: a bug, or a key that something else has written. */
const isFault = ({ name, message }: Error): boolean =>
  name === 'ReplyError' && /^(ERR|WRONGTYPE)/.test(message) && !PASSING.test(message);

/** Redis, with every passing failure turned into `store-unavailable`. */
export class Connection {
  private readonly report: (error: Error) => void;

  constructor(
    readonly client: Client,
    log: Logger,
  ) {
    this.report = throttledWarning(log, 'Redis is unavailable');
    client.on('error', this.report);
  }

  async run<T>(command: (client: Client) => Promise<T>): Promise<T> {
    try {
      return await command(this.client);
    } catch (error) {
      throw this.failureOf(error as Error);
    }
  }

  /** What a caller is to get for an error of Redis's. */
  failureOf(error: Error): Error {
    if (isFault(error)) return error;
    this.report(error);
    return storeUnavailable(error);
  }

  script<T>(name: ScriptName, keys: readonly string[], args: readonly (string | number)[] = []): Promise<T> {
    const { sha, source } = SCRIPTS[name];
    const all = [...keys, ...args];
    return this.run(async (client) => {
      try {
        return (await client.evalsha(sha, keys.length, ...all)) as T;
      } catch (error) {
        // The one case in which sending it again is safe: it has not run.
        if (!(error as Error).message.startsWith('NOSCRIPT')) throw error;
        return (await client.eval(source, keys.length, ...all)) as T;
      }
    });
  }

  /** A Cluster client calls itself ready with a dead shard, so every master is asked. */
  ping(): Promise<unknown> {
    return this.run(async (client) => {
      if (!isWhole(client)) throw new Error('Not connected to every master');
      return Promise.all(mastersOf(client).map((master) => master.ping()));
    });
  }
}
