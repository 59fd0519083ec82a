import type { Commit, FeedEntry, Read, Reads, Scored, StoredRecord, Write } from '../driver.js';

/** Keys that only this driver has, after an app's root. They hold no data, and are not exported. */
export const OWN_KEYS = { held: 'held', epoch: 'feed-epoch', confirmed: 'confirmed' };

type KeyType = 'string' | 'hash' | 'zset' | 'stream' | 'any';

/** Numbers go to Lua as strings, which it cannot round. */
function textOf(argument: string | number): string {
  if (typeof argument === 'string') return argument;
  return Number.isFinite(argument) ? String(argument) : argument > 0 ? '+inf' : '-inf';
}

export const scoreOf = (text: string): number => Number(text.replace('inf', 'Infinity'));

export function encodeReads(reads: readonly Read[]): { keys: string[]; json: string } {
  const keys = new Set<string>();
  for (const read of reads) {
    keys.add(read[1]);
    if (read[0] === 'ranking') keys.add(read[2]).add(read[3]);
    if (read[0] === 'feed') keys.add(read[2]);
  }
  return { keys: [...keys], json: JSON.stringify(reads.map((read) => read.map(textOf))) };
}

type RecordReply = [revision: string | null, text: string | null];
type NamedReply = [name: string, record: RecordReply];
type FeedReply = [newest: string | null, entries: [id: string, fields: string[]][]];

export function pairsOf(flat: readonly string[]): [string, string][] {
  return Array.from({ length: flat.length / 2 }, (_, index) => [flat[2 * index]!, flat[2 * index + 1]!]);
}

const scoredOf = (flat: string[]): Scored[] =>
  pairsOf(flat).map(([member, score]) => ({ member, score: scoreOf(score) }));

const recordOf = ([revision, text]: RecordReply): StoredRecord | null =>
  revision === null || text === null ? null : { revision, text };

const namedOf = ([name, record]: NamedReply): { name: string; record: StoredRecord | null } => ({
  name,
  record: recordOf(record),
});

/** For the replies that are not yet their read's result. */
const DECODERS: { [Name in keyof Reads]?: (reply: never) => ReturnType<Reads[Name]> } = {
  hgetall: (flat: string[]) => new Map(pairsOf(flat)),
  exists: (count: number) => count > 0,
  record: recordOf,
  recordNamedBy: (reply: NamedReply | null) => reply && namedOf(reply),
  recordsListedIn: (replies: NamedReply[]) => replies.map(namedOf),
  zscore: (score: string | null) => (score === null ? null : scoreOf(score)),
  zrangeByScore: scoredOf,
  zrangeAfter: scoredOf,
  ranking: ([total, firstIndex, ahead, rows, names]: [number, number, number, string[], (string | null)[]]) => ({
    ...{ total, firstIndex, ahead },
    rows: scoredOf(rows).map((row, index) => ({ ...row, name: names[index] ?? null })),
  }),
  feed: ([newest, entries]: FeedReply) => ({ newest: Number(newest), events: entries.map(eventOf) }),
};

export function eventOf([id, [, text, , previous]]: FeedReply[1][number]): FeedEntry {
  const number = parseInt(id);
  return { number, previous: previous === undefined ? number - 1 : Number(previous), text: text! };
}

export function decodeResult([name]: Read, reply: unknown): unknown {
  const decode = DECODERS[name];
  return decode && !(reply instanceof Error) ? decode(reply as never) : reply;
}

/** The type of each key that a write begins with. */
const KEY_TYPES: Record<Write[0], KeyType[]> = {
  set: ['string'],
  del: ['any'],
  rename: ['any', 'any'],
  expireAt: ['any'],
  hset: ['hash'],
  hdel: ['hash'],
  hincrby: ['hash'],
  record: ['hash'],
  zadd: ['zset'],
  zrem: ['zset'],
  zremBelow: ['zset'],
  rank: ['zset', 'hash'],
  unrank: ['zset', 'hash'],
  append: ['stream', 'string'],
};

/** The keys of lua/commit.lua, and its arguments after the deadline. */
export function encodeCommit(
  { app, guards, writes, topics }: Commit,
  channel: string,
  root: string,
): { keys: string[]; args: string[] } {
  const types = new Map<string, KeyType>([
    [root + OWN_KEYS.held, 'any'],
    [root + OWN_KEYS.epoch, 'any'],
  ]);
  const declare = (key: string, type: KeyType): void => {
    if (type !== 'any' || !types.has(key)) types.set(key, type);
  };
  const texts: string[] = [];
  const encoded = writes.map((write) => {
    KEY_TYPES[write[0]].forEach((type, index) => declare(write[index + 1] as string, type));
    if (write[0] === 'hdel') for (const key of write.slice(3)) declare(key, 'any');
    return write[0] === 'record' ? [...write.slice(0, 3), String(texts.push(write[3]) + 2)] : write.map(textOf);
  });
  for (const [, key] of guards) declare(key, 'any');
  const messages = topics.map((topic) => `${app} ${topic}`);
  const plan = { types: [...types.values()], guards, writes: encoded, channel, messages };
  return { keys: [...types.keys()], args: [JSON.stringify(plan), ...texts] };
}
