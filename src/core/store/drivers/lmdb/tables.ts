import { type Database, open, type RootDatabase } from 'lmdb';

/** What is kept under a key's name. A collection's items lie apart, under its `id`, so that renaming it is one write. */
export type Head = { expiresAt?: number } & (
  { kind: 'string'; value: string } | { kind: 'list'; values: string[] } | Collection
);

export interface Collection {
  kind: 'hash' | 'zset' | 'stream';
  id: number;
  size: number;
  /** How many levels of counts a sorted set has. */
  height: number;
}

export interface Tables {
  root: RootDatabase;
  heads: Database<Head, Buffer>;
  /** By a collection's id, a section of it, and the item's place in that. */
  items: Database<string, Buffer>;
  /** By time and then name. */
  expiries: Database<string, Buffer>;
  /** The ids of deleted collections whose items are still to be removed, and under 0 the last id given out. */
  ids: Database<string, Buffer>;
}

/** LMDB's limit, less the longest prefix that goes before a name. */
export const MAX_NAME_BYTES = 1950;

export const TABLE_NAMES = ['heads', 'items', 'expiries', 'ids'];

const ID_BYTES = 6;
export const SECTION_BYTES = ID_BYTES + 1;
export const NOTHING: Buffer = Buffer.alloc(0);

export function openTables(path: string, readOnly: boolean): Tables {
  const root = open({
    path,
    readOnly,
    // The map is only address space. One that has to grow keeps its old mappings, and counts their pages twice.
    mapSize: process.arch.endsWith('64') ? 2 ** 33 : undefined,
    // With it, a commit that fails rejects a promise that nobody holds, which ends the process.
    eventTurnBatching: false,
    // A commit is flushed before it is acknowledged or can be read.
    overlappingSync: false,
  });
  const table = (name: string): Tables['items'] => root.openDB({ name, keyEncoding: 'binary', encoding: 'string' });
  return {
    root,
    heads: root.openDB({ name: 'heads', keyEncoding: 'binary', encoding: 'json' }),
    items: table('items'),
    expiries: table('expiries'),
    ids: table('ids'),
  };
}

export function itemKey(id: number, section: number, place: Buffer = NOTHING): Buffer {
  const key = Buffer.allocUnsafe(SECTION_BYTES + place.length);
  key.writeUIntBE(id, 0, ID_BYTES);
  key[ID_BYTES] = section;
  place.copy(key, SECTION_BYTES);
  return key;
}

export const idIn = (key: Buffer): number => key.readUIntBE(0, ID_BYTES);

const NUMBER_BYTES = 8;

/** Bytes that sort as the number does, and then as the text does. */
export function placeOf(number: number, text = ''): Buffer {
  const place = Buffer.allocUnsafe(NUMBER_BYTES + Buffer.byteLength(text));
  place.writeDoubleBE(number + 0);
  if (number < 0) for (let at = 0; at < NUMBER_BYTES; at++) place[at]! ^= 0xff;
  else place[0]! ^= 0x80;
  place.write(text, NUMBER_BYTES);
  // A cursor from outside may be longer than any key.
  return place.subarray(0, NUMBER_BYTES + MAX_NAME_BYTES);
}

export function parsePlace(place: Buffer): [number, string] {
  const bytes = Buffer.from(place.subarray(0, NUMBER_BYTES));
  if (bytes[0]! & 0x80) bytes[0]! ^= 0x80;
  else for (let at = 0; at < NUMBER_BYTES; at++) bytes[at]! ^= 0xff;
  return [bytes.readDoubleBE(), place.toString('utf8', NUMBER_BYTES)];
}

/** The first place after this one. */
export const justPast = (place: Buffer): Buffer => Buffer.concat([place, Buffer.of(0)]);

/** The first place after all that begin with the number. No byte of UTF-8 is 0xff. */
export const pastAllOf = (number: number): Buffer => Buffer.concat([placeOf(number), Buffer.of(0xff)]);
