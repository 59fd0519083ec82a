import { mastersOf } from './client.js';
import type { Connection } from './connection.js';
import type { Keys } from './keys.js';

/** Every command that a script may reach after its first write, with arguments enough for the ACL check. */
const COMMANDS_IN_A_COMMIT = [
  ...['DEL', 'EXISTS', 'INCR', 'SET 1', 'PEXPIRE 1', 'PEXPIREAT 1', 'XADD * a 1', 'RPUSH 1', 'LTRIM 0 1', 'LRANGE 0 1'],
  ...['HGET a', 'HEXISTS a', 'HSET a 1', 'HSETNX a 1', 'HINCRBY a 1', 'HDEL a'],
  ...['ZSCORE a', 'ZADD 1 a', 'ZREM a', 'ZREMRANGEBYSCORE 0 1', 'ZRANGEBYSCORE 0 1'],
];

export interface Findings {
  /** Each follows the name of the setting that chose this Redis. */
  faults: string[];
  warnings: string[];
  appendOnly?: boolean;
}

/** What an operator should hear about their Redis before it holds games. */
export async function inspectRedis(redis: Connection, keys: Keys): Promise<Findings> {
  const findings: Findings = { faults: [], warnings: [] };
  for (const master of mastersOf(redis.client)) {
    // INFO, since managed services take CONFIG away.
    const info = await master.info().catch(() => '');
    const field = (name: string): string | undefined => new RegExp(`^${name}:(.*?)\\r?$`, 'm').exec(info)?.[1];
    const [version, policy] = [field('redis_version'), field('maxmemory_policy')];
    if (version && parseInt(version) < 7)
      findings.faults.push(`is Redis ${version}; Parlor needs 7 or later, or Valkey`);
    if (field('cluster_enabled') === '1' && !redis.client.isCluster) {
      findings.faults.push('is a cluster node: write it as redis+cluster://HOST:PORT');
    }
    if (policy === undefined) {
      findings.warnings.push(
        "Redis's eviction policy could not be read. Make sure that maxmemory-policy is noeviction.",
      );
    } else if (policy !== 'noeviction') {
      const victims = policy.startsWith('volatile') ? 'idempotency records, period boards and rooms' : 'games';
      findings.warnings.push(
        `Redis's eviction policy ${policy} could drop ${victims}. Set maxmemory-policy to noeviction.`,
      );
    }
    if (info) findings.appendOnly = field('aof_enabled') === '1';
  }
  if (findings.faults.length === 0) {
    try {
      const denied = await redis.script<string[]>('checkAccess', [keys.due], COMMANDS_IN_A_COMMIT);
      if (denied.length > 0) findings.faults.push(`has an ACL user who may not run ${denied.join(', ')}`);
    } catch (error) {
      const reason = ((error as Error).cause as Error | undefined)?.message ?? '';
      if (reason.startsWith('NOPERM')) findings.faults.push(`has an ACL user who may not run scripts on ${keys.due}`);
    }
  }
  return { ...findings, warnings: [...new Set(findings.warnings)] };
}
