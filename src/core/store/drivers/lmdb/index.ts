import { statfsSync } from 'node:fs';
import type { Logger } from 'pino';
import { StoreClock, SYSTEM_CLOCK, type Clock } from '../../clock.js';
import {
  longestGapMs,
  OUTAGE_MS,
  OUTAGES_KEPT,
  parseOutage,
  storeUnavailable,
  type Bulk,
  type ChangeListener,
  type Commit,
  type CommitResult,
  type Driver,
  type DueKeys,
  type Entry,
  type Read,
} from '../driver.js';
import { throttledWarning } from '../warning.js';
import { entriesOf, restore } from './entries.js';
import { Keyspace } from './keyspace.js';
import { resultOf } from './reads.js';
import { openTables, pastAllOf, type Tables } from './tables.js';
import { append, apply, holds } from './writes.js';

/** Left free on the disk, since even a removal needs a few new pages. */
const RESERVE_BYTES = 1 << 20;
const SWEEP_MS = 1000;
const SWEPT_AT_ONCE = 200;
/** The wall clock has whole milliseconds, so it is followed only when it is further off than this. */
const MAX_DRIFT_MS = 5;

/** The embedded store: one LMDB file, which one service uses at a time. */
export class LmdbDriver implements Driver, Bulk {
  readonly bulk: Bulk = this;
  private readonly tables: Tables;
  private readonly listeners = new Set<ChangeListener>();
  private readonly warn: (error: Error) => void;
  /** Apps whose feed has leapt since the file was opened. It may be a restored copy. */
  private readonly leapt = new Set<string>();
  private readonly sweeper: NodeJS.Timeout | undefined;
  private timeOrigin = performance.timeOrigin;
  private failedAt = -Infinity;
  private isClosed = false;

  /** `unlock` is called when it has closed. Without one it only reads, and may do so beside a running service. */
  constructor(
    private readonly path: string,
    log: Logger,
    private readonly unlock?: () => void,
    private readonly clock: Clock = SYSTEM_CLOCK,
  ) {
    this.tables = openTables(path, !unlock);
    this.warn = throttledWarning(log, 'The data folder cannot be written to');
    if (unlock) this.sweeper = setTimeout(() => void this.sweep(), SWEEP_MS).unref();
  }

  async read(_app: string, reads: readonly Read[]): ReturnType<Driver['read']> {
    const space = this.keyspace();
    return { clock: new StoreClock(this.time()), results: reads.map((read) => resultOf(space, read)) };
  }

  async commit({ app, guards, writes, topics, isRemoval }: Commit): Promise<CommitResult> {
    if (!isRemoval) this.requireRoom();
    let hasAppended = false;
    const result = await this.write((space): CommitResult => {
      const failed = guards.findIndex((guard) => !holds(space, guard));
      if (failed >= 0) return failed;
      for (const write of writes) {
        if (write[0] === 'append') append(space, write, !this.leapt.has(app) && !hasAppended);
        else apply(space, write);
        hasAppended ||= write[0] === 'append';
      }
      return 'done';
    });
    if (result !== 'done') return result;
    if (hasAppended) this.leapt.add(app);
    for (const listener of this.listeners) for (const topic of topics) listener.changed(app, topic);
    return result;
  }

  /** Nothing can be read before it is flushed. */
  async confirm(): Promise<void> {}

  async beat({ heartbeat, outages }: DueKeys, gapMs?: number): Promise<void> {
    await this.ping();
    await this.write((space) => {
      const values = outagesOf(space, { heartbeat, outages }, longestGapMs(this.clock, gapMs));
      if (isOutage(space, heartbeat, longestGapMs(this.clock, gapMs)))
        space.put(outages, { kind: 'list', values: values.slice(-OUTAGES_KEPT) });
      space.put(heartbeat, { kind: 'string', value: String(space.now) });
    });
  }

  async claim(keys: DueKeys, count: number, claimMs: number, gapMs?: number): ReturnType<Driver['claim']> {
    const answer = (space: Keyspace, members: string[]): Awaited<ReturnType<Driver['claim']>> => ({
      members,
      outages: outagesOf(space, keys, longestGapMs(this.clock, gapMs)).map(parseOutage),
      nextInMs: (space.sortedSet(keys.due)?.range({ count: 1 })[0]?.score ?? Infinity) - space.now,
    });
    const dueIn = (space: Keyspace): string[] =>
      (space.sortedSet(keys.due)?.range({ to: pastAllOf(space.now), count }) ?? []).map(({ member }) => member);
    const present = this.keyspace();
    if (dueIn(present).length === 0) return answer(present, []);
    return this.write((space) => {
      const members = dueIn(space);
      space.changeSortedSet(keys.due, (due) => members.forEach((member) => due.add(member, space.now + claimMs)));
      return answer(space, members);
    });
  }

  subscribe(listener: ChangeListener): { close(): void } {
    this.listeners.add(listener);
    return { close: () => void this.listeners.delete(listener) };
  }

  /** After a commit has failed, for long enough to make an outage: a heartbeat needs no new page, but a move may. */
  async ping(): Promise<void> {
    this.requireRoom();
    if (performance.now() - this.failedAt < OUTAGE_MS) throw storeUnavailable();
  }

  async *keys(prefix: string): AsyncGenerator<string> {
    for (const { key } of entriesOf(this.tables, prefix, this.time())) yield key;
  }

  async *entries(prefix: string): AsyncGenerator<Entry> {
    yield* entriesOf(this.tables, prefix, this.time());
  }

  async restore(entries: readonly Entry[]): Promise<void> {
    this.requireRoom();
    await this.write((space) => entries.forEach((entry) => restore(space, entry)));
  }

  remove(keys: readonly string[]): Promise<void> {
    return this.write((space) => keys.forEach((key) => space.delete(key)));
  }

  /** The folder's lock keeps every service out already. */
  async hold(): Promise<void> {}

  async letGo(): Promise<void> {}

  async close(): Promise<void> {
    if (this.isClosed) return;
    this.isClosed = true;
    clearTimeout(this.sweeper);
    // lmdb waits for the last commit's flush, which never comes if that commit failed. An empty one cannot fail.
    if (this.unlock) await this.tables.root.transaction(() => undefined).catch(() => undefined);
    await this.tables.root.close();
    this.unlock?.();
  }

  private time(): number {
    const elapsed = performance.now();
    if (Math.abs(this.timeOrigin + elapsed - Date.now()) > MAX_DRIFT_MS) this.timeOrigin = Date.now() - elapsed;
    return this.timeOrigin + elapsed + this.clock.shiftMs;
  }

  private keyspace(): Keyspace {
    if (this.isClosed) throw storeUnavailable();
    return new Keyspace(this.tables, Math.floor(this.time()));
  }

  private requireRoom(): void {
    const { bavail, bsize, blocks } = statfsSync(this.path);
    // Some network file systems report no size at all.
    if (blocks === 0 || bavail * bsize >= RESERVE_BYTES) return;
    const error = new Error('The disk is full');
    this.warn(error);
    throw storeUnavailable(error);
  }

  /** Whole or not at all. Writes that come together share one commit and its flush, which another thread makes. */
  private async write<T>(change: (space: Keyspace) => T): Promise<T> {
    if (this.isClosed) throw storeUnavailable();
    try {
      return await this.tables.root.childTransaction(() => change(new Keyspace(this.tables, Math.floor(this.time()))));
    } catch (error) {
      const { commitError } = error as { commitError?: Promise<never> };
      if (!commitError) throw error;
      this.failedAt = performance.now();
      commitError.catch(this.warn);
      throw storeUnavailable(error);
    }
  }

  private async sweep(): Promise<void> {
    try {
      // An export that was killed would otherwise keep every page from being used again.
      this.tables.root.readerCheck();
      while (this.keyspace().needsSweeping()) await this.write((space) => space.sweep(SWEPT_AT_ONCE));
    } catch (error) {
      if (!this.isClosed) this.warn(error as Error);
    }
    if (!this.isClosed) this.sweeper!.refresh();
  }
}

function isOutage(space: Keyspace, heartbeat: string, gapMs: number): boolean {
  return space.now - Number(space.string(heartbeat) ?? space.now) > gapMs;
}

/** With the one that goes on, if there is one. */
function outagesOf(
  space: Keyspace,
  { heartbeat, outages }: Pick<DueKeys, 'heartbeat' | 'outages'>,
  gapMs: number,
): string[] {
  const known = space.find(outages, 'list')?.values ?? [];
  return isOutage(space, heartbeat, gapMs) ? [...known, `${space.string(heartbeat)} ${space.now}`] : known;
}
