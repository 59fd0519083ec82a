import type { RedisAddress } from '../../address.js';
import { StoreClock } from '../../clock.js';
import { changesChannel } from '../../keys.js';
import { NO_APP, rootOf } from '../../roots.js';
import type { Bulk, ChangeListener, Commit, CommitResult, Driver, DueKeys, Read } from '../driver.js';
import { OUTAGE_MS, OUTAGES_KEPT, parseOutage, storeUnavailable } from '../driver.js';
import { RedisBulk } from './bulk.js';
import { COMMAND_TIMEOUT_MS } from './client.js';
import type { Connection } from './connection.js';
import { decodeResult, encodeCommit, encodeReads, OWN_KEYS } from './encoding.js';
import { Replicas } from './replicas.js';
import { Subscription } from './subscription.js';

/** Leaves time for a commit's answer to travel before the caller gives up. */
const DEADLINE_MS = COMMAND_TIMEOUT_MS - 250;

export class RedisDriver implements Driver {
  readonly bulk: Bulk;
  private readonly replicas: Replicas;
  private readonly prefix: string;

  constructor(
    readonly redis: Connection,
    private readonly address: RedisAddress,
    settings: { keyPrefix: string; replicas: number },
    readonly close: () => Promise<void>,
  ) {
    this.prefix = settings.keyPrefix;
    this.replicas = new Replicas(redis, settings.replicas);
    this.bulk = new RedisBulk(redis, this.replicas);
  }

  async read(app: string, reads: readonly Read[]): ReturnType<Driver['read']> {
    const { keys, json } = encodeReads(reads);
    // Even the time is asked of the app's own shard.
    if (keys.length === 0) keys.push(rootOf(this.prefix, app) + OWN_KEYS.held);
    const [seconds, microseconds, ...replies] = await this.redis.script<unknown[]>('read', keys, [json]);
    return {
      clock: new StoreClock(Number(seconds) * 1000 + Number(microseconds) / 1000),
      results: reads.map((read, index) => decodeResult(read, replies[index])),
    };
  }

  commit(commit: Commit): Promise<CommitResult> {
    const { keys, args } = encodeCommit(commit, changesChannel(this.prefix), rootOf(this.prefix, commit.app));
    const script = commit.isRemoval ? 'commitRemoval' : 'commit';
    return this.replicas.after(
      () => this.redis.script<CommitResult>(script, keys, [commit.sentAt + DEADLINE_MS, ...args]),
      (result) => result === 'done',
    );
  }

  /** Replicas take writes in order, so one that has a new write has all that came before. */
  async confirm(app: string): Promise<void> {
    if (this.replicas.wanted === 0) return;
    const key = rootOf(this.prefix, app) + OWN_KEYS.confirmed;
    await this.replicas.after(() => this.redis.run((client) => client.set(key, '', 'PX', COMMAND_TIMEOUT_MS)));
  }

  beat(keys: DueKeys): Promise<void> {
    return this.redis.script('beat', [keys.heartbeat, keys.outages, this.holdOf(keys)], [OUTAGE_MS, OUTAGES_KEPT]);
  }

  async claim(keys: DueKeys, count: number, claimMs: number): ReturnType<Driver['claim']> {
    const [members, spans] = await this.redis.script<[string[], string[]]>(
      'claim',
      [keys.due, keys.heartbeat, keys.outages, this.holdOf(keys)],
      [count, claimMs, OUTAGE_MS],
    );
    return { members, outages: spans.map(parseOutage) };
  }

  subscribe(listener: ChangeListener): { close(): void } {
    return new Subscription(this.address, changesChannel(this.prefix), listener);
  }

  /** With a script too, since a Redis that answers but runs none is of no use. */
  async ping(): Promise<void> {
    await this.replicas
      .after(() => Promise.all([this.redis.ping(), this.read(NO_APP, [])]))
      .catch((error: unknown) => Promise.reject(storeUnavailable(error)));
  }

  private holdOf({ app }: DueKeys): string {
    return rootOf(this.prefix, app) + OWN_KEYS.held;
  }
}
