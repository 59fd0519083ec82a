import { spanOn } from '../../core/play/periods.js';
import type { AppStore, Reader } from '../../core/store/app-store.js';
import { digest } from '../../core/store/receipts.js';
import type { Transaction } from '../../core/store/transaction.js';
import { planRank, type LeaderboardId, type Mark } from '../leaderboards/index.js';
import { NO_STREAK, type Streak } from './streaks.js';

const DAY_MS = 86_400_000;
/** Long enough for any zone's day. */
const DAY_KEPT_MS = 2 * DAY_MS;
const DAYS_KEPT = 2;
const NO_REPEAT_MS = 370 * DAY_MS;
const LEADERBOARD_KEPT_MS = 31 * DAY_MS;

export interface ChallengeId {
  type: string;
  /** A ranking key. */
  rules: string;
  date: string;
}

export interface StoredChallenge {
  challenge: unknown;
  /** A board puzzle's position. */
  grid?: readonly string[];
}

export type DailyResult = ChallengeId &
  Mark & {
    best: 'most' | 'fewest';
    /** The ladders that a moderator has taken it off. */
    removedFrom?: string[];
  };

/** One player's day. */
export interface Day {
  /** Game ids, by type and ranking key. */
  games: Record<string, string>;
  results: DailyResult[];
  /** The ladders on which the results count. */
  rooms: string[];
}

export async function readChallenge(
  reader: Reader,
  { type, rules, date }: ChallengeId,
): Promise<StoredChallenge | null> {
  return JSON.parse(
    (await reader.get(reader.keys.named('challenge', type, rules, date))) ?? 'null',
  ) as StoredChallenge | null;
}

export function planChallenge(
  tx: Transaction,
  { type, rules, date }: ChallengeId,
  challenge: StoredChallenge,
  identity: string,
): void {
  const used = tx.keys.named('challenges-used', type, rules);
  tx.set(tx.keys.named('challenge', type, rules, date), JSON.stringify(challenge), DAY_KEPT_MS);
  tx.zremBelow(used, tx.now() - NO_REPEAT_MS);
  tx.zadd(used, digest(identity), tx.now());
  tx.expireAt(used, tx.now() + NO_REPEAT_MS);
}

export async function wasUsed(store: AppStore, { type, rules }: ChallengeId, identity: string): Promise<boolean> {
  return (await store.zscore(store.keys.named('challenges-used', type, rules), digest(identity))) !== null;
}

/** By date. */
export async function readDays(reader: Reader, playerId: string): Promise<Record<string, Day>> {
  return JSON.parse((await reader.get(reader.keys.named('day-of', playerId))) ?? '{}') as Record<string, Day>;
}

export async function readDay(reader: Reader, playerId: string, date: string): Promise<Day> {
  return (await readDays(reader, playerId))[date] ?? { games: {}, results: [], rooms: [] };
}

/** The latest few days are kept, since yesterday's game can end after today's has begun. */
export async function planDay(tx: Transaction, playerId: string, date: string, day: Day): Promise<void> {
  const days = Object.entries({ ...(await readDays(tx, playerId)), [date]: day });
  const latest = days.sort(([one], [other]) => one.localeCompare(other)).slice(-DAYS_KEPT);
  tx.set(tx.keys.named('day-of', playerId), JSON.stringify(Object.fromEntries(latest)), DAY_KEPT_MS);
}

export function dailyLeaderboard(
  { type, rules, date, best }: Omit<DailyResult, keyof Mark>,
  room: string | null,
): LeaderboardId {
  // Only its date names it, so any zone will do.
  const span = spanOn('day', date, 'UTC');
  return {
    type,
    rules,
    metric: `daily-${best}`,
    against: 'any',
    span,
    room,
    keptUntil: span.end + LEADERBOARD_KEPT_MS,
  };
}

export function planDailyRank(tx: Transaction, result: DailyResult, room: string | null, playerId: string): void {
  planRank(tx, dailyLeaderboard(result, room), playerId, result, 'replace');
}

const streakIn = (text: string | null | undefined): Streak => (text ? (JSON.parse(text) as Streak) : NO_STREAK);

export async function readStreak(reader: Reader, id: string, type: string): Promise<Streak> {
  return streakIn(await reader.hget(reader.keys.stats(id), `streak:${type}`));
}

export function planStreak(tx: Transaction, id: string, type: string, streak: Streak): void {
  tx.hset(tx.keys.stats(id), `streak:${type}`, JSON.stringify(streak));
}

export function planEndStreak(tx: Transaction, id: string, type: string): void {
  tx.hdel(tx.keys.stats(id), `streak:${type}`);
}
