import { ENTRY_ITEMS, type Entry } from '../driver.js';
import type { Keyspace } from './keyspace.js';
import { feedEntryOf } from './reads.js';
import type { Item } from './section.js';
import { type Collection, type Head, itemKey, SECTION_BYTES, type Tables } from './tables.js';
import { addFeedEntry } from './writes.js';

type Snapshot = ReturnType<Tables['root']['useReadTransaction']>;

function contentOf(kind: Collection['kind'], items: Item[]): Entry['content'] {
  if (kind === 'stream') return { kind, items: items.map(feedEntryOf) };
  return { kind, items: items.map(({ place, value }) => [place.toString(), value]) };
}

function* contentsOf({ items }: Tables, head: Head, transaction: Snapshot): Generator<Entry['content']> {
  if (head.kind === 'string') return yield { kind: 'string', value: head.value };
  if (head.kind === 'list') return yield { kind: 'list', items: head.values };
  let part: Item[] = [];
  for (const { key, value } of items.getRange({ start: itemKey(head.id, 0), end: itemKey(head.id, 1), transaction })) {
    if (part.push({ place: key.subarray(SECTION_BYTES), value }) < ENTRY_ITEMS) continue;
    yield contentOf(head.kind, part);
    part = [];
  }
  if (part.length > 0) yield contentOf(head.kind, part);
}

/** From one snapshot, whatever is written meanwhile. */
export function* entriesOf(tables: Tables, prefix: string, now: number): Generator<Entry> {
  const transaction = tables.root.useReadTransaction();
  const start = Buffer.from(prefix);
  try {
    const heads = tables.heads.getRange({ start, end: Buffer.concat([start, Buffer.of(0xff)]), transaction });
    for (const { key, value: head } of heads) {
      if ((head.expiresAt ?? Infinity) <= now) continue;
      for (const content of contentsOf(tables, head, transaction)) {
        yield { key: key.toString(), expiresAt: head.expiresAt, content };
      }
    }
  } finally {
    transaction.done();
  }
}

export function restore(space: Keyspace, { key, expiresAt, content }: Entry): void {
  if (content.kind === 'string') space.put(key, { kind: 'string', value: content.value });
  if (content.kind === 'list') space.put(key, { kind: 'list', values: content.items });
  if (content.kind === 'stream') for (const event of content.items) addFeedEntry(space, key, event);
  if (content.kind === 'hash') for (const [field, value] of content.items) space.setField(key, field, value);
  if (content.kind === 'zset') {
    space.changeSortedSet(key, (set) => content.items.forEach(([member, score]) => set.add(member, Number(score))));
  }
  if (expiresAt !== undefined) space.expireAt(key, expiresAt);
}
