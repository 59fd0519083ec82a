import type { Game } from '../play/game.js';
import { spanOn } from '../play/periods.js';
import { playerIdsOf } from '../play/seats.js';
import type { AppStore, Reader } from './app-store.js';
import { parseBoardName } from './keys.js';
import { type LeaderboardId, type Mark, planRank, planUnrank } from './leaderboards.js';
import { readBoardNames } from './players.js';
import { digest } from './receipts.js';
import type { Transaction } from './transaction.js';

const DAY_MS = 86_400_000;
/** Long enough for any zone's day. */
const DAY_KEPT_MS = 2 * DAY_MS;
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

export type DailyResult = ChallengeId & Mark & { best: 'most' | 'fewest' };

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
  return JSON.parse((await reader.get(reader.keys.challenge(type, rules, date))) ?? 'null') as StoredChallenge | null;
}

export function planChallenge(
  tx: Transaction,
  { type, rules, date }: ChallengeId,
  challenge: StoredChallenge,
  identity: string,
): void {
  const used = tx.keys.usedChallenges(type, rules);
  tx.set(tx.keys.challenge(type, rules, date), JSON.stringify(challenge), DAY_KEPT_MS);
  tx.zremBelow(used, tx.now() - NO_REPEAT_MS);
  tx.zadd(used, digest(identity), tx.now());
  tx.expireAt(used, tx.now() + NO_REPEAT_MS);
}

export async function wasUsed(store: AppStore, { type, rules }: ChallengeId, identity: string): Promise<boolean> {
  return (await store.zscore(store.keys.usedChallenges(type, rules), digest(identity))) !== null;
}

export async function readDay(reader: Reader, playerId: string, date: string): Promise<Day> {
  const days = JSON.parse((await reader.get(reader.keys.dayOf(playerId))) ?? '{}') as Record<string, Day>;
  return days[date] ?? { games: {}, results: [], rooms: [] };
}

/** In place of any other day. */
export function planDay(tx: Transaction, playerId: string, date: string, day: Day): void {
  tx.set(tx.keys.dayOf(playerId), JSON.stringify({ [date]: day }), DAY_KEPT_MS);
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

export async function planDailyUnrank(tx: Transaction, game: Game): Promise<void> {
  const { date, rules } = game.setup.daily!;
  const isOwn = (board: { type: string; rules: string }): boolean => board.type === game.type && board.rules === rules;
  for (const playerId of playerIdsOf(game)) {
    const [names, day] = await Promise.all([readBoardNames(tx.store, playerId), readDay(tx, playerId, date)]);
    for (const name of names) {
      const board = parseBoardName(name);
      if (isOwn(board) && board.metric.startsWith('daily') && board.span === `day-${date}`)
        planUnrank(tx, name, playerId);
    }
    if (day.results.some(isOwn))
      planDay(tx, playerId, date, { ...day, results: day.results.filter((result) => !isOwn(result)) });
  }
}
