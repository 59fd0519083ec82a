import type { Redis } from 'ioredis';
import { masterOf, mastersOf } from './client.js';
import type { Connection } from './connection.js';
import { OWN_KEYS } from './encoding.js';

/** A wait holds up the connection's other commands, so it must end well before they time out. */
const WAIT_MS = 750;

/** A write's result, and whether its master counts a replica. `null` if nothing was written. */
type Written<T> = [result: T, hasReplica: 0 | 1 | null];

/** One WAIT is under way at a time, and the next serves all the writes that were answered meanwhile. */
class Waits {
  private sent: Promise<unknown> = Promise.resolve();
  private next: Promise<void> | undefined;

  constructor(
    private readonly master: Redis,
    private readonly wanted: number,
  ) {}

  join(): Promise<void> {
    return (this.next ??= this.sent.then(() => {
      this.next = undefined;
      const answer = this.send();
      this.sent = answer.catch(() => undefined);
      return answer;
    }));
  }

  private async send(): Promise<void> {
    const count = await this.master.wait(this.wanted, WAIT_MS);
    if (count < this.wanted) throw new Error(`${count} of ${this.wanted} replicas have the change`);
  }
}

/** Holds back the acknowledgement of a write until enough replicas have it. */
export class Replicas {
  private readonly waits = new WeakMap<Redis, Waits>();

  /** With no number `wanted`, it is one while the master has a replica. */
  constructor(
    private readonly redis: Connection,
    readonly wanted: number | undefined,
  ) {}

  /** `root` is that of the app whose keys are written. */
  async after<T>(root: string, write: () => Promise<Written<T>>): Promise<T> {
    const { client } = this.redis;
    const streams = new Set(mastersOf(client).map(({ stream }) => stream));
    const [result, hasReplica] = await write();
    if (hasReplica === null || (this.wanted ?? hasReplica) === 0) return result;
    await this.redis.run(async () => {
      const master = masterOf(client, root);
      await this.waitOn(master);
      // WAIT speaks only for its own connection's writes.
      if (!streams.has(master.stream)) throw new Error('The connection was replaced');
    });
    return result;
  }

  /** Waits for all that this connection has written to the app's master, and all that was written there before. */
  catchUp(root: string): Promise<void> {
    if (this.wanted === 0) return Promise.resolve();
    return this.after(root, async () => [undefined, await this.admit(root, 0)]);
  }

  /** Throws if so many more bytes would bring Redis close to evicting. */
  admit(root: string, bytes: number): Promise<0 | 1> {
    return this.redis.script('admit', [root + OWN_KEYS.replica, root + OWN_KEYS.confirmed], [bytes]);
  }

  /** Throws if a master has fewer replicas than were asked for by number. */
  async check(): Promise<void> {
    if (!this.wanted) return;
    await this.redis.run((client) => Promise.all(mastersOf(client).map((master) => this.waitOn(master))));
  }

  private waitOn(master: Redis): Promise<void> {
    if (!this.waits.has(master)) this.waits.set(master, new Waits(master, this.wanted ?? 1));
    return this.waits.get(master)!.join();
  }
}
