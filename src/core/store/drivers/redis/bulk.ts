import { ENTRY_ITEMS, type Bulk, type Entry } from '../driver.js';
import { mastersOf, type Client } from './client.js';
import type { Connection } from './connection.js';
import { eventOf, OWN_KEYS, pairsOf, scoreOf } from './encoding.js';
import type { Replicas } from './replicas.js';

const KEYS_AT_ONCE = 200;
/** A hold lapses by itself, so that a command that is killed does not leave the service stopped. */
const HOLD_MS = 5000;

const rootOf = (key: string): string => key.slice(0, key.indexOf('}:') + 2);

/** A generous guess at what Redis needs for each byte of a small key's JSON. */
const OVERHEAD = 4;

/** `undefined` is the start, and a part with no `next` is the last. */
type Part = { content: Entry['content']; next?: string };

async function readPart(client: Client, key: string, kind: string, cursor?: string): Promise<Part | null> {
  if (kind === 'none') return null;
  if (kind === 'list') return { content: { kind, items: await client.lrange(key, 0, -1) } };
  if (kind === 'string') {
    const value = await client.get(key);
    return value === null ? null : { content: { kind, value } };
  }
  if (kind === 'stream') {
    const events = await client.xrange(key, cursor ?? '-', '+', 'COUNT', ENTRY_ITEMS);
    const next = events.length === ENTRY_ITEMS ? `(${events.at(-1)![0]}` : undefined;
    return { content: { kind, items: events.map(eventOf) }, next };
  }
  if (kind !== 'hash' && kind !== 'zset') throw new Error(`${key} holds a ${kind}, which Parlor never writes`);
  const [next, flat] = await client[kind === 'hash' ? 'hscan' : 'zscan'](key, cursor ?? '0', 'COUNT', ENTRY_ITEMS);
  const items = pairsOf(flat);
  if (kind === 'zset') for (const item of items) item[1] = String(scoreOf(item[1]));
  return { content: { kind, items }, next: next === '0' ? undefined : next };
}

function write(client: Client, { key, content }: Entry): Promise<unknown> {
  switch (content.kind) {
    case 'string':
      return client.set(key, content.value);
    case 'list':
      return client.rpush(key, ...content.items);
    case 'hash':
      return client.hset(key, ...content.items.flat());
    case 'zset':
      return client.zadd(
        key,
        ...content.items.flatMap(([member, score]) => [score.replace('Infinity', 'inf'), member]),
      );
    case 'stream':
      return Promise.all(
        content.items.map(({ number, previous, text }) =>
          client.xadd(key, `${number}-0`, 'event', text, ...(previous === number - 1 ? [] : ['previous', previous])),
        ),
      );
  }
}

export class RedisBulk implements Bulk {
  constructor(
    private readonly redis: Connection,
    private readonly replicas: Replicas,
  ) {}

  async *keys(prefix: string): AsyncGenerator<string> {
    for await (const keys of this.scan(prefix)) yield* keys;
  }

  /** Redis has no snapshot to read from, so the apps are held meanwhile. One that first writes later is left out. */
  async *entries(prefix: string): AsyncGenerator<Entry> {
    const roots = new Set<string>();
    for await (const key of this.keys(prefix)) roots.add(rootOf(key));
    const release = await this.holdBriefly([...roots]);
    try {
      // SCAN may give a key twice.
      const seen = new Set<string>();
      for await (const found of this.scan(prefix)) {
        const keys = found.filter((key) => roots.has(rootOf(key)) && !seen.has(key) && seen.add(key));
        for (const rest of await Promise.all(keys.map((key) => this.beginKey(key)))) yield* rest;
      }
    } finally {
      await release();
    }
  }

  async restore(entries: readonly Entry[]): Promise<void> {
    await this.writeAll(
      entries.map(({ key }) => key),
      OVERHEAD * JSON.stringify(entries).length,
      (client) =>
        entries.flatMap((entry) => [
          write(client, entry),
          ...(entry.expiresAt ? [client.pexpireat(entry.key, entry.expiresAt)] : []),
        ]),
    );
  }

  async remove(keys: readonly string[]): Promise<void> {
    await this.writeAll(keys, 0, (client) => keys.map((key) => client.del(key)));
  }

  async hold(roots: readonly string[]): Promise<void> {
    await Promise.all(roots.map((root) => this.redis.script('hold', [root + OWN_KEYS.held], ['forever'])));
  }

  /** The feeds may have gone back in time, so their numbers must leap. */
  letGo(roots: readonly string[]): Promise<void> {
    return this.remove(roots.flatMap((root) => [root + OWN_KEYS.epoch, root + OWN_KEYS.held]));
  }

  /** `bytes` is how much the commands add, on whichever masters hold the keys. */
  private async writeAll(
    keys: readonly string[],
    bytes: number,
    send: (client: Client) => Promise<unknown>[],
  ): Promise<void> {
    const roots = [...new Set(keys.map(rootOf))];
    const admitted = Promise.all(roots.map((root) => this.replicas.admit(root, bytes)));
    const written = admitted.then(() => this.redis.run((client) => Promise.all(send(client))));
    await Promise.all(
      roots.map((root, index) => this.replicas.after(root, async () => [await written, (await admitted)[index]!])),
    );
  }

  /** Reads a key's first part now, so that many keys share round trips, and the rest when it is asked for. */
  private async beginKey(key: string): Promise<AsyncGenerator<Entry>> {
    const [kind, expiry] = await this.redis.run((client) => Promise.all([client.type(key), client.pexpiretime(key)]));
    const read = (cursor?: string): Promise<Part | null> =>
      this.redis.run((client) => readPart(client, key, kind, cursor));
    const first = await read();
    return (async function* () {
      for (let part = first; part; part = part.next === undefined ? null : await read(part.next)) {
        const { content } = part;
        if (content.kind === 'string' || content.items.length > 0) {
          yield { key, expiresAt: expiry > 0 ? expiry : undefined, content };
        }
      }
    })();
  }

  private async *scan(prefix: string): AsyncGenerator<string[]> {
    const pattern = `${prefix.replace(/[*?[\]\\]/g, '\\$&')}*`;
    const isOwn = (key: string): boolean => Object.values(OWN_KEYS).includes(key.slice(key.indexOf('}:') + 2));
    for (const master of mastersOf(this.redis.client)) {
      let cursor = '0';
      do {
        const [next, keys] = await this.redis.run(() => master.scan(cursor, 'MATCH', pattern, 'COUNT', KEYS_AT_ONCE));
        yield keys.filter((key) => !isOwn(key));
        cursor = next;
      } while (cursor !== '0');
    }
  }

  /** Until the function that it gives is called, which throws if the hold was ever broken. */
  private async holdBriefly(roots: readonly string[]): Promise<() => Promise<void>> {
    const holdFor = (ms: number): Promise<number[]> =>
      Promise.all(roots.map((root) => this.redis.script<number>('hold', [root + OWN_KEYS.held], [ms])));
    let wasBroken = false;
    const renew = async (ms: number): Promise<void> => {
      if ((await holdFor(ms).catch(() => [0])).includes(0)) wasBroken = true;
    };
    if ((await holdFor(HOLD_MS)).includes(1))
      throw new Error('Another export is under way, or has only just been stopped');
    const timer = setInterval(() => void renew(HOLD_MS), HOLD_MS / 5);
    return async () => {
      clearInterval(timer);
      await renew(0);
      if (wasBroken) throw new Error('The data may have changed meanwhile. Try again');
    };
  }
}
