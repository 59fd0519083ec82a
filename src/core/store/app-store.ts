import { Refusal } from '../../games/refusal.js';
import { Batches } from './batches.js';
import type { StoreClock } from './clock.js';
import type { Driver, Order, PageStart, RankingPage, Read, Reads, Scored } from './drivers/driver.js';
import type { Keys } from './keys.js';
import { Pace } from './pace.js';
import { Turns } from './turns.js';

export interface StoreLimits {
  retentionMs: number;
  receiptMs: number;
  roomIdleMs: number;
  feedLength: number;
  /** How long the instance that saved a move has to reply to it, before any other may. */
  replyMs: number;
}

/** The reads that the store, a call's cache and a transaction all offer. */
export interface Reader {
  readonly keys: Keys;
  get(key: string): Promise<string | null>;
  hget(key: string, field: string): Promise<string | null>;
  getRecord(key: string): Promise<string | null>;
}

const MAX_BATCH = 500;

/** One app's part of the store. The reads of one turn of the event loop share a round trip, and see one instant. */
export class AppStore implements Reader {
  readonly turns = new Turns();
  readonly pace = new Pace();
  private readonly batches = new Batches(MAX_BATCH, (reads: Read[]) => this.driver.read(this.keys.app, reads));

  constructor(
    readonly driver: Driver,
    readonly keys: Keys,
    readonly limits: StoreLimits,
  ) {}

  /** Reads that were made under the same value of this saw the same instant. */
  get instant(): object | undefined {
    return this.batches.current();
  }

  async clock(): Promise<StoreClock> {
    return (await this.batches.open().answer).clock;
  }

  async now(): Promise<number> {
    return (await this.clock()).now();
  }

  get(key: string): Promise<string | null> {
    return this.read('get', key);
  }

  async hget(key: string, field: string): Promise<string | null> {
    return (await this.read('hmget', key, field))[0] ?? null;
  }

  async hmget(key: string, fields: readonly string[]): Promise<(string | null)[]> {
    return fields.length === 0 ? [] : this.read('hmget', key, ...fields);
  }

  hgetall(key: string): Promise<Map<string, string>> {
    return this.read('hgetall', key);
  }

  async getRecord(key: string): Promise<string | null> {
    return (await this.read('record', key))?.text ?? null;
  }

  exists(key: string): Promise<boolean> {
    return this.read('exists', key);
  }

  zcard(key: string): Promise<number> {
    return this.zcount(key, -Infinity, Infinity);
  }

  zscore(key: string, member: string): Promise<number | null> {
    return this.read('zscore', key, member);
  }

  /** Both bounds are inclusive. */
  zcount(key: string, min: number, max: number): Promise<number> {
    return this.read('zcount', key, min, max);
  }

  zrangeByScore(key: string, range: { min?: number; max?: number; order?: Order; count: number }): Promise<Scored[]> {
    const { min = -Infinity, max = Infinity, order = 'ascending', count } = range;
    return this.read('zrangeByScore', key, min, max, order, count);
  }

  /** Ascending, from just past a place that need hold no member. */
  zrangeAfter(key: string, { score, member }: Scored, count: number): Promise<Scored[]> {
    return this.read('zrangeAfter', key, score, member, count);
  }

  /** For a set whose scores are all 0. */
  zrangeByLex(key: string, range: { after?: string; order?: Order; count: number }): Promise<string[]> {
    return this.read('zrangeByLex', key, range.after ?? '', range.order ?? 'ascending', range.count);
  }

  /** A page of what `Transaction.rank` wrote, lowest score first, in logarithmic time wherever it starts. */
  ranking(key: string, stamps: string, start: PageStart, count: number): Promise<RankingPage> {
    return this.read('ranking', key, stamps, this.keys.names, count, ...start);
  }

  async newestEventNumber(): Promise<number> {
    return Number(await this.get(this.keys.feedCounter));
  }

  /** With no `after`, from the oldest that is kept. Refuses a reader who has missed events, or has seen lost ones. */
  async events(after: number | undefined, count: number): Promise<{ number: number; text: string }[]> {
    const { newest, events } = await this.read('feed', this.keys.feed, this.keys.feedCounter, after ?? 0, count);
    if (after === undefined || after === (events[0]?.previous ?? newest)) return events;
    throw new Refusal('cursor-expired', 'The feed no longer reaches that cursor. Read your games, then use after=now.');
  }

  async read<Name extends keyof Reads>(
    name: Name,
    key: string,
    ...args: Parameters<Reads[Name]>
  ): Promise<ReturnType<Reads[Name]>> {
    const { items, answer } = this.batches.open();
    const index = items.push([name, key, ...args] as Read) - 1;
    const result = (await answer).results[index];
    if (result instanceof Error) throw result;
    return result as ReturnType<Reads[Name]>;
  }
}
