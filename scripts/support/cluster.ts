import { eventually, freePort, type RedisProcess, startRedis } from './processes.js';

export interface RedisCluster {
  url: string;
  nodes: RedisProcess[];
  /** Resolves once every node finds the cluster whole. */
  healthy(): Promise<unknown>;
  stop(): Promise<unknown>;
}

const SLOTS = 16_384;
const SHARDS = 3;
const SLOTS_EACH = Math.ceil(SLOTS / SHARDS);

/** Three masters on loopback. `args` go to each. */
export async function startCluster(args: string[] = []): Promise<RedisCluster> {
  const nodes: RedisProcess[] = [];
  const cluster: RedisCluster = {
    nodes,
    get url() {
      return `redis+cluster://${nodes.map(({ port }) => `127.0.0.1:${port}`).join(',')}`;
    },
    healthy: () =>
      Promise.all(
        nodes.map((node) => eventually(async () => (await node.call('CLUSTER', 'INFO')).includes('cluster_state:ok'))),
      ),
    stop: () => Promise.all(nodes.map((node) => node.stop())),
  };

  try {
    for (let index = 0; index < SHARDS; index++) {
      // The default, the port plus 10,000, may be taken or too high.
      const busPort = await freePort();
      const node = await startRedis(['--cluster-enabled', 'yes', '--cluster-port', String(busPort), ...args]);
      const earlier = nodes.slice();
      nodes.push(node);
      await node.call('CLUSTER', 'ADDSLOTSRANGE', index * SLOTS_EACH, Math.min(SLOTS, (index + 1) * SLOTS_EACH) - 1);
      for (const other of earlier) await other.call('CLUSTER', 'MEET', '127.0.0.1', node.port, busPort);
    }
    for (const node of nodes) {
      await eventually(async () => (await node.call('CLUSTER', 'INFO')).includes(`cluster_slots_ok:${SLOTS}`));
    }
    await cluster.healthy();
    return cluster;
  } catch (error) {
    await cluster.stop();
    throw error;
  }
}
