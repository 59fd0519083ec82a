// The transposition table. An entry is 64 bits: check 24, age 3, bound 2, depth 8, move 11, score 16.
// Of the two entries in a bucket, the first keeps the deepest recent result and the second takes whatever else comes.
import { hash } from './board';

export const UPPER_BOUND = 1;
export const LOWER_BOUND = 2;
export const EXACT = UPPER_BOUND | LOWER_BOUND;
export const NO_ENTRY: u64 = 0;

const BUCKET_BYTES = 16;
const PAGE_BITS = 16;
const DEPTH_STEPS_A_PLY: f32 = 4;
/** Depths below zero occur while an open three is answered. */
export const LOWEST_DEPTH: f32 = -2;

/** The table lies after all static data, so that it can grow. */
const buckets = (__heap_base + 63) & ~63;
let bucketMask = 0;
let age = 0;

/** Gives the table `2 ** bits` bytes, and keeps what they hold. */
export function sizeTable(bits: i32): void {
  const missingPages = <i32>((buckets + (1 << bits)) >> PAGE_BITS) + 1 - memory.size();
  if (missingPages > 0) memory.grow(missingPages);
  bucketMask = (1 << bits) / BUCKET_BYTES - 1;
}

export function clearTable(bits: i32): void {
  sizeTable(bits);
  memory.fill(buckets, 0, 1 << bits);
  age = 0;
}

export function ageTable(): void {
  age = (age + 1) & 7;
}

export function entryScore(entry: u64): i32 {
  return <i16>entry;
}

export function entryMove(entry: u64): i32 {
  return (<i32>(entry >> 16)) & 0x7ff;
}

function entrySteps(entry: u64): i32 {
  return (<i32>(entry >> 27)) & 0xff;
}

export function entryBound(entry: u64): i32 {
  return (<i32>(entry >> 35)) & 3;
}

function stepsOf(depth: f32): i32 {
  return <i32>min<f32>(255, max<f32>(0, (depth - LOWEST_DEPTH) * DEPTH_STEPS_A_PLY));
}

export function isDeepEnough(entry: u64, depth: f32): bool {
  return entrySteps(entry) >= stepsOf(depth);
}

function bucketOf(key: u64): usize {
  return buckets + <usize>(((<i32>key) & bucketMask) * BUCKET_BYTES);
}

function matches(entry: u64, key: u64): bool {
  return (entry ^ key) >> 40 === 0;
}

export function probe(): u64 {
  const key = hash();
  const deep = load<u64>(bucketOf(key));
  const recent = load<u64>(bucketOf(key), 8);
  return select(deep, select(recent, NO_ENTRY, matches(recent, key)), matches(deep, key));
}

export function record(score: i32, bound: i32, depth: f32, move: i32): void {
  const key = hash();
  const bucket = bucketOf(key);
  const steps = stepsOf(depth);
  const deep = load<u64>(bucket);
  const isStale = ((<i32>(deep >> 37)) & 7) !== age;
  const takesFirst = matches(deep, key) || isStale || steps >= entrySteps(deep);
  const details = ((<u64>((age << 10) | (bound << 8) | steps)) << 27) | (<u64>((move << 16) | (score & 0xffff)));
  store<u64>(takesFirst ? bucket : bucket + 8, ((key >> 40) << 40) | details);
}
