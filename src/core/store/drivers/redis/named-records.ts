import { LRUCache } from 'lru-cache';
import { RECORD_FIELDS, type Commit, type Read } from '../driver.js';
import { recordsNamedIn } from './encoding.js';

const KEYS_REMEMBERED = 50_000;
const RECORDS_PER_KEY = 32;

const followsNames = ([name]: Read): boolean => name === 'recordNamedBy' || name === 'recordsListedIn';

/**
 * Which records each string or list was last known to name. A script may read only keys that were declared to it, so
 * these are declared in the hope that they still hold. A wrong guess costs one more round trip, never a wrong answer.
 */
export class NamedRecords {
  private readonly known = new LRUCache<string, string[]>({ max: KEYS_REMEMBERED });

  guess(reads: readonly Read[]): string[] {
    return reads.filter(followsNames).flatMap(([, key]) => this.known.get(key) ?? []);
  }

  /** Says whether the guess was enough for every read. */
  learnFromReplies(reads: readonly Read[], replies: readonly unknown[]): boolean {
    const found = new Map<string, Set<string>>();
    let isWhole = true;
    reads.forEach((read, index) => {
      if (!followsNames(read)) return;
      const { keys, isMissed } = recordsNamedIn(read, replies[index]);
      found.set(read[1], new Set([...(found.get(read[1]) ?? []), ...keys]));
      isWhole &&= !isMissed;
    });
    for (const [key, records] of found) {
      if (records.size > 0) this.known.set(key, [...records]);
      else this.known.delete(key);
    }
    return isWhole;
  }

  /** From the strings and members that end with the name of a record that the commit read or wrote. */
  learnFromCommit({ guards, writes }: Commit): void {
    const records = new Map(
      guards
        .filter(([name, , , field]) => name === 'hget' && field === RECORD_FIELDS.revision)
        .map(([, key]) => [key.slice(key.lastIndexOf(':') + 1), key]),
    );
    // A tournament's round has hundreds of records, and their names have one or two lengths.
    const lengths = [...new Set([...records.keys()].map(({ length }) => length))];
    for (const [name, key, text] of writes) {
      if (name !== 'set' && name !== 'zadd') continue;
      const record = lengths.map((length) => records.get(text.slice(-length))).find(Boolean);
      if (!record) continue;
      const others = name === 'set' ? [] : (this.known.get(key) ?? []).filter((each) => each !== record);
      this.known.set(key, [record, ...others].slice(0, RECORDS_PER_KEY));
    }
  }
}
