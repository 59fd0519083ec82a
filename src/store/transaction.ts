import { COMMAND_TIMEOUT_MS } from './client.js';
import type { RedisClock } from './clock.js';
import type { AppStore } from './app-store.js';

type KeyType = 'string' | 'hash' | 'zset' | 'stream';

/** A key's place in the plan. */
export type Place = number;

/** Leaves time for the answer to travel before the caller gives up. */
const DEADLINE_MS = COMMAND_TIMEOUT_MS - 250;

/** One atomic change: what must still hold, and what to write if it does. lua/commit.lua carries it out. */
export class Transaction {
  private readonly keys: string[] = [];
  private readonly types: KeyType[] = [];
  private readonly guards: (string | Place)[][] = [];
  private readonly writes: (string | Place)[][] = [];
  private readonly publish: [channel: string, message: string][] = [];
  private readonly payloads: string[] = [];

  constructor(
    readonly store: AppStore,
    readonly clock: RedisClock,
  ) {}

  get isEmpty(): boolean {
    return this.writes.length === 0;
  }

  key(name: string, type: KeyType): Place {
    const known = this.keys.indexOf(name);
    if (known >= 0) return known + 1;
    this.types.push(type);
    return this.keys.push(name);
  }

  /** A large value's place among the script's arguments, after the deadline and the plan. */
  payload(text: string): Place {
    return this.payloads.push(text) + 2;
  }

  /** The commit goes ahead only if the read still gives `expected`, where '' is nothing. */
  guard(expected: string, read: 'GET' | 'HGET' | 'EXISTS', key: Place, ...args: string[]): void {
    this.guards.push([read, key, expected, ...args]);
  }

  /** A Redis command, or in lower case one of the script's compound writes. */
  write(command: string, key: Place, ...args: (string | Place)[]): void {
    this.writes.push([command, key, ...args]);
  }

  announce(gameId: string): void {
    const { channel, app } = this.store.keys;
    this.publish.push([channel, `${app} ${gameId}`]);
  }

  /** False if nothing was written, because a guard failed or Redis came to it too late. */
  async commit({ removal = false } = {}): Promise<boolean> {
    const { types, guards, writes, publish } = this;
    const args = [this.clock.now() + DEADLINE_MS, JSON.stringify({ types, guards, writes, publish }), ...this.payloads];
    return (await this.store.redis.script(removal ? 'commitRemoval' : 'commit', this.keys, args)) === 'done';
  }
}
