import { type Instance, startInstance } from '../support/processes.js';
import { type Proxy, startProxy } from '../support/proxy.js';
import type { Store } from './stores.js';

/** clients → a front proxy each → instances → the store */
export interface Site {
  store: Store;
  instances: Instance[];
  fronts: Proxy[];
  restartInstance(index: number): Promise<void>;
  /** The error logs of all instances, killed ones included. */
  errors(): string[];
  stop(): Promise<void>;
}

/** `main` is the program to run, if not the project's own. */
export async function startSite(store: Store, main?: string): Promise<Site> {
  const variables = {
    ...store.variables,
    PARLOR_FEED_LENGTH: '100000000',
    LOG_LEVEL: 'info',
  };
  const everyInstance: Instance[] = [];
  const start = async (): Promise<Instance> => {
    const instance = await startInstance(variables, main);
    everyInstance.push(instance);
    return instance;
  };
  const instances = await Promise.all(Array.from({ length: store.instances }, start));
  const fronts = await Promise.all(
    instances.map((_, index) => startProxy(() => Number(new URL(instances[index]!.url).port))),
  );

  return {
    store,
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
      for (const proxy of fronts) proxy.close();
      await store.stop();
    },
  };
}
