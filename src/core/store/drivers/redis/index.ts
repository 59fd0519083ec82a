import type { RedisAddress } from '../../address.js';
import { Batches } from '../../batches.js';
import { StoreClock, SYSTEM_CLOCK, type Clock } from '../../clock.js';
import { changesChannel } from '../../keys.js';
import { NO_APP, rootOf } from '../../roots.js';
import {
  longestGapMs,
  OUTAGES_KEPT,
  parseOutage,
  storeUnavailable,
  type Bulk,
  type ChangeListener,
  type Commit,
  type CommitResult,
  type Driver,
  type DueKeys,
  type Read,
} from '../driver.js';
import { RedisBulk } from './bulk.js';
import type { Connection } from './connection.js';
import { decodeResults, encodeCommits, encodeReads, OWN_KEYS } from './encoding.js';
import { NamedRecords } from './named-records.js';
import { Replicas } from './replicas.js';
import { Subscription } from './subscription.js';

const MAX_COMMITS = 32;
const MOST_GUESSES = 8;

export class RedisDriver implements Driver {
  readonly bulk: Bulk;
  private readonly commits = new Batches(MAX_COMMITS, (commits: Commit[]) => this.send(commits));
  private readonly named = new NamedRecords();
  private readonly replicas: Replicas;
  private readonly prefix: string;
  private readonly clock: Clock;

  constructor(
    readonly redis: Connection,
    private readonly address: RedisAddress,
    settings: { keyPrefix: string; replicas?: number; clock?: Clock },
    readonly close: () => Promise<void>,
  ) {
    this.prefix = settings.keyPrefix;
    this.clock = settings.clock ?? SYSTEM_CLOCK;
    this.replicas = new Replicas(redis, settings.replicas);
    this.bulk = new RedisBulk(redis, this.replicas);
  }

  async read(app: string, reads: readonly Read[]): ReturnType<Driver['read']> {
    const [seconds, microseconds, ...replies] = await this.readReplies(app, reads);
    return {
      clock: new StoreClock(Number(seconds) * 1000 + Number(microseconds) / 1000 + this.clock.shiftMs),
      results: decodeResults(reads, replies).map((result) =>
        result instanceof Error ? this.redis.failureOf(result) : result,
      ),
    };
  }

  /** Commits of one turn of the event loop share a script call, and succeed or fail separately. */
  async commit(commit: Commit): Promise<CommitResult> {
    const { items, answer } = this.commits.open(commit.isRemoval ? `${commit.app} removal` : commit.app);
    const index = items.push(commit) - 1;
    const result = (await answer)[index]!;
    if (typeof result === 'object') throw this.redis.failureOf(result);
    if (result === 'done') this.named.learnFromCommit(commit);
    return result;
  }

  confirm(app: string): Promise<void> {
    return this.replicas.catchUp(rootOf(this.prefix, app));
  }

  beat(keys: DueKeys, gapMs?: number): Promise<void> {
    return this.redis.script(
      'beat',
      [keys.heartbeat, keys.outages, this.holdOf(keys), rootOf(this.prefix, keys.app) + OWN_KEYS.replica],
      [longestGapMs(this.clock, gapMs), OUTAGES_KEPT, this.clock.shiftMs],
    );
  }

  async claim(keys: DueKeys, count: number, claimMs: number, gapMs?: number): ReturnType<Driver['claim']> {
    const [members, spans, next] = await this.redis.script<[string[], string[], string?]>(
      'claim',
      [keys.due, keys.heartbeat, keys.outages, this.holdOf(keys)],
      [count, claimMs, longestGapMs(this.clock, gapMs), this.clock.shiftMs],
    );
    return { members, outages: spans.map(parseOutage), nextInMs: Number(next ?? Infinity) };
  }

  subscribe(listener: ChangeListener): { close(): void } {
    return new Subscription(this.address, changesChannel(this.prefix), listener);
  }

  /** With a script too, since a Redis that answers but runs none is of no use. */
  async ping(): Promise<void> {
    await Promise.all([this.redis.ping(), this.read(NO_APP, []), this.replicas.check()]).catch((error: unknown) =>
      Promise.reject(storeUnavailable(error)),
    );
  }

  /** The whole batch is read again after a wrong guess, so that it still sees one instant. */
  private async readReplies(app: string, reads: readonly Read[]): Promise<unknown[]> {
    for (let guesses = 1; ; guesses++) {
      const { keys, json } = encodeReads(reads, this.named.guess(reads));
      // Even the time is asked of the app's own shard.
      if (keys.length === 0) keys.push(rootOf(this.prefix, app) + OWN_KEYS.held);
      const [seconds, microseconds, ...replies] = await this.redis.script<unknown[]>('read', keys, [json]);
      const isWhole = this.named.learnFromReplies(reads, replies);
      if (isWhole) return [seconds, microseconds, ...replies];
      if (guesses === MOST_GUESSES) throw storeUnavailable();
    }
  }

  private send(commits: Commit[]): Promise<(CommitResult | Error)[]> {
    const [{ app, isRemoval }] = commits as [Commit];
    const root = rootOf(this.prefix, app);
    const { keys, args } = encodeCommits(commits, changesChannel(this.prefix), root, this.clock.shiftMs);
    return this.replicas.after(root, async () => {
      const script = isRemoval ? 'commitRemoval' : 'commit';
      const [hasReplica, ...results] = await this.redis.script<[0 | 1, ...(CommitResult | Error)[]]>(
        script,
        keys,
        args,
      );
      return [results, results.includes('done') ? hasReplica : null];
    });
  }

  private holdOf({ app }: DueKeys): string {
    return rootOf(this.prefix, app) + OWN_KEYS.held;
  }
}
