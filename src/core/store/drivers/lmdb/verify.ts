// LMDB maps its file and trusts it, so a damaged one ends the process with a signal, perhaps hours after the start.
// The pages are therefore checked with plain reads first. The offsets are those of LMDB's 64-bit, little-endian layout.
import { isUtf8 } from 'node:buffer';
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { endianness } from 'node:os';
import { TABLE_NAMES } from './tables.js';

const MAGIC = 0xbeefc0de;
const PAGE = { number: 0, commit: 8, flags: 18, lower: 20, upper: 22, body: 24 };
const KIND = { branch: 1, leaf: 2, overflow: 4 };
const NODE = { flags: 4, keySize: 6, key: 8 };
const NODE_KIND = { overflow: 1, table: 2 };
const TREE = { depth: 6, entries: 32, root: 40 };
const META = { magic: 24, free: 48, pageSize: 48, flags: 52, main: 96, lastPage: 144, commit: 152, size: 168 };
/** Marks a commit that was acknowledged before its flush, as format 2's release made them. */
const FLUSHED_LATER = 0x1000;
const BLANK_SECTOR = Buffer.alloc(512);
const IS_KNOWN_LAYOUT = process.arch.endsWith('64') && endianness() === 'LE';

/** The error's message follows the file's name. */
export class Damage extends Error {}

const numberAt = (bytes: Buffer, at: number): number => bytes.readUInt32LE(at) + bytes.readUInt32LE(at + 4) * 2 ** 32;
const commitOf = (meta: Buffer): number => numberAt(meta, META.commit);

/** The free list holds page numbers, the main tree holds the tables, and a table holds text. */
type Holds = 'pages' | 'tables' | 'text';

class StoreFile {
  readonly newest: Buffer;
  /** The last commit that is known to have reached the disk. */
  readonly flushed: Buffer;
  private readonly pageSize: number;
  private readonly tables = new Set<string>();

  constructor(private readonly descriptor: number) {
    const first = this.read(0, META.size);
    this.pageSize = first.readUInt32LE(META.pageSize);
    const isLmdb = (meta: Buffer): boolean => meta.readUInt32LE(META.magic) === MAGIC;
    if (!isLmdb(first) || this.pageSize < 512 || this.pageSize > 1 << 16) throw new Damage('does not begin as a store');
    const second = this.read(this.pageSize, META.size);
    if (!isLmdb(second)) throw new Damage('is damaged at page 1');
    this.newest = commitOf(first) >= commitOf(second) ? first : second;
    const flushed = this.read(this.pageSize / 2, META.size);
    const isBehind = commitOf(flushed) > 0 && commitOf(flushed) < commitOf(this.newest);
    this.flushed = isBehind && this.newest.readUInt16LE(META.flags) & FLUSHED_LATER ? flushed : this.newest;
  }

  verify(meta: Buffer): void {
    const { size } = fstatSync(this.descriptor);
    // A whole file may lack free pages at its end, but never a part of one.
    if (size < (numberAt(meta, META.lastPage) + 1) * this.pageSize && size % this.pageSize !== 0) {
      throw new Damage('is cut short');
    }
    this.verifyTree(meta.subarray(META.free), 'pages', commitOf(meta));
    this.verifyTree(meta.subarray(META.main), 'tables', commitOf(meta));
    if (!TABLE_NAMES.every((name) => this.tables.has(name))) throw new Damage("lacks Parlor's tables");
  }

  private verifyTree(tree: Buffer, holds: Holds, commit: number): void {
    const [depth, root] = [tree.readUInt16LE(TREE.depth), numberAt(tree, TREE.root)];
    const entries = depth === 0 ? 0 : this.countEntries(root, depth, holds, commit);
    if (entries !== numberAt(tree, TREE.entries)) throw new Damage('has lost entries');
  }

  private countEntries(number: number, depth: number, holds: Holds, commit: number): number {
    const page = this.pages(number, this.pageSize, depth > 1 ? KIND.branch : KIND.leaf, commit);
    const [count, nodesAt] = [page.readUInt16LE(PAGE.lower) / 2, PAGE.body + page.readUInt16LE(PAGE.upper)];
    const damage = (): Damage => new Damage(`is damaged at page ${number}`);
    if (!Number.isInteger(count) || PAGE.body + 2 * count > nodesAt || nodesAt > page.length) throw damage();
    let entries = depth > 1 ? 0 : count;
    for (let index = 0; index < count; index++) {
      const at = PAGE.body + page.readUInt16LE(PAGE.body + 2 * index);
      if (at < nodesAt || at + NODE.key > page.length) throw damage();
      const valueAt = at + NODE.key + page.readUInt16LE(at + NODE.keySize);
      if (valueAt > page.length) throw damage();
      if (depth > 1) entries += this.countEntries(page.readUIntLE(at, 6), depth - 1, holds, commit);
      else if (!this.isWholeEntry(page, at, valueAt, holds, commit)) throw damage();
    }
    return entries;
  }

  private isWholeEntry(page: Buffer, at: number, valueAt: number, holds: Holds, commit: number): boolean {
    const [size, kind] = [page.readUInt32LE(at), page.readUInt16LE(at + NODE.flags)];
    if (valueAt === at + NODE.key || valueAt + (kind === NODE_KIND.overflow ? 8 : size) > page.length) return false;
    if (kind === NODE_KIND.table && holds === 'tables' && size >= TREE.root + 8) {
      this.tables.add(page.toString('utf8', at + NODE.key, valueAt).replace('\0', ''));
      this.verifyTree(page.subarray(valueAt), 'text', commit);
      return true;
    }
    if (kind > NODE_KIND.overflow) return false;
    const value =
      kind === NODE_KIND.overflow
        ? this.pages(numberAt(page, valueAt), PAGE.body + size, KIND.overflow, commit).subarray(PAGE.body)
        : page.subarray(valueAt, valueAt + size);
    return holds !== 'text' || (isUtf8(value) && (size < BLANK_SECTOR.length || !value.includes(BLANK_SECTOR)));
  }

  private pages(number: number, length: number, kind: number, commit: number): Buffer {
    const bytes = this.read(number * this.pageSize, length);
    const isExpected = numberAt(bytes, PAGE.number) === number && (bytes.readUInt16LE(PAGE.flags) & 0xff) === kind;
    if (!isExpected || numberAt(bytes, PAGE.commit) > commit) throw new Damage(`is damaged at page ${number}`);
    return bytes;
  }

  private read(at: number, length: number): Buffer {
    // A damaged length could ask for gigabytes.
    const isPossible =
      Number.isSafeInteger(at) && (length <= 1 << 16 || at + length <= fstatSync(this.descriptor).size);
    const bytes = Buffer.allocUnsafe(isPossible ? length : 0);
    if (!isPossible || readSync(this.descriptor, bytes, 0, length, at) < length) throw new Damage('is cut short');
    return bytes;
  }
}

function withFile<T>(path: string, use: (file: StoreFile) => T): T | undefined {
  const descriptor = openSync(path, 'r');
  try {
    if (fstatSync(descriptor).size === 0) throw new Damage('is empty');
    return IS_KNOWN_LAYOUT ? use(new StoreFile(descriptor)) : undefined;
  } finally {
    closeSync(descriptor);
  }
}

/** Reads every page that a commit uses, and throws `Damage` unless all are whole. */
export function verifyFile(path: string, commit: 'newest' | 'flushed' = 'newest'): void {
  withFile(path, (file) => file.verify(file[commit]));
}

export const newestCommitIn = (path: string): number | undefined => withFile(path, ({ newest }) => commitOf(newest));

export const hasUnflushedCommits = (path: string): boolean =>
  withFile(path, ({ newest, flushed }) => newest !== flushed) ?? false;
