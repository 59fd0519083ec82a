import { type FeedEntry, type Guard, RECORD_FIELDS, STAMP_LENGTH, type Write, type Writes } from '../driver.js';
import { EVENTS_PER_MS } from '../driver.js';
import type { Keyspace } from './keyspace.js';
import { memberOf } from './reads.js';
import { placeOf } from './tables.js';

type Append = Extract<Write, { 0: 'append' }>;

/** A feed whose length has been lowered shrinks by no more than this for each new event. */
const TRIMMED_AT_ONCE = 100;

export function holds(space: Keyspace, guard: Guard): boolean {
  if (guard[0] === 'absent') return !space.exists(guard[1]);
  return guard[2] === (guard[0] === 'get' ? space.string(guard[1]) : space.field(guard[1], guard[3]));
}

export function addFeedEntry(
  space: Keyspace,
  key: string,
  { number, previous, text }: FeedEntry,
  length = Infinity,
): void {
  space.changeItems(key, 'stream', (events, head) => {
    events.put(placeOf(number), `${previous} ${text}`);
    const surplus = Math.min(Math.max(0, head.size + 1 - length), TRIMMED_AT_ONCE);
    for (const { place } of events.range({ count: surplus })) events.remove(place);
    head.size += 1 - surplus;
  });
}

/** With `leap`, under a number that cannot have been given out before. */
export function append(space: Keyspace, [, key, counter, length, text]: Append, leap: boolean): void {
  const previous = Number(space.string(counter));
  const number = Math.max(previous + 1, leap ? space.now * EVENTS_PER_MS : 0);
  space.put(counter, { kind: 'string', value: String(number) });
  addFeedEntry(space, key, { number, previous, text }, length);
}

type PlainName = Exclude<keyof Writes, 'append'>;

const WRITES: { [Name in PlainName]: (space: Keyspace, key: string, ...args: Writes[Name]) => void } = {
  set: (space, key, value, lifeMs) =>
    space.put(key, { kind: 'string', value, expiresAt: lifeMs > 0 ? space.now + lifeMs : undefined }),
  del: (space, key) => space.delete(key),
  rename: (space, key, to) => space.rename(key, to),
  expireAt: (space, key, at) => space.expireAt(key, at),
  hincrby: (space, key, field, by) => space.setField(key, field, String(Number(space.field(key, field)) + by)),
  zadd: (space, key, member, score) => space.changeSortedSet(key, (set) => set.add(member, score)),
  zrem: (space, key, member) => space.changeSortedSet(key, (set) => set.remove(member)),

  hset(space, key, field, value, when) {
    if (when === 'always' || (space.field(key, field) === null) === (when === 'if-absent'))
      space.setField(key, field, value);
  },

  hdel(space, key, field, ...unlessAnyExists) {
    if (!unlessAnyExists.some((other) => space.exists(other))) space.setField(key, field, null);
  },

  record(space, key, revision, text) {
    space.changeItems(key, 'hash', (fields, head) => {
      fields.put(Buffer.from(RECORD_FIELDS.revision), revision);
      fields.put(Buffer.from(RECORD_FIELDS.text), text);
      head.size = 2;
    });
  },

  zremBelow(space, key, score) {
    space.changeSortedSet(key, (set) => set.range({ to: placeOf(score) }).forEach(({ member }) => set.remove(member)));
  },

  rank(space, key, stamps, id, entry, mode, score) {
    const member = memberOf(space, stamps, id);
    const held = member === null ? null : (space.sortedSet(key)?.scoreOf(member) ?? null);
    if (held !== null && mode === 'lowest' && held <= score) return;
    if (held !== null && mode === 'add' && held + score === 0) return WRITES.unrank(space, key, stamps, id);
    space.changeSortedSet(key, (set) => {
      if (member !== null) set.remove(member);
      set.add(entry.slice(0, STAMP_LENGTH) + id, mode === 'add' ? (held ?? 0) + score : score);
    });
    space.setField(stamps, id, entry);
  },

  unrank(space, key, stamps, id) {
    const member = memberOf(space, stamps, id);
    if (member === null) return;
    WRITES.zrem(space, key, member);
    space.setField(stamps, id, null);
  },
};

export function apply(space: Keyspace, [name, ...args]: Exclude<Write, Append>): void {
  (WRITES[name] as (space: Keyspace, ...args: unknown[]) => void)(space, ...args);
}
