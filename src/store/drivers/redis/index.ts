import type { RedisAddress } from '../../address.js';
import { StoreClock } from '../../clock.js';
import { changesChannel, Keys } from '../../keys.js';
import type { ChangeListener, Commit, CommitResult, Driver, DueKeys, Read } from '../driver.js';
import { OUTAGE_MS, OUTAGES_KEPT, parseOutage } from '../driver.js';
import { COMMAND_TIMEOUT_MS } from './client.js';
import type { Connection } from './connection.js';
import { decodeResult, encodeCommit, encodeReads } from './encoding.js';
import { Subscription } from './subscription.js';

/** Leaves time for a commit's answer to travel before the caller gives up. */
const DEADLINE_MS = COMMAND_TIMEOUT_MS - 250;

export class RedisDriver implements Driver {
  constructor(
    readonly redis: Connection,
    private readonly address: RedisAddress,
    private readonly prefix: string,
    readonly close: () => Promise<void>,
  ) {}

  async read(app: string, reads: readonly Read[]): ReturnType<Driver['read']> {
    const { keys, json } = encodeReads(reads);
    // Even the time is asked of the app's own shard.
    if (keys.length === 0) keys.push(new Keys(this.prefix, app).due);
    const [seconds, microseconds, ...replies] = await this.redis.script<unknown[]>('read', keys, [json]);
    return {
      clock: new StoreClock(Number(seconds) * 1000 + Number(microseconds) / 1000),
      results: reads.map((read, index) => decodeResult(read, replies[index])),
    };
  }

  commit(commit: Commit): Promise<CommitResult> {
    const { keys, args } = encodeCommit(commit, changesChannel(this.prefix));
    return this.redis.script(commit.isRemoval ? 'commitRemoval' : 'commit', keys, [
      commit.sentAt + DEADLINE_MS,
      ...args,
    ]);
  }

  confirm(): Promise<void> {
    return Promise.resolve();
  }

  beat({ heartbeat, outages }: DueKeys): Promise<void> {
    return this.redis.script('beat', [heartbeat, outages], [OUTAGE_MS, OUTAGES_KEPT]);
  }

  async claim({ due, heartbeat, outages }: DueKeys, count: number, claimMs: number): ReturnType<Driver['claim']> {
    const [members, spans] = await this.redis.script<[string[], string[]]>(
      'claim',
      [due, heartbeat, outages],
      [count, claimMs, OUTAGE_MS],
    );
    return { members, outages: spans.map(parseOutage) };
  }

  subscribe(listener: ChangeListener): { close(): void } {
    return new Subscription(this.address, changesChannel(this.prefix), listener);
  }

  async ping(): Promise<void> {
    await this.redis.ping();
  }
}
