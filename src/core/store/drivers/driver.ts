import { Refusal } from '../../../games/refusal.js';
import type { Clock, StoreClock } from '../clock.js';

/** A large value with a count of its writes, by which a commit can check it without sending it back. */
export interface StoredRecord {
  revision: string;
  text: string;
}

export interface Scored {
  member: string;
  score: number;
}

export type PageStart = ['top'] | ['around', id: string] | ['after', score: number, member: string];

export interface RankingPage {
  total: number;
  firstIndex: number;
  /** How many rows are strictly better than the page's first, which gives its shared place. */
  ahead: number;
  rows: (Scored & { name: string | null })[];
}

export interface FeedEntry {
  number: number;
  /** The number of the event before, which shows whether a reader has missed any, or has seen some that were lost. */
  previous: number;
  text: string;
}

/**
 * Events are numbered one by one, until a driver cannot rule out that it has lost some. Then the numbers leap to the
 * time in milliseconds times this, which is past any that was ever given out.
 */
export const EVENTS_PER_MS = 100;

/** Each read's arguments, which follow its key, and its result. Bounds on scores are inclusive. */
export interface Reads {
  get(): string | null;
  hmget(...fields: string[]): (string | null)[];
  hgetall(): Map<string, string>;
  exists(): boolean;
  record(): StoredRecord | null;
  /** The record whose key is `prefix` and then this string's value. */
  recordNamedBy(prefix: string): { name: string; record: StoredRecord | null } | null;
  /** The records named by a sorted set's last members, last first. A member's name begins after `skip` characters. */
  recordsListedIn(prefix: string, skip: number, count: number): { name: string; record: StoredRecord | null }[];
  zscore(member: string): number | null;
  zcount(min: number, max: number): number;
  zrangeByScore(min: number, max: number, order: Order, count: number): Scored[];
  /** From just past a place that need hold no member. */
  zrangeAfter(score: number, member: string, count: number): Scored[];
  /** For a set whose scores are all 0. It starts just past `after`, or with '' at the end. */
  zrangeByLex(after: string, order: Order, count: number): string[];
  ranking(stamps: string, names: string, count: number, ...start: PageStart): RankingPage;
  feed(counter: string, after: number, count: number): { newest: number; events: FeedEntry[] };
}

export type Order = 'ascending' | 'descending';
export type Read = { [Name in keyof Reads]: [Name, key: string, ...Parameters<Reads[Name]>] }[keyof Reads];

/** What must still be so for a commit to go ahead. */
export type Guard =
  | ['get', key: string, expected: string | null]
  | ['hget', key: string, expected: string | null, field: string]
  | ['absent', key: string];

/** What a new score does to one that is held. */
export type RankMode = 'add' | 'lowest' | 'replace';

/** A member of a ranking is a stamp of this length and then an id, so that of two equal scores the earlier is first. */
export const STAMP_LENGTH = 9;

/** The fields of the hash that holds a record. */
export const RECORD_FIELDS = { revision: 'revision', text: 'game' } as const;

/** Each write's arguments, which follow its key. `Transaction` says what they mean. */
export interface Writes {
  set: [value: string, lifeMs: number];
  del: [];
  rename: [to: string];
  expireAt: [at: number];
  hset: [field: string, value: string, when: 'always' | 'if-absent' | 'if-present'];
  hdel: [field: string, ...unlessAnyExists: string[]];
  hincrby: [field: string, by: number];
  record: [revision: string, text: string];
  zadd: [member: string, score: number];
  zrem: [member: string];
  zremBelow: [score: number];
  rank: [stamps: string, id: string, entry: string, mode: RankMode, score: number];
  unrank: [stamps: string, id: string];
  append: [counter: string, length: number, text: string];
}

export type Write = { [Name in keyof Writes]: [Name, key: string, ...Writes[Name]] }[keyof Writes];

export interface Commit {
  app: string;
  guards: Guard[];
  writes: Write[];
  topics: string[];
  /** The store's time when the commit was sent. */
  sentAt: number;
  /** The commit frees memory, so a full store must take it. */
  isRemoval: boolean;
}

/** Unless it is `done`, nothing was written: the store came to it too late, or the guard of that index failed. */
export type CommitResult = 'done' | 'late' | number;

/** A time in which no instance could serve the app. */
export interface Outage {
  from: number;
  to: number;
}

/** An outage is stored as its two times with a space between. */
export function parseOutage(text: string): Outage {
  const [from, to] = text.split(' ').map(Number);
  return { from: from!, to: to! };
}

export interface DueKeys {
  app: string;
  due: string;
  heartbeat: string;
  outages: string;
}

/** Several missed heartbeats by every instance. */
export const OUTAGE_MS = 1500;
export const OUTAGES_KEPT = 100;

/** The longest gap between heartbeats that is no outage. */
export const longestGapMs = (clock: Clock, gapMs = OUTAGE_MS): number =>
  clock.isSkipping ? Number.MAX_SAFE_INTEGER : gapMs;

export interface ChangeListener {
  changed(app: string, topic: string): void;
  /** Changes may have gone unheard, so whoever waits must read again. */
  mayHaveMissed(): void;
}

/** All that Parlor asks of a database. The keys of one call are one app's. A passing failure is `storeUnavailable()`. */
export interface Driver {
  readonly bulk: Bulk;
  /** At one instant. A read that fails by itself has an `Error` for its result. */
  read(app: string, reads: readonly Read[]): Promise<{ clock: StoreClock; results: unknown[] }>;
  /** Whole or not at all. */
  commit(commit: Commit): Promise<CommitResult>;
  /** Resolves when all that can be read now is as safe as an acknowledged commit. */
  confirm(app: string): Promise<void>;
  /** Notes that the app is served, and records an outage if it has not been for `gapMs`. A store that is full refuses. */
  beat(keys: DueKeys, gapMs?: number): Promise<void>;
  /** Moves members that are due `claimMs` ahead. The outages come oldest first, and include one that goes on. */
  claim(
    keys: DueKeys,
    count: number,
    claimMs: number,
    gapMs?: number,
  ): Promise<{ members: string[]; outages: Outage[]; nextInMs: number }>;
  subscribe(listener: ChangeListener): { close(): void };
  ping(): Promise<void>;
  close(): Promise<void>;
}

/** A key, or a part of a large one, in a form that any driver can take. A sorted set's items are members and scores. */
export interface Entry {
  key: string;
  expiresAt?: number;
  content:
    | { kind: 'string'; value: string }
    | { kind: 'list'; items: string[] }
    | { kind: 'hash' | 'zset'; items: [string, string][] }
    | { kind: 'stream'; items: FeedEntry[] };
}

/** About how many items an entry holds at most. */
export const ENTRY_ITEMS = 500;

/** What exporting and importing need. They know nothing of what the keys mean. */
export interface Bulk {
  /** A key may come more than once. */
  keys(prefix: string): AsyncIterable<string>;
  /** As they stood at one instant. */
  entries(prefix: string): AsyncIterable<Entry>;
  restore(entries: readonly Entry[]): Promise<void>;
  remove(keys: readonly string[]): Promise<void>;
  /** Until they are let go, even if this process dies, no service can change the apps whose keys begin with these roots. */
  hold(roots: readonly string[]): Promise<void>;
  letGo(roots: readonly string[]): Promise<void>;
}

export const storeUnavailable = (cause?: unknown): Refusal =>
  Object.assign(
    new Refusal(
      'store-unavailable',
      'The store cannot be used just now, and the change may or may not have been made. ' +
        'Retry with the same Idempotency-Key, or read the game.',
    ),
    { cause },
  );
