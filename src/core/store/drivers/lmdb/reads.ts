import { type FeedEntry, type PageStart, type Read, type Reads, RECORD_FIELDS, STAMP_LENGTH } from '../driver.js';
import type { Keyspace } from './keyspace.js';
import type { Item } from './section.js';
import type { SortedSet } from './sorted-set.js';
import { justPast, parsePlace, pastAllOf, placeOf } from './tables.js';

export function feedEntryOf({ place, value }: Item): FeedEntry {
  const gap = value.indexOf(' ');
  return { number: parsePlace(place)[0], previous: Number(value.slice(0, gap)), text: value.slice(gap + 1) };
}

/** A ranking's member for the id. */
export function memberOf(space: Keyspace, stamps: string, id: string): string | null {
  const entry = space.field(stamps, id);
  return entry && entry.slice(0, STAMP_LENGTH) + id;
}

function firstIndexOf(space: Keyspace, set: SortedSet, stamps: string, count: number, start: PageStart): number {
  if (start[0] === 'top') return 0;
  if (start[0] === 'after') return set.countBefore(justPast(placeOf(start[1], start[2])));
  const member = memberOf(space, stamps, start[1]);
  const score = member === null ? null : set.scoreOf(member);
  if (score === null) return set.head.size;
  return Math.max(0, Math.min(set.countBefore(placeOf(score, member!)) - Math.floor(count / 2), set.head.size - count));
}

const READS: {
  [Name in keyof Reads]: (space: Keyspace, key: string, ...args: Parameters<Reads[Name]>) => ReturnType<Reads[Name]>;
} = {
  get: (space, key) => space.string(key),
  exists: (space, key) => space.exists(key),
  hmget: (space, key, ...fields) => fields.map((field) => space.field(key, field)),
  hgetall: (space, key) =>
    new Map(
      space
        .itemsOf(key, 'hash')
        ?.range()
        .map(({ place, value }) => [place.toString(), value]),
    ),

  record(space, key) {
    const fields = space.itemsOf(key, 'hash');
    const [revision, text] = [RECORD_FIELDS.revision, RECORD_FIELDS.text].map((field) =>
      fields?.get(Buffer.from(field)),
    );
    return revision && typeof text === 'string' ? { revision, text } : null;
  },

  recordNamedBy(space, key, prefix) {
    const name = space.string(key);
    return name === null ? null : { name, record: READS.record(space, prefix + name) };
  },

  recordsListedIn: (space, key, prefix, skip, count) =>
    READS.zrangeByLex(space, key, '', 'descending', count)
      .map((member) => member.slice(skip))
      .map((name) => ({ name, record: READS.record(space, prefix + name) })),

  zscore: (space, key, member) => space.sortedSet(key)?.scoreOf(member) ?? null,

  zcount(space, key, min, max) {
    const set = space.sortedSet(key);
    return set && min <= max ? set.countBefore(pastAllOf(max)) - set.countBefore(placeOf(min)) : 0;
  },

  zrangeByScore: (space, key, min, max, order, count) =>
    space.sortedSet(key)?.range({ from: placeOf(min), to: pastAllOf(max), count, reverse: order === 'descending' }) ??
    [],

  zrangeAfter: (space, key, score, member, count) =>
    space.sortedSet(key)?.range({ from: justPast(placeOf(score, member)), count }) ?? [],

  zrangeByLex(space, key, after, order, count) {
    const reverse = order === 'descending';
    const bound = after === '' ? {} : reverse ? { to: placeOf(0, after) } : { from: justPast(placeOf(0, after)) };
    return (space.sortedSet(key)?.range({ ...bound, count, reverse }) ?? []).map(({ member }) => member);
  },

  ranking(space, key, stamps, names, count, ...start) {
    const set = space.sortedSet(key);
    if (!set) return { total: 0, firstIndex: 0, ahead: 0, rows: [] };
    const firstIndex = firstIndexOf(space, set, stamps, count, start as PageStart);
    const rows = set
      .rangeFromIndex(firstIndex, count)
      .map((row) => ({ ...row, name: space.field(names, row.member.slice(STAMP_LENGTH)) }));
    const ahead = rows[0] ? set.countBefore(placeOf(rows[0].score)) : firstIndex;
    return { total: set.head.size, firstIndex, ahead, rows };
  },

  feed: (space, key, counter, after, count) => ({
    newest: Number(space.string(counter)),
    events: (space.itemsOf(key, 'stream')?.range({ from: pastAllOf(after), count }) ?? []).map(feedEntryOf),
  }),
};

export function resultOf(space: Keyspace, [name, ...args]: Read): unknown {
  try {
    return (READS[name] as (space: Keyspace, ...args: unknown[]) => unknown)(space, ...args);
  } catch (error) {
    return error;
  }
}
