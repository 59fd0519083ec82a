import { Refusal } from '../../games/refusal.js';
import { type Call, callerOf } from './call.js';

export interface Turn {
  /** How long the work waited, and how many more are waiting for each place. */
  waitedMs: number;
  backlog: number;
}

export interface FairQueueLimits {
  /** How many run at once. */
  places: number;
  /** How much work that is not urgent an app may have waiting or running, and one of its tokens. */
  perApp: number;
  perToken: number;
  /** What the refusal calls the work, such as "pictures". */
  name: string;
}

type Waiting = () => void;

/** Takes from each key in turn. A `Map` keeps the order of insertion, so the key just served goes to the back. */
class Rotation<Item> {
  private readonly lines = new Map<string, Item>();

  constructor(private readonly makeLine: () => Item) {}

  lineOf(key: string): Item {
    if (!this.lines.has(key)) this.lines.set(key, this.makeLine());
    return this.lines.get(key)!;
  }

  next(takeFrom: (line: Item) => Waiting | undefined): Waiting | undefined {
    for (const [key, line] of this.lines) {
      this.lines.delete(key);
      const waiting = takeFrom(line);
      if (!waiting) continue;
      this.lines.set(key, line);
      return waiting;
    }
    return undefined;
  }
}

type Apps = Rotation<Rotation<Set<Waiting>>>;

const newApps = (): Apps => new Rotation(() => new Rotation(() => new Set<Waiting>()));

function takeOldest(line: Set<Waiting>): Waiting | undefined {
  const [oldest] = line;
  if (oldest) line.delete(oldest);
  return oldest;
}

export const callerHasGone = (): Refusal => new Refusal('overloaded', 'The caller hung up, so the work was dropped.');

/** Shares a few places among apps in turn, and within an app among its tokens and itself. Urgent work goes first. */
export class FairQueue {
  private readonly urgent = newApps();
  private readonly ordinary = newApps();
  private readonly held = new Map<string, number>();
  private running = 0;
  private waiting = 0;

  constructor(private readonly limits: FairQueueLimits) {}

  get size(): number {
    return this.running + this.waiting;
  }

  /** Work that is not urgent may be refused with `overloaded`, and is dropped if its caller hangs up first. */
  async run<T>(call: Call, work: (turn: Turn) => T | Promise<T>, { urgent = false } = {}): Promise<T> {
    const caller = callerOf(call);
    const release = urgent ? undefined : this.admit(call, caller);
    const arrived = performance.now();
    try {
      if (this.running < this.limits.places) this.running++;
      else
        await this.wait(
          (urgent ? this.urgent : this.ordinary).lineOf(call.app).lineOf(caller),
          urgent ? undefined : call.hangUp?.(),
        );
      try {
        return await work({ waitedMs: performance.now() - arrived, backlog: this.waiting / this.limits.places });
      } finally {
        this.passPlaceOn();
      }
    } finally {
      release?.();
    }
  }

  private admit({ app, token }: Call, caller: string): () => void {
    const { perApp, perToken, name } = this.limits;
    // An app's tokens share an allowance that is not the app's own, so that its users cannot shut its bot out.
    const quotas = token ? { [`${app} tokens`]: perApp, [caller]: perToken } : { [app]: perApp };
    if (Object.entries(quotas).some(([key, most]) => (this.held.get(key) ?? 0) >= most)) {
      throw new Refusal('overloaded', `Too many of your ${name} are waiting, and nothing was saved. Retry shortly.`);
    }
    const add = (change: number): void => {
      for (const key of Object.keys(quotas)) {
        const count = (this.held.get(key) ?? 0) + change;
        if (count > 0) this.held.set(key, count);
        else this.held.delete(key);
      }
    };
    add(1);
    return () => add(-1);
  }

  private wait(line: Set<Waiting>, signal: AbortSignal | undefined): Promise<void> {
    if (signal?.aborted) return Promise.reject(callerHasGone());
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        line.delete(start);
        this.waiting--;
        reject(callerHasGone());
      };
      const start = (): void => {
        signal?.removeEventListener('abort', leave);
        this.waiting--;
        resolve();
      };
      line.add(start);
      this.waiting++;
      signal?.addEventListener('abort', leave, { once: true });
    });
  }

  private passPlaceOn(): void {
    const nextOf = (apps: Apps): Waiting | undefined => apps.next((callers) => callers.next(takeOldest));
    const start = nextOf(this.urgent) ?? nextOf(this.ordinary);
    if (start) start();
    else this.running--;
  }
}
