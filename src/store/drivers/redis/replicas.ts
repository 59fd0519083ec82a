import type { Redis } from 'ioredis';
import { mastersOf } from './client.js';
import type { Connection } from './connection.js';

/** A wait holds up the connection's other commands, so it must end well before they time out. */
const WAIT_MS = 750;

/** Holds back the acknowledgement of a write until enough replicas have it. */
export class Replicas {
  private sent: Promise<unknown> = Promise.resolve();
  private next: Promise<unknown> | undefined;

  constructor(
    private readonly redis: Connection,
    readonly wanted: number,
  ) {}

  async after<T>(write: () => Promise<T>, hasWritten: (result: T) => boolean = () => true): Promise<T> {
    if (this.wanted === 0) return write();
    const streams = new Set(this.masters().map(({ stream }) => stream));
    const result = await write();
    if (!hasWritten(result)) return result;
    await this.redis.run(async () => {
      await this.wait();
      // WAIT speaks only for its own connection's writes.
      if (!this.masters().every(({ stream }) => streams.has(stream))) throw new Error('The connection was replaced');
    });
    return result;
  }

  /** One WAIT is under way at a time, and the next serves all the writes that were answered meanwhile. */
  private wait(): Promise<unknown> {
    return (this.next ??= this.sent.then(() => {
      this.next = undefined;
      const answers = Promise.all(this.masters().map((master) => this.waitOn(master)));
      this.sent = answers.catch(() => undefined);
      return answers;
    }));
  }

  private async waitOn(master: Redis): Promise<void> {
    const count = await master.wait(this.wanted, WAIT_MS);
    if (count < this.wanted) throw new Error(`${count} of ${this.wanted} replicas have the change`);
  }

  private masters(): Redis[] {
    return mastersOf(this.redis.client);
  }
}
