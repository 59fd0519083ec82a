import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import { rulesOf } from '../../games/catalog.js';
import { Refusal } from '../../games/refusal.js';
import type { Analysis, MoveInput } from '../../games/module.js';
import type { Dictionaries } from '../../games/words/dictionary.js';
import { packageFile } from '../../package-files.js';
import type { Call } from '../call.js';
import type { SharedDictionaries } from '../dictionaries/index.js';
import type { Metrics } from '../metrics.js';
import { runTask, type Task } from './task.js';

export interface PoolSize {
  workers: number;
  /** How many more may wait for a worker. */
  queue: number;
}

/** One request's use of the pool. Once it holds a place it keeps it, so a saved move is sure of its reply. */
export interface Thinker {
  /** Takes a place now if the task will need one, or refuses with `overloaded`. */
  reserve(type: string, kind: Task['kind']): void;
  think(task: Task & { kind: 'analysis' }): Promise<Analysis>;
  think(task: Task): Promise<MoveInput>;
}

const needsWorker = (type: string, kind: Task['kind']): boolean => !rulesOf(type).isInstant?.(kind);

export class ThinkingPool {
  private readonly workers: Piscina<Task, MoveInput | Analysis>;
  private readonly places: number;
  private taken = 0;

  constructor(
    size: PoolSize,
    shared: SharedDictionaries,
    private readonly dictionaries: Dictionaries,
    private readonly metrics: Metrics,
    log: Logger,
  ) {
    this.places = size.workers + size.queue;
    this.workers = new Piscina({
      filename: packageFile('dist/service/thinking/worker.js'),
      workerData: shared,
      minThreads: 1,
      maxThreads: size.workers,
      idleTimeout: 60_000,
      recordTiming: false,
    });
    this.workers.on('error', (error: Error) => log.error({ stack: error.stack }, 'A thinking worker failed'));
  }

  /** The place, if `use` took one, is given back when it ends. */
  async lend<T>(call: Call, use: (thinker: Thinker) => Promise<T>): Promise<T> {
    let holdsPlace = false;
    const reserve: Thinker['reserve'] = (type, kind) => {
      if (holdsPlace || !needsWorker(type, kind)) return;
      if (this.taken >= this.places) {
        throw new Refusal(
          'overloaded',
          'The computer is busy with too many games, and nothing was saved. Retry shortly.',
        );
      }
      holdsPlace = true;
      this.metrics.thinkingQueue.set(++this.taken);
    };
    const think = (task: Task): Promise<MoveInput | Analysis> => {
      reserve(task.type, task.kind);
      return this.run(call, task);
    };
    try {
      return await use({ reserve, think: think as Thinker['think'] });
    } finally {
      if (holdsPlace) this.metrics.thinkingQueue.set(--this.taken);
    }
  }

  close(): Promise<void> {
    return this.workers.destroy();
  }

  private async run(call: Call, task: Task): Promise<MoveInput | Analysis> {
    const started = performance.now();
    const result = needsWorker(task.type, task.kind) ? await this.workers.run(task) : runTask(task, this.dictionaries);
    const elapsed = performance.now() - started;
    this.metrics.thinkingSeconds.observe({ type: task.type, task: task.kind }, elapsed / 1000);
    if (call.timings) call.timings.think += elapsed;
    return result;
  }
}
