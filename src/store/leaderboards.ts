import type { Schema } from '../contract/index.js';
import { iso } from '../play/game.js';
import { readableUntil, type Span } from '../play/periods.js';
import type { Rating } from '../play/rating.js';
import { type PageStart, STAMP_LENGTH } from './drivers/driver.js';
import { boardName } from './keys.js';
import type { Transaction } from './transaction.js';
import type { AppStore, Reader } from './app-store.js';

export interface BoardId {
  type: string;
  /** A ranking key. */
  rules: string;
  metric: Schema<'Metric'>;
  against: Schema<'Opponent'> | 'any';
  span: Span | null;
  room: string | null;
}

export interface Row {
  playerId: string;
  name: string | null;
  value: number;
  achievedAt: number;
  /** Where the row stands, for a cursor. */
  place: RowPlace;
}

export type RowPlace = [score: number, member: string];
export type { PageStart };

/** Boards are read ascending, so that of two equal scores the earlier stamp comes first. */
const METRICS = {
  wins: { sign: -1, mode: 'add' },
  'fewest-moves': { sign: 1, mode: 'lowest' },
  rating: { sign: -1, mode: 'replace' },
} as const;

export function nameOf(board: BoardId): string {
  const { span } = board;
  return boardName({ ...board, span: span ? `${span.unit}-${iso(span.start).slice(0, 10)}` : 'all' });
}

/** Adds a win, or offers a record, or sets a rating. */
export function planRank(
  tx: Transaction,
  board: BoardId,
  playerId: string,
  value: number,
  at: number,
  rating?: Rating,
): void {
  const { keys, limits } = tx.store;
  const name = nameOf(board);
  const { sign, mode } = METRICS[board.metric];
  const [scores, stamps] = [keys.board(name), keys.stamps(name)];
  const entry = at.toString(36).padStart(STAMP_LENGTH, '0') + (rating ? JSON.stringify(rating) : '');
  tx.rank(scores, stamps, { id: playerId, entry, mode, score: sign * value });

  const spanEnds = board.span && readableUntil(board.span);
  const expires = spanEnds ?? (board.room === null ? null : tx.now() + limits.roomIdleMs);
  if (expires !== null) for (const key of [scores, stamps]) tx.expireAt(key, expires);
  // Others keep a room's board alive, so only a period's leaves the player's index by itself.
  tx.zadd(keys.boardsOf(playerId), name, spanEnds ?? Infinity);
}

export function planTrimBoardIndex(tx: Transaction, playerId: string): void {
  tx.zremBelow(tx.keys.boardsOf(playerId), tx.now());
}

export function planUnrank(tx: Transaction, name: string, playerId: string): void {
  const { keys } = tx;
  tx.unrank(keys.board(name), keys.stamps(name), playerId);
  tx.zrem(keys.boardsOf(playerId), name);
}

export async function readRating(reader: Reader, name: string, playerId: string): Promise<Rating | null> {
  const entry = await reader.hget(reader.keys.stamps(name), playerId);
  return entry === null ? null : (JSON.parse(entry.slice(STAMP_LENGTH)) as Rating);
}

export const holdRating = (tx: Transaction, board: BoardId, playerId: string): Promise<Rating | null> =>
  readRating(tx, nameOf(board), playerId);

export async function readBoard(
  store: AppStore,
  board: BoardId,
  start: PageStart,
  limit: number,
): Promise<{ total: number; firstIndex: number; ahead: number; rows: Row[] }> {
  const name = nameOf(board);
  const page = await store.ranking(store.keys.board(name), store.keys.stamps(name), start, limit);
  const rows = page.rows.map(({ member, score, name }): Row => ({
    playerId: member.slice(STAMP_LENGTH),
    name: name || null,
    value: METRICS[board.metric].sign * score,
    achievedAt: parseInt(member.slice(0, STAMP_LENGTH), 36),
    place: [score, member],
  }));
  return { ...page, rows };
}
