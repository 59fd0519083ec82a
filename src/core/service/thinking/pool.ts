import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { Catalog } from '../../../games/catalog.js';
import { ModuleFault } from '../../../games/module-fault.js';
import type { Level } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';
import type { Dictionaries } from '../../../games/words/dictionary.js';
import { packageFile } from '../../../package-files.js';
import type { Call } from '../call.js';
import { callerHasGone, FairQueue, type Turn } from '../fair-queue.js';
import type { Metrics } from '../metrics.js';
import { runTask, type ResultOf, type Task } from './task.js';
import type { WorkerAnswer, WorkerData } from './worker.js';

export interface PoolSize {
  workers: number;
  /** How many more of one app's hints, and of its analyses, may wait for a worker. */
  queue: number;
}

/** Workers and the queue for them. Each kind of work has its own, so that a long task delays only its like. */
interface Lane {
  queue: FairQueue;
  workers: Piscina<Task | null, WorkerAnswer>;
}

interface PoolParts {
  size: PoolSize;
  workerData: WorkerData;
  catalog: Catalog;
  dictionaries: Dictionaries;
  metrics: Metrics;
  log: Logger;
}

/** However many wait, each reply is meant to be made within this. */
const REPLY_WITHIN_MS = 2500;
/** At this `master` still beats `hard`; docs/games.md#computer-levels has the match. */
const LEAST_THINK_MS = 10;
const AT_ONCE_FOR_A_TOKEN = 2;
/** On top of twice its thinking time, before a user's computer is taken never to answer. */
const PATIENCE_MS = 3000;
const USERS_GAME_HEAP_MB = 512;

/** Work that is not a move or a hint, and so must not delay one. */
const isStudy = ({ kind }: Task): boolean => ['analysis', 'daily', 'puzzle', 'missed-win', 'stock'].includes(kind);
/** The rest may be refused when too much is waiting. */
const isUrgent = ({ kind }: Task): boolean => kind !== 'hint' && kind !== 'analysis';

export class ThinkingPool {
  private readonly moves: Lane;
  private readonly studies: Lane;
  /** Work that nobody waits for, at a low priority. */
  private readonly spare: Lane;
  private readonly usersGames = new Map<string, Lane>();
  private isClosed = false;

  constructor(private readonly parts: PoolParts) {
    this.moves = this.openLane(parts.size.workers, { minThreads: 1 });
    this.studies = this.openLane(Math.ceil(parts.size.workers / 2));
    this.spare = this.openLane(1, { niceIncrement: 15 });
  }

  /** A computer's move is never refused. A hint or an analysis may be, and is dropped if its caller hangs up. */
  async think<Given extends Task>(call: Call, task: Given): Promise<ResultOf<Given>> {
    const { catalog, dictionaries, metrics } = this.parts;
    const module = catalog.get(task.type);
    const started = performance.now();
    const isInstant =
      (!isStudy(task) || task.kind === 'analysis') && task.kind !== 'rated' && module.isInstant?.(task.kind as Level);
    const result = isInstant ? runTask(task, module, dictionaries) : await this.queue(call, task);
    const elapsed = performance.now() - started;
    metrics.thinkingSeconds.observe({ type: task.type, task: task.kind }, elapsed / 1000);
    if (call.timings) call.timings.think += elapsed;
    return result as ResultOf<Given>;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all(
      [this.moves, this.studies, this.spare, ...this.usersGames.values()].map(({ workers }) => workers.destroy()),
    );
  }

  private async queue(call: Call, task: Task): Promise<ResultOf<Task>> {
    const { queue, workers } = this.laneOf(task);
    const urgent = isUrgent(task);
    this.parts.metrics.thinkingQueue.inc();
    try {
      const answer = await queue.run(
        call,
        (turn) => this.run(workers, this.hurried(task, turn), urgent ? undefined : call),
        {
          urgent,
        },
      );
      if ('refusal' in answer) throw new Refusal(...answer.refusal);
      return answer.result;
    } finally {
      this.parts.metrics.thinkingQueue.dec();
    }
  }

  /** The time until the reply is late is shared with those who wait behind it. */
  private hurried(task: Task, { waitedMs, backlog }: Turn): Task {
    if (task.repeatable || backlog === 0 || (task.kind !== 'master' && task.kind !== 'hint')) return task;
    const share = (Math.max(REPLY_WITHIN_MS, task.thinkMs) - waitedMs) / (backlog + 1);
    const thinkMs = Math.max(LEAST_THINK_MS, Math.floor(share));
    if (thinkMs >= task.thinkMs) return task;
    this.parts.metrics.hurried.inc({ type: task.type });
    return { ...task, thinkMs };
  }

  private async run(workers: Lane['workers'], task: Task, waiting: Call | undefined): Promise<WorkerAnswer> {
    if (this.isClosed) throw callerHasGone();
    if (!this.parts.catalog.get(task.type).isUsers) {
      // Stopping a task ends its thread, which is worth it only for the long ones.
      const signal = task.kind === 'analysis' ? waiting?.hangUp?.() : undefined;
      return workers.run(task, { signal }).catch((error: unknown) => {
        throw signal?.aborted || this.isClosed ? callerHasGone() : error;
      });
    }
    let signal: AbortSignal | undefined;
    try {
      await workers.run(null);
      signal = AbortSignal.timeout(2 * task.thinkMs + PATIENCE_MS);
      return await workers.run(task, { signal });
    } catch (error) {
      if (this.isClosed) throw callerHasGone();
      throw signal?.aborted
        ? new ModuleFault(task.type, 'never answered')
        : new ModuleFault(task.type, 'failed to think', error);
    }
  }

  private laneOf(task: Task): Lane {
    const { type, kind } = task;
    if (!this.parts.catalog.get(type).isUsers)
      return kind === 'stock' ? this.spare : isStudy(task) ? this.studies : this.moves;
    if (!this.usersGames.has(type)) {
      const resourceLimits = { maxOldGenerationSizeMb: USERS_GAME_HEAP_MB };
      this.usersGames.set(
        type,
        this.openLane(this.parts.size.workers, { resourceLimits, workerData: this.parts.workerData }),
      );
    }
    return this.usersGames.get(type)!;
  }

  private openLane(places: number, options: ConstructorParameters<typeof Piscina>[0] = {}): Lane {
    const { size, workerData, log } = this.parts;
    const workers = new Piscina<Task | null, WorkerAnswer>({
      filename: packageFile('dist/core/service/thinking/load-worker.cjs'),
      workerData: { ...workerData, games: [] },
      minThreads: 0,
      maxThreads: places,
      idleTimeout: 60_000,
      recordTiming: false,
      ...options,
    });
    workers.on('error', (error: Error) => log.error({ stack: error.stack }, 'A thinking worker failed'));
    const limits = {
      places,
      perApp: size.workers + size.queue,
      perToken: AT_ONCE_FOR_A_TOKEN,
      name: 'hints or analyses',
    };
    return { workers, queue: new FairQueue(limits) };
  }
}
