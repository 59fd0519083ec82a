import type { Reader } from '../../../core/store/app-store.js';
import type { Keys } from '../../../core/store/keys.js';
import type { Transaction } from '../../../core/store/transaction.js';

/** How long a season, and each of its boards, is kept after it last changed. */
export const SEASON_KEPT_MS = 3660 * 86_400_000;

/** The first season is all that came before anybody ended one, so it has no start. */
export interface Season {
  name?: string;
  startedAt?: number;
  endedAt?: number;
}

/** A hash of each season by its number, and of the `present` number. With no `ladder` they are the app's own. */
export const seasonsKey = (keys: Keys, ladder: string | null): string => keys.named('seasons', ladder ?? '');

export async function readSeasonNumber(reader: Reader, ladder: string | null): Promise<number> {
  return Number((await reader.hget(seasonsKey(reader.keys, ladder), 'present')) ?? 1);
}

export async function readSeason(reader: Reader, ladder: string | null, number: number): Promise<Season> {
  return JSON.parse((await reader.hget(seasonsKey(reader.keys, ladder), String(number))) ?? '{}') as Season;
}

/** Ends the present season and begins the next, whose number it gives. No board is touched. */
export async function planNextSeason(
  tx: Transaction,
  ladder: string | null,
  name: string | undefined,
): Promise<number> {
  const [key, now, ended] = [seasonsKey(tx.keys, ladder), tx.now(), await readSeasonNumber(tx, ladder)];
  tx.hset(key, String(ended), JSON.stringify({ ...(await readSeason(tx, ladder, ended)), endedAt: now }));
  tx.hset(key, String(ended + 1), JSON.stringify({ name, startedAt: now }));
  tx.hset(key, 'present', String(ended + 1));
  tx.expireAt(key, now + SEASON_KEPT_MS);
  return ended + 1;
}
