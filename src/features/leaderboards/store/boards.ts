import type { Schema } from '../../../contract/index.js';
import { readableUntil, spanOn, type PeriodUnit, type Span } from '../../../core/play/periods.js';
import type { AppStore, Reader } from '../../../core/store/app-store.js';
import { STAMP_LENGTH, type PageStart, type RankMode } from '../../../core/store/drivers/driver.js';
import type { Transaction } from '../../../core/store/transaction.js';
import { boardKey, boardName, boardsOfKey, parseBoardName, settledKeys, stampsKey } from './keys.js';
import { SEASON_KEPT_MS } from './seasons.js';

export type { PageStart };

/** Stands for a game's type in the leaderboards of all games together. */
export const ALL_GAMES = 'all';

/** Stands for an opponent on a board that nobody reads: a game's wins that were over the limit of all games together. */
export const SURPLUS = 'surplus';

/** A podium may be read from the feed long after its period, as after an outage. */
const PODIUM_KEPT_MS = 31 * 86_400_000;

/** A change of zone can make a period the last one again. */
export const ZONE_CHANGE_MS = 86_400_000;

/** Another player's result in another zone can put a board's expiry off by so much, and erasing must still find it. */
const ZONES_APART_MS = 27 * 3_600_000;

/** Leaderboards are read ascending, so that of two equal scores the earlier stamp comes first. */
const SIGNS = { wins: -1, 'fewest-moves': 1, rating: -1, score: -1, 'daily-most': -1, 'daily-fewest': 1 } as const;

export interface LeaderboardId {
  type: string;
  /** A ranking key. */
  rules: string;
  metric: keyof typeof SIGNS;
  against: Schema<'Opponent'> | 'any' | typeof SURPLUS;
  span: Span | null;
  /** A season's number, where there is no `span`. With neither, it is the board of all time. */
  season?: number;
  room: string | null;
  /** When a period's leaderboard goes, if not a day after it stops being the last one. */
  keptUntil?: number;
}

/** A value, and when it was reached. */
export interface Mark {
  value: number;
  at: number;
}

export interface Row extends Omit<Schema<'LeaderboardEntry'>, 'achievedAt'> {
  achievedAt: number;
  /** Where the row stands, for the next page. */
  cursor: string;
}

/** A player's next best results are kept behind their best, to take its place if its game is voided. */
const MARKS_KEPT = 3;

const stampOf = (at: number): string => at.toString(36).padStart(STAMP_LENGTH, '0');
export const timeOf = (stamped: string): number => parseInt(stamped.slice(0, STAMP_LENGTH), 36);

export const allGamesBoard = (span: Span | null, room: string | null): LeaderboardId => ({
  ...{ type: ALL_GAMES, rules: '', metric: 'wins', against: 'any' },
  span,
  room,
});

export function nameOfBoard(board: LeaderboardId): string {
  const { span, season } = board;
  return boardName({ ...board, span: span ? `${span.unit}-${span.date}` : season ? `season-${season}` : 'all' });
}

/** What the `span` in a board's name stands for. */
export function periodNamed(name: string, zone: string): Pick<LeaderboardId, 'span' | 'season'> {
  const [, unit, date] = /^(\w+)-(.+)$/.exec(name) ?? [];
  if (unit === 'season') return { span: null, season: Number(date) };
  return { span: unit ? spanOn(unit as PeriodUnit, date!, zone) : null };
}

export function planRank(
  tx: Transaction,
  board: LeaderboardId,
  playerId: string,
  { value, at }: Mark,
  mode: RankMode,
  state?: object,
): void {
  const { keys, limits } = tx.store;
  const name = nameOfBoard(board);
  const [scores, stamps] = [boardKey(keys, name), stampsKey(keys, name)];
  const entry = stampOf(at) + (state ? JSON.stringify(state) : '');
  tx.rank(scores, stamps, { id: playerId, entry, mode, score: SIGNS[board.metric] * value });

  const { span, type } = board;
  const spanEnds =
    span &&
    (board.keptUntil ?? (type === ALL_GAMES ? span.end + PODIUM_KEPT_MS : readableUntil(span) + ZONE_CHANGE_MS));
  const expires =
    spanEnds ?? (board.room === null ? null : tx.now() + (board.season ? SEASON_KEPT_MS : limits.roomIdleMs));
  if (expires !== null) for (const key of [scores, stamps]) tx.expireAt(key, expires);
  // Other players' results keep a room's board alive, so only a period's board expires from this player's index.
  tx.zadd(boardsOfKey(keys, playerId), name, spanEnds ? spanEnds + ZONES_APART_MS : Infinity);
}

export function planUnrank(tx: Transaction, name: string, playerId: string): void {
  const { keys } = tx;
  if (parseBoardName(name).metric === 'rating') for (const key of settledKeys(keys, name)) tx.zrem(key, playerId);
  tx.unrank(boardKey(keys, name), stampsKey(keys, name), playerId);
  tx.zrem(boardsOfKey(keys, playerId), name);
}

export function planDropLeaderboard(tx: Transaction, board: LeaderboardId): void {
  tx.del(boardKey(tx.keys, nameOfBoard(board)));
  tx.del(stampsKey(tx.keys, nameOfBoard(board)));
  if (board.metric === 'rating') for (const key of settledKeys(tx.keys, nameOfBoard(board))) tx.del(key);
}

export function planTrimBoardIndex(tx: Transaction, playerId: string): void {
  tx.zremBelow(boardsOfKey(tx.keys, playerId), tx.now());
}

export const readEntry = (reader: Reader, name: string, playerId: string): Promise<string | null> =>
  reader.hget(stampsKey(reader.keys, name), playerId);

/** The player's row, which the transaction then depends on. */
export async function readMark(tx: Transaction, name: string, playerId: string): Promise<Mark | null> {
  const entry = await readEntry(tx, name, playerId);
  const score =
    entry === null ? null : await tx.store.zscore(boardKey(tx.keys, name), entry.slice(0, STAMP_LENGTH) + playerId);
  return score === null ? null : { value: Math.abs(score), at: timeOf(entry!) };
}

export function planWins(tx: Transaction, board: LeaderboardId, playerId: string, wins: number, at: number): void {
  planRank(tx, board, playerId, { value: wins, at }, 'add');
}

export async function planTakeBackWins(
  tx: Transaction,
  board: LeaderboardId,
  playerId: string,
  wins: number,
): Promise<void> {
  const held = await readMark(tx, nameOfBoard(board), playerId);
  if (held && wins > 0) planWins(tx, board, playerId, -Math.min(wins, held.value), held.at);
}

async function readMarks(tx: Transaction, board: LeaderboardId, playerId: string): Promise<Mark[]> {
  const entry = await readEntry(tx, nameOfBoard(board), playerId);
  if (entry === null) return [];
  if (entry.length > STAMP_LENGTH) return JSON.parse(entry.slice(STAMP_LENGTH)) as Mark[];
  const only = await readMark(tx, nameOfBoard(board), playerId);
  return only ? [only] : [];
}

function planMarks(tx: Transaction, board: LeaderboardId, playerId: string, marks: Mark[]): void {
  const sign = SIGNS[board.metric];
  const kept = marks
    .toSorted((one, other) => sign * (one.value - other.value) || one.at - other.at)
    .slice(0, MARKS_KEPT);
  if (kept[0]) planRank(tx, board, playerId, kept[0], 'replace', kept);
  else planUnrank(tx, nameOfBoard(board), playerId);
}

/** Offers a result to a leaderboard of each player's best. */
export async function planRecord(tx: Transaction, board: LeaderboardId, playerId: string, mark: Mark): Promise<void> {
  planMarks(tx, board, playerId, [...(await readMarks(tx, board, playerId)), mark]);
}

/** Only a few runners-up are kept, so when the best goes, `findOthers` looks through the games for more. */
export async function planTakeBackRecord(
  tx: Transaction,
  board: LeaderboardId,
  playerId: string,
  taken: Mark,
  findOthers: () => Promise<Mark[]>,
): Promise<void> {
  const marks = await readMarks(tx, board, playerId);
  const index = marks.findIndex(({ at, value }) => at === taken.at && value === taken.value);
  if (index < 0) return;
  const rest = marks.toSpliced(index, 1);
  const found = index === 0 ? await findOthers() : [];
  planMarks(tx, board, playerId, [...rest, ...found.filter(({ at }) => !rest.some((mark) => mark.at === at))]);
}

export async function readLeaderboard(
  store: AppStore,
  board: LeaderboardId,
  start: PageStart,
  limit: number,
): Promise<{ total: number; rows: Row[] }> {
  const name = nameOfBoard(board);
  const [scores, stamps] = [boardKey(store.keys, name), stampsKey(store.keys, name)];
  const { total, firstIndex, ahead, rows } = await store.ranking(scores, stamps, start, limit);

  return {
    total,
    rows: rows.map(({ member, score, name: shown }, index) => {
      const firstEqual = rows.findIndex((row) => row.score === score);

      return {
        rank: firstIndex + index + 1,
        place: (firstEqual === 0 ? ahead : firstIndex + firstEqual) + 1,
        playerId: member.slice(STAMP_LENGTH),
        name: shown || null,
        value: SIGNS[board.metric] * score || 0,

        achievedAt: timeOf(member),
        cursor: `${score} ${member}`,
      };
    }),
  };
}
