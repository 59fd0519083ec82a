import type { AppStore, Reader } from './app-store.js';
import type { StoreClock } from './clock.js';
import type { StoredRecord } from './drivers/driver.js';
import type { Keys } from './keys.js';

/** A string has no field. */
export interface Cell {
  key: string;
  field?: string;
}

/**
 * What one request has read or committed, so that its next transaction need not load it again. It may be out of date:
 * a transaction that relies on it finds that out when it commits.
 */
export class ReadCache implements Reader {
  readonly keys: Keys;
  private readonly cells = new Map<string, Map<string | undefined, Promise<string | null>>>();
  private readonly records = new Map<string, Promise<StoredRecord | null>>();
  private time: Promise<StoreClock> | undefined;

  constructor(readonly store: AppStore) {
    this.keys = store.keys;
  }

  get isEmpty(): boolean {
    return this.time === undefined;
  }

  clock(): Promise<StoreClock> {
    if (this.time) return this.time;
    this.time = this.store.clock();
    this.time.catch(() => this.clear());
    return this.time;
  }

  get(key: string): Promise<string | null> {
    return this.cell({ key });
  }

  hget(key: string, field: string): Promise<string | null> {
    return this.cell({ key, field });
  }

  async getRecord(key: string): Promise<string | null> {
    return (await this.record(key))?.text ?? null;
  }

  /** A string that names a record, such as a seat that names its game, and that record: in one round trip. */
  async getRecordNamedBy(key: string, prefix: string): Promise<string | null> {
    void this.clock();
    const found = await this.store.read('recordNamedBy', key, prefix);
    this.fieldsOf(key).set(undefined, Promise.resolve(found?.name ?? null));
    if (found) this.keepRecord(prefix + found.name, found.record);
    return found?.record?.text ?? null;
  }

  /** The records of a list's last members, last first, in one round trip. A member's name follows `skip` characters. */
  async getRecordsListedIn(key: string, prefix: string, skip: number, count: number): Promise<string[]> {
    void this.clock();
    const found = await this.store.read('recordsListedIn', key, prefix, skip, count);
    for (const { name, record } of found) this.keepRecord(prefix + name, record);
    return found.flatMap(({ record }) => record?.text ?? []);
  }

  cell({ key, field }: Cell): Promise<string | null> {
    return this.cached(this.fieldsOf(key), field, () =>
      field === undefined ? this.store.get(key) : this.store.hget(key, field),
    );
  }

  record(key: string): Promise<StoredRecord | null> {
    return this.cached(this.records, key, () => this.store.read('record', key));
  }

  forgetCellsOf(isChanged: (key: string) => boolean): void {
    for (const key of this.cells.keys()) if (isChanged(key)) this.cells.delete(key);
  }

  keepRecord(key: string, record: StoredRecord | null): void {
    this.records.set(key, Promise.resolve(record));
  }

  clear(): void {
    this.cells.clear();
    this.records.clear();
    this.time = undefined;
  }

  private fieldsOf(key: string): Map<string | undefined, Promise<string | null>> {
    if (!this.cells.has(key)) this.cells.set(key, new Map());
    return this.cells.get(key)!;
  }

  private cached<Id, T>(known: Map<Id, Promise<T>>, id: Id, read: () => Promise<T>): Promise<T> {
    let value = known.get(id);
    if (!value) {
      void this.clock();
      known.set(id, (value = read()));
      value.catch(() => known.delete(id));
    }
    return value;
  }
}
