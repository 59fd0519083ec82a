import type { Commit, FeedEntry, Read, Reads, Scored, StoredRecord, Write } from '../driver.js';
import { COMMAND_TIMEOUT_MS } from './client.js';

/** Keys that only this driver has, after an app's root. They hold no data, and are not exported. */
export const OWN_KEYS = { held: 'held', epoch: 'feed-epoch', confirmed: 'confirmed', replica: 'replica' };

type KeyType = 'string' | 'hash' | 'zset' | 'stream' | 'any';

/** Numbers go to Lua as strings, which it cannot round. */
function textOf(argument: string | number): string {
  if (typeof argument === 'string') return argument;
  return Number.isFinite(argument) ? String(argument) : argument > 0 ? '+inf' : '-inf';
}

export const scoreOf = (text: string): number => Number(text.replace('inf', 'Infinity'));

export function encodeReads(reads: readonly Read[], guessed: readonly string[]): { keys: string[]; json: string } {
  const keys = new Set(guessed);
  for (const read of reads) {
    keys.add(read[1]);
    if (read[0] === 'ranking') keys.add(read[2]).add(read[3]);
    if (read[0] === 'feed') keys.add(read[2]);
  }
  return { keys: [...keys], json: JSON.stringify(reads.map((read) => read.map(textOf))) };
}

/** Empty if the batch has given that record already. */
type RecordReply = [revision: string | null, text: string | null] | [];
type NamedReply = [name: string, record: RecordReply];
type FeedReply = [newest: string | null, entries: [id: string, fields: string[]][]];

/** The keys of the records that a read by name led to, and whether any went unread because it was not declared. */
export function recordsNamedIn([name, , prefix]: Read, reply: unknown): { keys: string[]; isMissed: boolean } {
  if (!Array.isArray(reply)) return { keys: [], isMissed: false };
  const named = (name === 'recordNamedBy' ? [reply] : reply) as [string, RecordReply | 0][];
  return { keys: named.map(([each]) => `${prefix}${each}`), isMissed: named.some(([, record]) => record === 0) };
}

export function pairsOf(flat: readonly string[]): [string, string][] {
  return Array.from({ length: flat.length / 2 }, (_, index) => [flat[2 * index]!, flat[2 * index + 1]!]);
}

const scoredOf = (flat: string[]): Scored[] =>
  pairsOf(flat).map(([member, score]) => ({ member, score: scoreOf(score) }));

/** The records that a batch has given so far, by key. */
type Given = Map<string, StoredRecord | null>;

function recordOf([revision, text]: RecordReply, key: string, given: Given): StoredRecord | null {
  if (revision !== undefined) given.set(key, revision === null || text === null ? null : { revision, text: text! });
  return given.get(key) ?? null;
}

const namedOf = (
  [name, record]: NamedReply,
  [, , prefix]: Read,
  given: Given,
): { name: string; record: StoredRecord | null } => ({
  name,
  record: recordOf(record, `${prefix}${name}`, given),
});

/** For the replies that are not yet their read's result. */
const DECODERS: { [Name in keyof Reads]?: (reply: never, read: Read, given: Given) => ReturnType<Reads[Name]> } = {
  hgetall: (flat: string[]) => new Map(pairsOf(flat)),
  exists: (count: number) => count > 0,
  record: (reply: RecordReply, [, key], given) => recordOf(reply, key, given),
  recordNamedBy: (reply: NamedReply | null, read, given) => reply && namedOf(reply, read, given),
  recordsListedIn: (replies: NamedReply[], read, given) => replies.map((reply) => namedOf(reply, read, given)),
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

export function decodeResults(reads: readonly Read[], replies: unknown[]): unknown[] {
  const given: Given = new Map();
  return replies.map((reply, index) => {
    const decode = DECODERS[reads[index]![0]];
    return decode && !(reply instanceof Error) ? decode(reply as never, reads[index]!, given) : reply;
  });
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

/** Leaves time for a commit's answer to travel before the caller gives up. */
const DEADLINE_MS = COMMAND_TIMEOUT_MS - 250;

/** The keys and arguments of lua/commit.lua. */
export function encodeCommits(
  commits: readonly Commit[],
  channel: string,
  root: string,
  shiftMs: number,
): { keys: string[]; args: string[] } {
  const places = new Map<string, number>();
  const placeOf = (key: string): number => places.get(key) ?? places.set(key, places.size + 1).size;
  for (const name of [OWN_KEYS.held, OWN_KEYS.epoch, OWN_KEYS.replica]) placeOf(root + name);
  const args = [''];

  const plans = commits.map(({ app, guards, writes, topics, sentAt }) => {
    const types: (number | KeyType)[] = [];
    const encode = (write: Write): string[] => {
      KEY_TYPES[write[0]].forEach((type, index) => {
        const place = placeOf(write[index + 1] as string);
        if (type !== 'any') types.push(place, type);
      });
      if (write[0] === 'hdel') write.slice(3).forEach(placeOf);
      return write[0] === 'record' ? [write[0], write[1], write[2], String(args.push(write[3]))] : write.map(textOf);
    };
    for (const guard of guards) placeOf(guard[1]);
    const messages = topics.map((topic) => `${app} ${topic}`);
    return { deadline: sentAt + DEADLINE_MS, types, guards, writes: writes.map(encode), messages };
  });
  args[0] = JSON.stringify({ channel, shiftMs, isRemoval: commits[0]!.isRemoval, plans });
  return { keys: [...places.keys()], args };
}
