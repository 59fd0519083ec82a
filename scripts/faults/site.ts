import { type Instance, type RedisProcess, startInstance, startRedis } from '../support/processes.js';
import { type Proxy, startProxy } from '../support/proxy.js';

/** clients → a front proxy each → instances → one store proxy → a durable Redis */
export interface Site {
  redis: RedisProcess;
  storeProxy: Proxy;
  instances: Instance[];
  fronts: Proxy[];
  restartInstance(index: number): Promise<void>;
  /** What any instance, living or dead, logged as an error. */
  errors(): string[];
  stop(): Promise<void>;
}

const INSTANCES = 3;

/** `main` is the program to run, if not the project's own. */
export async function startSite(main?: string): Promise<Site> {
  const redis = await startRedis(['--appendonly', 'yes', '--appendfsync', 'always']);
  const storeProxy = await startProxy(() => redis.port);
  const variables = {
    REDIS_URL: `redis://127.0.0.1:${storeProxy.port}`,
    PARLOR_FEED_LENGTH: '100000000',
    LOG_LEVEL: 'info',
  };
  const everyInstance: Instance[] = [];
  const start = async (): Promise<Instance> => {
    const instance = await startInstance(variables, main);
    everyInstance.push(instance);
    return instance;
  };
  const instances = await Promise.all(Array.from({ length: INSTANCES }, start));
  const fronts = await Promise.all(
    instances.map((_, index) => startProxy(() => Number(new URL(instances[index]!.url).port))),
  );

  return {
    redis,
    storeProxy,
    instances,
    fronts,
    async restartInstance(index) {
      await instances[index]!.stop('SIGKILL');
      instances[index] = await start();
    },
    errors: () =>
      everyInstance.flatMap(({ logLines, output }) => [
        ...logLines()
          .filter(({ level }) => level === 'error' || level === 'fatal')
          .map((line) => JSON.stringify(line)),
        ...(output.stderr ? [output.stderr] : []),
      ]),
    async stop() {
      await Promise.all(instances.map((instance) => instance.stop('SIGKILL')));
      for (const proxy of [storeProxy, ...fronts]) proxy.close();
      await redis.stop();
    },
  };
}
