import { Section } from './section.js';
import { SortedSet } from './sorted-set.js';
import {
  type Collection,
  type Head,
  idIn,
  itemKey,
  MAX_NAME_BYTES,
  parsePlace,
  placeOf,
  type Tables,
} from './tables.js';

type HeadOf<Kind> = Head & (Kind extends Collection['kind'] ? Collection : { kind: Kind });

const LAST_ID = itemKey(0, 0);
/** A larger collection's items are left for `sweep`, so that deleting it is quick. */
const REMOVED_AT_ONCE = 32;

/** Named keys of several kinds, with expiry, as they stand at one time. Writes must be made inside a transaction. */
export class Keyspace {
  constructor(
    private readonly tables: Tables,
    readonly now: number,
  ) {}

  exists(key: string): boolean {
    return this.live(key) !== undefined;
  }

  find<Kind extends Head['kind']>(key: string, kind: Kind): HeadOf<Kind> | undefined {
    const head = this.live(key);
    if (head && head.kind !== kind) throw new Error(`WRONGTYPE ${key} holds a ${head.kind}, not a ${kind}`);
    return head as HeadOf<Kind> | undefined;
  }

  string(key: string): string | null {
    return this.find(key, 'string')?.value ?? null;
  }

  /** A hash's fields or a stream's events. */
  itemsOf(key: string, kind: 'hash' | 'stream'): Section | undefined {
    const head = this.find(key, kind);
    return head && new Section(this.tables.items, head.id, 0);
  }

  field(key: string, field: string): string | null {
    return this.itemsOf(key, 'hash')?.get(Buffer.from(field)) ?? null;
  }

  sortedSet(key: string): SortedSet | undefined {
    const head = this.find(key, 'zset');
    return head && new SortedSet(this.tables.items, head);
  }

  /** In place of whatever the key held. */
  put(key: string, head: Head): void {
    this.delete(key);
    this.link(key, head);
  }

  delete(key: string): void {
    const head = this.unlink(key);
    if (!head || !('id' in head)) return;
    if (head.size > REMOVED_AT_ONCE || !this.removeItems(head.id, 4 * REMOVED_AT_ONCE)) {
      this.tables.ids.putSync(itemKey(head.id, 0), '');
    }
  }

  rename(key: string, to: string): void {
    if (this.exists(key)) this.put(to, this.unlink(key)!);
  }

  expireAt(key: string, expiresAt: number): void {
    const head = this.live(key);
    if (head && head.expiresAt !== expiresAt) this.link(key, { ...this.unlink(key)!, expiresAt });
  }

  /** `null` removes the field. */
  setField(key: string, field: string, value: string | null): void {
    this.changeItems(key, 'hash', (fields, head) => {
      const place = Buffer.from(field);
      head.size += Number(value !== null) - Number(fields.get(place) !== null);
      if (value === null) fields.remove(place);
      else fields.put(place, value);
    });
  }

  /** `change` keeps the head's size true. */
  changeItems(key: string, kind: 'hash' | 'stream', change: (items: Section, head: Collection) => void): void {
    this.changeCollection(key, kind, (head) => change(new Section(this.tables.items, head.id, 0), head));
  }

  changeSortedSet(key: string, change: (set: SortedSet) => void): void {
    this.changeCollection(key, 'zset', (head) => change(new SortedSet(this.tables.items, head)));
  }

  needsSweeping(): boolean {
    return this.expiredKeys(1).length > 0 || this.deletedId() !== undefined;
  }

  /** Gives back some of the space of what has expired or been deleted. */
  sweep(count: number): void {
    for (const key of this.expiredKeys(count)) this.delete(key);
    const id = this.deletedId();
    if (id !== undefined && this.removeItems(id, count)) this.tables.ids.removeSync(itemKey(id, 0));
  }

  /** As in Redis, a collection exists while it holds something. */
  private changeCollection(key: string, kind: Collection['kind'], change: (head: Collection) => void): void {
    const found = this.find(key, kind);
    const head = found ?? { kind, id: Number(this.tables.ids.get(LAST_ID) ?? 0) + 1, size: 0, height: 0 };
    const { size, height } = head;
    change(head);
    if (head.size === size && head.height === height) return;
    if (head.size === 0) return this.delete(key);
    if (found) return this.tables.heads.putSync(Buffer.from(key), head);
    this.tables.ids.putSync(LAST_ID, String(head.id));
    this.put(key, head);
  }

  private stored(key: string): Head | undefined {
    const name = Buffer.from(key);
    return name.length > MAX_NAME_BYTES ? undefined : this.tables.heads.get(name);
  }

  private live(key: string): Head | undefined {
    const head = this.stored(key);
    return (head?.expiresAt ?? Infinity) > this.now ? head : undefined;
  }

  private link(key: string, head: Head): void {
    if (Buffer.byteLength(key) > MAX_NAME_BYTES) throw new Error(`A key is longer than ${MAX_NAME_BYTES} bytes`);
    this.tables.heads.putSync(Buffer.from(key), head);
    if (head.expiresAt !== undefined) this.tables.expiries.putSync(placeOf(head.expiresAt, key), '');
  }

  private unlink(key: string): Head | undefined {
    const head = this.stored(key);
    if (head) this.tables.heads.removeSync(Buffer.from(key));
    if (head?.expiresAt !== undefined) this.tables.expiries.removeSync(placeOf(head.expiresAt, key));
    return head;
  }

  /** Whether that was all of them. */
  private removeItems(id: number, limit: number): boolean {
    const keys = [...this.tables.items.getKeys({ start: itemKey(id, 0), end: itemKey(id + 1, 0), limit })];
    for (const key of keys) this.tables.items.removeSync(key);
    return keys.length < limit;
  }

  private expiredKeys(limit: number): string[] {
    return [...this.tables.expiries.getKeys({ end: placeOf(this.now), limit })].map((place) => parsePlace(place)[1]);
  }

  private deletedId(): number | undefined {
    const [key] = this.tables.ids.getKeys({ start: itemKey(1, 0), limit: 1 });
    return key && idIn(key);
  }
}
