import type { Write } from './drivers/driver.js';
import type { Cell } from './read-cache.js';

/** `undefined` is a value that only the store knows. */
type Value = string | null | undefined;

function valueAfter(write: Write, { key, field }: Cell, value: Value): Value {
  switch (write[0]) {
    case 'set':
      return write[2];
    case 'del':
      return null;
    case 'rename':
      return write[1] === key ? null : undefined;
    case 'hset':
      if (write[2] !== field) return value;
      if (write[4] === 'always') return write[3];
      return value !== undefined && (value === null) === (write[4] === 'if-absent') ? write[3] : value;
    case 'hdel':
      if (write[2] !== field) return value;
      return write.length === 3 || value === null ? null : undefined;
    case 'hincrby':
      return write[2] !== field || value === undefined ? value : String(Number(value) + write[3]);
    case 'rank':
      if (write[3] !== field) return value;
      return write[5] === 'replace' || value === null ? write[4] : undefined;
    case 'unrank':
      return write[3] === field ? null : value;
    default:
      return value;
  }
}

/** A transaction's writes in order, and what they make of a string or a hash's field. */
export class OwnWrites {
  readonly all: Write[] = [];
  private readonly byKey = new Map<string, Write[]>();

  /** `changed` are the keys whose strings or fields it may change. */
  add(write: Write, ...changed: string[]): void {
    this.all.push(write);
    for (const key of changed) {
      const earlier = this.byKey.get(key);
      if (earlier) earlier.push(write);
      else this.byKey.set(key, [write]);
    }
  }

  changes(key: string): boolean {
    return this.byKey.has(key);
  }

  applyTo(cell: Cell, stored: Value): Value {
    return (this.byKey.get(cell.key) ?? []).reduce((value, write) => valueAfter(write, cell, value), stored);
  }
}
