import type { AppStore, Reader } from '../../../core/store/app-store.js';
import { STAMP_LENGTH } from '../../../core/store/drivers/driver.js';
import type { Transaction } from '../../../core/store/transaction.js';
import { afterIdling, isProvisional, LAPSE_MS, NEWCOMER, type Rating } from '../rules/rating.js';
import { nameOfBoard, planRank, planUnrank, readEntry, timeOf, type LeaderboardId, type Row } from './boards.js';
import { parseBoardName, settledKeys } from './keys.js';

// A rating board has two more sorted sets than any other: the settled ratings, which alone have places, and when each lapses.

const LAPSES_AT_ONCE = 500;

const ratingIn = (entry: string): HeldRating => ({
  ...(JSON.parse(entry.slice(STAMP_LENGTH)) as Rating),
  at: timeOf(entry),
});

/** A rating as it was after its last game, and when that was. */
export type HeldRating = Rating & { at: number };

export async function readHeldRating(reader: Reader, name: string, playerId: string): Promise<HeldRating | null> {
  const entry = await readEntry(reader, name, playerId);
  return entry === null ? null : ratingIn(entry);
}

/** With the deviation that idle time has added by `now`. */
export async function readRating(reader: Reader, name: string, playerId: string, now: number): Promise<Rating | null> {
  const held = await readHeldRating(reader, name, playerId);
  if (!held) return null;
  const { at, ...rating } = held;
  return afterIdling(rating, now - at);
}

export async function readAppRating(reader: Reader, type: string, rules: string, playerId: string): Promise<number> {
  const name = nameOfBoard({ type, rules, metric: 'rating', against: 'any', span: null, room: null });
  return ((await readHeldRating(reader, name, playerId)) ?? NEWCOMER).rating;
}

export function planSettled(tx: Transaction, name: string, playerId: string, held: HeldRating): void {
  const [settled, lapses] = settledKeys(tx.keys, name);
  if (isProvisional(held)) return [settled, lapses].forEach((key) => tx.zrem(key, playerId));
  tx.zadd(settled, playerId, Math.round(held.rating));
  tx.zadd(lapses, playerId, held.at + LAPSE_MS);
  if (parseBoardName(name).room === null) return;
  for (const key of [settled, lapses]) tx.expireAt(key, tx.now() + tx.store.limits.roomIdleMs);
}

export function planRating(
  tx: Transaction,
  board: LeaderboardId,
  playerId: string,
  { at, ...rating }: HeldRating,
): void {
  planRank(tx, board, playerId, { value: Math.round(rating.rating), at }, 'replace', rating);
  planSettled(tx, nameOfBoard(board), playerId, { ...rating, at });
}

export async function planTakeBackRating(
  tx: Transaction,
  board: LeaderboardId,
  playerId: string,
  change: number,
): Promise<void> {
  const held = await readHeldRating(tx, nameOfBoard(board), playerId);
  if (!held) return;
  if (held.games <= 1) planUnrank(tx, nameOfBoard(board), playerId);
  else planRating(tx, board, playerId, { ...held, rating: held.rating - change, games: held.games - 1 });
}

/** Takes their places from some of those who have been idle for too long. Gives whether there may be more. */
export async function planLapses(tx: Transaction, name: string): Promise<boolean> {
  const [settled, lapses] = settledKeys(tx.keys, name);
  const due = await tx.store.zrangeByScore(lapses, { max: tx.now(), count: LAPSES_AT_ONCE });
  await Promise.all(
    due.map(async ({ member }) => {
      const held = await readHeldRating(tx, name, member);
      if (!held || held.at + LAPSE_MS <= tx.now()) for (const key of [settled, lapses]) tx.zrem(key, member);
    }),
  );
  return due.length === LAPSES_AT_ONCE;
}

/** Places among the settled ratings alone. */
export function withSettledPlaces(store: AppStore, name: string, rows: readonly Row[], now: number): Promise<Row[]> {
  const [settled] = settledKeys(store.keys, name);
  return Promise.all(
    rows.map(async (row) => {
      const [rating, ahead] = await Promise.all([
        readRating(store, name, row.playerId, now),
        store.zcount(settled, row.value + 1, Infinity),
      ]);
      const provisional = !rating || isProvisional(rating);
      return { ...row, provisional, place: provisional ? null : ahead + 1 };
    }),
  );
}
