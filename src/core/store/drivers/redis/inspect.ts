import type { Keys } from '../../keys.js';
import { mastersOf } from './client.js';
import type { Connection } from './connection.js';
import { SCRIPTS } from './scripts.js';

/** Every command that Parlor sends to a key, with arguments enough for the ACL check. */
const KEY_COMMANDS = [
  ...['DEL', 'RENAME $', 'EXISTS', 'TYPE', 'GET', 'SET 1', 'INCR', 'PEXPIREAT 1'],
  ...['XADD * a 1', 'XRANGE - +', 'RPUSH 1', 'LTRIM 0 1', 'LRANGE 0 1'],
  ...['HGET a', 'HMGET a', 'HGETALL', 'HEXISTS a', 'HSET a 1', 'HINCRBY a 1', 'HDEL a'],
  ...['ZADD 1 a', 'ZREM a', 'ZREMRANGEBYSCORE 0 1', 'ZSCORE a', 'ZRANK a', 'ZCARD', 'ZCOUNT 0 1'],
  ...['ZRANGE 0 1', 'ZRANGEBYSCORE 0 1'],
];

export interface Findings {
  /** Each message follows the name of the setting that chose this Redis. */
  faults: string[];
  warnings: string[];
  lacksAppendOnlyFile: boolean;
}

function judgeServer(info: string, isCluster: boolean, replicas = 0): Findings {
  const field = (name: string): string | undefined => new RegExp(`^${name}:(.*?)\\r?$`, 'm').exec(info)?.[1];
  const [version, policy] = [field('redis_version'), field('maxmemory_policy')];
  const faults: string[] = [];
  const warnings: string[] = [];

  if (version && parseInt(version) < 7) faults.push(`is Redis ${version}; Parlor needs 7 or later, or Valkey`);
  if (field('sentinel_masters')) faults.push('is a sentinel: write it as redis+sentinel://HOST:PORT/MASTER');
  if (field('cluster_enabled') === '1' && !isCluster) {
    faults.push('is a cluster node: write it as redis+cluster://HOST:PORT');
  }
  if (field('role') === 'slave') warnings.push('That Redis is a replica, so every change gets 503 while it stays one.');
  if (Number(field('connected_slaves')) < replicas) {
    warnings.push(
      `That Redis has fewer replicas than PARLOR_REDIS_REPLICAS, so every change gets 503 until they come.`,
    );
  }
  if (policy === undefined) {
    warnings.push(
      "Redis's INFO cannot be read, so Parlor sees neither its replicas nor its memory. Allow INFO, or else set PARLOR_REDIS_REPLICAS and make maxmemory-policy noeviction.",
    );
  } else if (policy !== 'noeviction' && field('maxmemory') !== '0') {
    warnings.push(
      `Redis's eviction policy is ${policy}, so changes stop at 90% of maxmemory. Let no other program fill that Redis.`,
    );
  }
  return { faults, warnings, lacksAppendOnlyFile: field('aof_enabled') === '0' };
}

/** Redis's own words, if it was Redis that refused. */
function refusalIn(error: Error): string | undefined {
  const { name, message } = (error.cause ?? error) as Error;
  return name === 'ReplyError' && /^(ERR|NOPERM)/.test(message) ? message : undefined;
}

const refusalOf = (command: Promise<unknown>): Promise<string | undefined> => command.then(() => undefined, refusalIn);
const isDenial = (error: Error): boolean => refusalIn(error)?.startsWith('NOPERM') ?? false;
const isDenied = (command: Promise<unknown>): Promise<boolean> => command.then(() => false, isDenial);

/** Both commands that run a script, since a script is sent whole only when Redis lacks it. */
async function judgeCommands({ client }: Connection, keys: Keys, waits: boolean): Promise<string[]> {
  const { source, sha } = SCRIPTS.checkAccess;
  const scripts =
    (await refusalOf(client.eval(source, 1, keys.due))) ?? (await refusalOf(client.evalsha(sha, 1, keys.due)));
  if (scripts && !scripts.startsWith('NOPERM')) {
    return [`leads to a Redis that does not run Lua scripts (${scripts.split(/[,\n]/)[0]}). Allow EVAL and EVALSHA`];
  }
  if (scripts) return [`has an ACL user who may not run scripts on ${keys.due}`];
  const wait = waits && (await refusalOf(client.wait(0, 1)));
  return wait
    ? ['leads to a Redis that refuses WAIT. Allow it, or set PARLOR_REDIS_REPLICAS=0 and let a failover lose changes']
    : [];
}

/** A command that is denied halfway through a script would leave half a commit. */
async function judgeUser(redis: Connection, keys: Keys): Promise<string[]> {
  const { client } = redis;
  const commands = KEY_COMMANDS.map((command) => command.split(' ').map((word) => (word === '$' ? keys.due : word)));
  const denied = await redis
    .script<string[]>('checkAccess', [keys.due], [JSON.stringify(commands)])
    .catch((): string[] => []);
  if (await isDenied(client.time())) denied.push('TIME');
  // No app has an empty name, so this wakes nobody.
  if (await isDenied(client.publish(keys.channel, ' '))) denied.push(`PUBLISH on ${keys.channel}`);
  return denied.length > 0 ? [`has an ACL user who may not run ${denied.join(', ')}`] : [];
}

/** What an operator should hear about their Redis before it holds games. */
export async function inspectRedis(redis: Connection, keys: Keys, replicas?: number): Promise<Findings> {
  // INFO, since managed services take CONFIG away.
  const infos = await Promise.all(mastersOf(redis.client).map((master) => master.info().catch(() => '')));
  const found = infos.map((info) => judgeServer(info, redis.client.isCluster, replicas));
  const faults = found.flatMap((each) => each.faults);
  const waits = replicas === undefined ? infos.some((info) => info.includes('state=online')) : replicas > 0;
  if (faults.length === 0) faults.push(...(await judgeCommands(redis, keys, waits)));
  if (faults.length === 0) faults.push(...(await judgeUser(redis, keys)));
  return {
    faults,
    warnings: [...new Set(found.flatMap((each) => each.warnings))],
    lacksAppendOnlyFile: found.some((each) => each.lacksAppendOnlyFile),
  };
}
