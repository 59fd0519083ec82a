import type { RedisAddress } from '../../address.js';
import { Batches } from '../../batches.js';
import { type Clock, StoreClock, SYSTEM_CLOCK } from '../../clock.js';
import { changesChannel } from '../../keys.js';
import { NO_APP, rootOf } from '../../roots.js';
import type { Bulk, ChangeListener, Commit, CommitResult, Driver, DueKeys, Read } from '../driver.js';
import { longestGapMs, OUTAGES_KEPT, parseOutage, storeUnavailable } from '../driver.js';
import { RedisBulk } from './bulk.js';
import { COMMAND_TIMEOUT_MS } from './client.js';
import type { Connection } from './connection.js';
import { decodeResults, encodeCommits, encodeReads, OWN_KEYS } from './encoding.js';
import { Replicas } from './replicas.js';
import { Subscription } from './subscription.js';

const MAX_COMMITS = 32;

export class RedisDriver implements Driver {
  readonly bulk: Bulk;
  private readonly commits = new Batches(MAX_COMMITS, (commits: Commit[]) => this.send(commits));
  private readonly replicas: Replicas;
  private readonly prefix: string;
  private readonly clock: Clock;

  constructor(
    readonly redis: Connection,
    private readonly address: RedisAddress,
    settings: { keyPrefix: string; replicas: number; clock?: Clock },
    readonly close: () => Promise<void>,
  ) {
    this.prefix = settings.keyPrefix;
    this.clock = settings.clock ?? SYSTEM_CLOCK;
    this.replicas = new Replicas(redis, settings.replicas);
    this.bulk = new RedisBulk(redis, this.replicas);
  }

  async read(app: string, reads: readonly Read[]): ReturnType<Driver['read']> {
    const { keys, json } = encodeReads(reads);
    // Even the time is asked of the app's own shard.
    if (keys.length === 0) keys.push(rootOf(this.prefix, app) + OWN_KEYS.held);
    const [seconds, microseconds, ...replies] = await this.redis.script<unknown[]>('read', keys, [json]);
    return {
      clock: new StoreClock(Number(seconds) * 1000 + Number(microseconds) / 1000 + this.clock.shiftMs),
      results: decodeResults(reads, replies).map((result) =>
        result instanceof Error ? this.redis.failureOf(result) : result,
      ),
    };
  }

  /** Those of one turn of the event loop share a script call, and each keeps its own fate. */
  async commit(commit: Commit): Promise<CommitResult> {
    const { items, answer } = this.commits.open(commit.isRemoval ? `${commit.app} removal` : commit.app);
    const index = items.push(commit) - 1;
    const result = (await answer)[index]!;
    if (typeof result === 'object') throw this.redis.failureOf(result);
    return result;
  }

  /** Replicas take writes in order, so one that has a new write has all that came before. */
  async confirm(app: string): Promise<void> {
    if (this.replicas.wanted === 0) return;
    const key = rootOf(this.prefix, app) + OWN_KEYS.confirmed;
    await this.replicas.after(() => this.redis.run((client) => client.set(key, '', 'PX', COMMAND_TIMEOUT_MS)));
  }

  beat(keys: DueKeys): Promise<void> {
    return this.redis.script(
      'beat',
      [keys.heartbeat, keys.outages, this.holdOf(keys)],
      [longestGapMs(this.clock), OUTAGES_KEPT, this.clock.shiftMs],
    );
  }

  async claim(keys: DueKeys, count: number, claimMs: number): ReturnType<Driver['claim']> {
    const [members, spans] = await this.redis.script<[string[], string[]]>(
      'claim',
      [keys.due, keys.heartbeat, keys.outages, this.holdOf(keys)],
      [count, claimMs, longestGapMs(this.clock), this.clock.shiftMs],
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

  private send(commits: Commit[]): Promise<(CommitResult | Error)[]> {
    const [{ app, isRemoval }] = commits as [Commit];
    const { keys, args } = encodeCommits(
      commits,
      changesChannel(this.prefix),
      rootOf(this.prefix, app),
      this.clock.shiftMs,
    );
    return this.replicas.after(
      () => this.redis.script<(CommitResult | Error)[]>(isRemoval ? 'commitRemoval' : 'commit', keys, args),
      (results) => results.includes('done'),
    );
  }

  private holdOf({ app }: DueKeys): string {
    return rootOf(this.prefix, app) + OWN_KEYS.held;
  }
}
