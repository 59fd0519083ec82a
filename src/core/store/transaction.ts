import type { AppStore, Reader } from './app-store.js';
import type { StoreClock } from './clock.js';
import { type Guard, type RankMode, RECORD_FIELDS, type StoredRecord, type Write } from './drivers/driver.js';
import type { Keys } from './keys.js';
import { OwnWrites } from './own-writes.js';
import type { Cell, ReadCache } from './read-cache.js';

/** Nothing was written. `over` names what somebody else had changed, if that was why. */
export interface Conflict {
  over: string | null;
}

const idOf = ({ key, field = '' }: Cell): string => `${key.length} ${key} ${field}`;

const REMOVALS = new Set<Write[0]>(['del', 'hdel', 'zrem', 'zremBelow', 'unrank']);

/**
 * One atomic change. What it reads with `get`, `hget` and `getRecord` must be unchanged when it commits, and includes its
 * own writes. Reads through `store` have neither property.
 */
export class Transaction implements Reader {
  readonly store: AppStore;
  readonly keys: Keys;
  private readonly cells = new Map<string, Cell & { stored: string | null }>();
  private readonly records = new Map<string, { stored: StoredRecord | null; written?: StoredRecord | null }>();
  private readonly absent: string[] = [];
  private readonly writes = new OwnWrites();
  private readonly topics = new Set<string>();
  private readonly followUps: (() => void)[] = [];
  private readonly instants = new Set<unknown>();
  private readonly startedFromCache: boolean;
  private time: StoreClock | undefined;
  private isRemoval = false;

  constructor(private readonly cache: ReadCache) {
    this.store = cache.store;
    this.keys = cache.keys;
    this.startedFromCache = !cache.isEmpty;
  }

  /** Gets the store's time, in the same round trip as any reads made meanwhile. */
  async begin(): Promise<this> {
    this.time = await this.cache.clock();
    return this;
  }

  get clock(): StoreClock {
    if (!this.time) throw new Error('The time is not known until the transaction has loaded');
    return this.time;
  }

  /** The store's time in milliseconds. It runs on while the transaction does. */
  now(): number {
    return this.clock.now();
  }

  get(key: string): Promise<string | null> {
    return this.readCell({ key });
  }

  hget(key: string, field: string): Promise<string | null> {
    return this.readCell({ key, field });
  }

  async getRecord(key: string): Promise<string | null> {
    if (!this.records.has(key)) {
      const stored = await this.noteInstant(this.cache.record(key));
      if (!this.records.has(key)) this.records.set(key, { stored });
    }
    const { stored, written = stored } = this.records.get(key)!;
    return written?.text ?? null;
  }

  /** The commit goes ahead only if the key, of any kind, held nothing before it. */
  requireAbsent(key: string): void {
    this.absent.push(key);
  }

  /** A record that has not been read must be new. */
  setRecord(key: string, text: string): void {
    const stored = this.records.get(key)?.stored ?? null;
    this.records.set(key, { stored, written: { revision: String(Number(stored?.revision ?? 0) + 1), text } });
  }

  /** With no `lifeMs` it lasts for ever. */
  set(key: string, value: string, lifeMs = 0): void {
    this.writes.add(['set', key, value, lifeMs], key);
  }

  /** A key of any kind. */
  del(key: string): void {
    this.writes.add(['del', key], key);
    const record = this.records.get(key);
    if (record) record.written = null;
  }

  /** Moves a string, hash or sorted set, if there is one, over whatever `to` holds. Neither may be read afterwards. */
  rename(key: string, to: string): void {
    this.writes.add(['rename', key, to], key, to);
  }

  /** Of a string, hash or sorted set that exists by then. */
  expireAt(key: string, at: number): void {
    this.writes.add(['expireAt', key, at]);
  }

  hset(key: string, field: string, value: string, when: 'always' | 'if-absent' | 'if-present' = 'always'): void {
    this.writes.add(['hset', key, field, value, when], key);
  }

  /** `unlessAnyExists` are keys, looked at after the writes that come before this one. */
  hdel(key: string, field: string, unlessAnyExists: readonly string[] = []): void {
    this.writes.add(['hdel', key, field, ...unlessAnyExists], key);
  }

  hincrby(key: string, field: string, by: number): void {
    this.writes.add(['hincrby', key, field, by], key);
  }

  zadd(key: string, member: string, score = 0): void {
    this.writes.add(['zadd', key, member, score]);
  }

  zrem(key: string, member: string): void {
    this.writes.add(['zrem', key, member]);
  }

  zremBelow(key: string, score: number): void {
    this.writes.add(['zremBelow', key, score]);
  }

  /**
   * Gives `id` a score in the sorted set `key`, and keeps `entry` under `id` in the hash `stamps`. The entry begins with
   * a stamp of `STAMP_LENGTH` characters, which orders equal scores. A sum of 0 takes the row away.
   */
  rank(key: string, stamps: string, row: { id: string; entry: string; mode: RankMode; score: number }): void {
    this.writes.add(['rank', key, stamps, row.id, row.entry, row.mode, row.score], stamps);
  }

  unrank(key: string, stamps: string, id: string): void {
    this.writes.add(['unrank', key, stamps, id], stamps);
  }

  /** Adds to the app's feed. Its readers wake only if some topic is announced. */
  appendEvent(text: string): void {
    this.writes.add(['append', this.keys.feed, this.keys.feedCounter, this.store.limits.feedLength, text]);
  }

  /** Wakes those who wait on the topic, on every instance. */
  announce(topic: string): void {
    this.topics.add(topic);
  }

  /** Runs only if this very try commits. */
  afterCommit(followUp: () => void): void {
    this.followUps.push(followUp);
  }

  /** Lets a full store take the commit though it also writes. One that only removes needs no telling. */
  markAsRemoval(): void {
    this.isRemoval = true;
  }

  /** For an answer that writes nothing: it may be wrong if what it read was never all true at once. */
  async findConflict(): Promise<Conflict | null> {
    if (!this.startedFromCache && this.instants.size < 2) return null;
    const guards = this.guards();
    const holds = await Promise.all(
      guards.map(async (guard) => {
        if (guard[0] === 'absent') return !(await this.store.exists(guard[1]));
        return (
          guard[2] === (await (guard[0] === 'get' ? this.store.get(guard[1]) : this.store.hget(guard[1], guard[3])))
        );
      }),
    );
    return holds.includes(false) ? conflictOver(guards[holds.indexOf(false)]) : null;
  }

  async commit(): Promise<Conflict | null> {
    const writes = [...this.writes.all];
    for (const [key, { written }] of this.records) {
      if (written) writes.push(['record', key, written.revision, written.text]);
    }
    const conflict = await (writes.length > 0 ? this.send(writes) : this.confirm());
    if (conflict) return conflict;
    this.updateCache();
    for (const followUp of this.followUps) followUp();
    return null;
  }

  private async send(writes: Write[]): Promise<Conflict | null> {
    const guards = this.guards();
    const result = await this.store.driver.commit({
      app: this.keys.app,
      guards,
      writes,
      topics: [...this.topics],
      sentAt: this.now(),
      isRemoval: this.isRemoval || writes.every(([name]) => REMOVALS.has(name)),
    });
    if (result === 'done') return null;
    return conflictOver(result === 'late' ? undefined : guards[result]);
  }

  /** Finding nothing to do acknowledges whoever did it. */
  private async confirm(): Promise<Conflict | null> {
    const conflict = await this.findConflict();
    if (!conflict) await this.store.driver.confirm(this.keys.app);
    return conflict;
  }

  private guards(): Guard[] {
    const guards = this.absent.map((key): Guard => ['absent', key]);
    for (const [key, { stored }] of this.records) {
      guards.push(['hget', key, stored?.revision ?? null, RECORD_FIELDS.revision]);
    }
    for (const { key, field, stored } of this.cells.values()) {
      guards.push(field === undefined ? ['get', key, stored] : ['hget', key, stored, field]);
    }
    return guards;
  }

  private updateCache(): void {
    for (const [key, { written }] of this.records) if (written !== undefined) this.cache.keepRecord(key, written);
    this.cache.forgetCellsOf((key) => this.writes.changes(key));
  }

  private async readCell(cell: Cell): Promise<string | null> {
    const written = this.writes.applyTo(cell, undefined);
    if (written !== undefined) return written;
    const id = idOf(cell);
    if (!this.cells.has(id)) {
      const stored = await this.noteInstant(this.cache.cell(cell));
      if (!this.cells.has(id)) this.cells.set(id, { ...cell, stored });
    }
    const value = this.writes.applyTo(cell, this.cells.get(id)!.stored);
    if (value === undefined) throw new Error(`${cell.key} is read after a write whose outcome only the store knows`);
    return value;
  }

  private noteInstant<T>(read: Promise<T>): Promise<T> {
    this.instants.add(this.store.instant);
    return read;
  }
}

function conflictOver(guard: Guard | undefined): Conflict {
  return { over: guard ? idOf({ key: guard[1], field: guard[3] }) : null };
}
