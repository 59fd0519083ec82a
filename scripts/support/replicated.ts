import { eventually, type RedisProcess, redisProgram, startRedis } from './processes.js';

export interface Replicated {
  master: RedisProcess;
  replica: RedisProcess;
  /** From now on the replica gets nothing, while the master goes on taking writes. */
  cutOffReplica(): Promise<void>;
  reconnectReplica(): Promise<void>;
  /** Puts them under a sentinel, and gives its URL. */
  watch(): Promise<string>;
  /** Kills the master, waits until the sentinel has promoted the replica, and brings the old master back as its replica. */
  failOver(): Promise<void>;
  stop(): Promise<unknown>;
}

const HOST = '127.0.0.1';
const QUICK_SYNC = ['--repl-diskless-sync-delay', '0'];

/** A master and its replica on loopback. */
export async function startReplicated(): Promise<Replicated> {
  const [master, replica] = await Promise.all([startRedis(QUICK_SYNC), startRedis(QUICK_SYNC)]);
  let sentinel: RedisProcess | undefined;
  // A replica counts only once it has acknowledged something.
  const inStep = (): Promise<unknown> =>
    eventually(async () => /state=online,offset=[1-9]/.test(await pair.master.call('INFO', 'replication')), 60_000);
  const follow = async (): Promise<void> => {
    await pair.replica.call('REPLICAOF', HOST, pair.master.port);
    await eventually(async () => (await pair.replica.call('INFO', 'replication')).includes('master_link_status:up'));
    await pair.master.call('PUBLISH', 'something', 'to acknowledge');
    await inStep();
  };
  const pair: Replicated = {
    master,
    replica,
    async cutOffReplica() {
      await pair.master.call('ACL', 'SETUSER', 'default', '-psync', '-sync');
      await pair.master.call('CLIENT', 'KILL', 'TYPE', 'replica');
    },
    async reconnectReplica() {
      // SYNC stays barred: a replica that has just fallen back on it would never acknowledge anything.
      await pair.master.call('ACL', 'SETUSER', 'default', '+psync');
      await inStep();
    },
    async watch() {
      const config = [
        `sentinel monitor main ${HOST} ${pair.master.port} 1`,
        'sentinel down-after-milliseconds main 2000',
        'sentinel failover-timeout main 4000',
      ];
      sentinel = await startRedis(['--sentinel'], redisProgram, config.join('\n'));
      await eventually(async () => (await sentinel!.call('SENTINEL', 'REPLICAS', 'main')).length > 0);
      return `redis+sentinel://${HOST}:${sentinel.port}/main`;
    },
    async failOver() {
      await pair.master.kill();
      [pair.master, pair.replica] = [pair.replica, pair.master];
      const named = (): Promise<string[]> => sentinel!.call('SENTINEL', 'GET-MASTER-ADDR-BY-NAME', 'main');
      await eventually(async () => Number((await named())[1]) === pair.master.port, 60_000);
      await pair.replica.start();
      await eventually(() => follow().then(() => true));
    },
    stop: () => Promise.all([sentinel, master, replica].map((redis) => redis?.stop())),
  };
  await follow();
  return pair;
}
