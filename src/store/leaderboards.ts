import type { Schema } from '../contract/index.js';
import { iso } from '../play/game.js';
import { readableUntil, type Span } from '../play/periods.js';
import type { Rating } from '../play/rating.js';
import { boardName } from './keys.js';
import type { Transaction } from './transaction.js';
import type { AppStore } from './app-store.js';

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

export type RowPlace = [score: string, member: string];
export type PageStart = ['top'] | ['around', playerId: string] | ['after', ...RowPlace];

/** Boards are read ascending, so that of two equal scores the earlier stamp comes first. */
const METRICS = {
  wins: { sign: -1, mode: 'add' },
  'fewest-moves': { sign: 1, mode: 'lowest' },
  rating: { sign: -1, mode: 'replace' },
} as const;

const STAMP_LENGTH = 9;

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
  const [scores, stamps] = [tx.key(keys.board(name), 'zset'), tx.key(keys.stamps(name), 'hash')];
  const entry = at.toString(36).padStart(STAMP_LENGTH, '0') + (rating ? JSON.stringify(rating) : '');
  tx.write('rank', scores, stamps, playerId, entry, mode, String(sign * value));

  const spanEnds = board.span && readableUntil(board.span);
  const expires = spanEnds ?? (board.room === null ? null : tx.clock.now() + limits.roomIdleMs);
  if (expires !== null) for (const key of [scores, stamps]) tx.write('PEXPIREAT', key, String(expires));
  // Others keep a room's board alive, so only a period's leaves the player's index by itself.
  tx.write('ZADD', tx.key(keys.boardsOf(playerId), 'zset'), String(spanEnds ?? '+inf'), name);
}

export function planTrimBoardIndex(tx: Transaction, playerId: string): void {
  const index = tx.key(tx.store.keys.boardsOf(playerId), 'zset');
  tx.write('ZREMRANGEBYSCORE', index, '-inf', `(${tx.clock.now()}`);
}

export function planUnrank(tx: Transaction, name: string, playerId: string): void {
  const { keys } = tx.store;
  tx.write('unrank', tx.key(keys.board(name), 'zset'), tx.key(keys.stamps(name), 'hash'), playerId);
  tx.write('ZREM', tx.key(keys.boardsOf(playerId), 'zset'), name);
}

async function readEntry({ redis, keys }: AppStore, name: string, playerId: string): Promise<string> {
  return (await redis.run((client) => client.hget(keys.stamps(name), playerId))) ?? '';
}

const ratingIn = (entry: string): Rating | null => (entry ? (JSON.parse(entry.slice(STAMP_LENGTH)) as Rating) : null);

export async function readRating(store: AppStore, name: string, playerId: string): Promise<Rating | null> {
  return ratingIn(await readEntry(store, name, playerId));
}

/** Reads a rating that the plan will depend on: another game of the player's may end at the same time. */
export async function holdRating(tx: Transaction, board: BoardId, playerId: string): Promise<Rating | null> {
  const name = nameOf(board);
  const entry = await readEntry(tx.store, name, playerId);
  tx.guard(entry, 'HGET', tx.key(tx.store.keys.stamps(name), 'hash'), playerId);
  return ratingIn(entry);
}

export async function readBoard(
  { redis, keys }: AppStore,
  board: BoardId,
  start: PageStart,
  limit: number,
): Promise<{ total: number; firstIndex: number; rows: Row[] }> {
  const name = nameOf(board);
  const [total, firstIndex, ...cells] = await redis.script<[number, number, ...string[]]>(
    'readBoard',
    [keys.board(name), keys.stamps(name), keys.names],
    [limit, ...start],
  );
  const rows: Row[] = [];
  for (let at = 0; at < cells.length; at += 3) {
    const [member, score] = [cells[at]!, cells[at + 1]!];
    rows.push({
      playerId: member.slice(STAMP_LENGTH),
      name: cells[at + 2] || null,
      value: METRICS[board.metric].sign * Number(score),
      achievedAt: parseInt(member.slice(0, STAMP_LENGTH), 36),
      place: [score, member],
    });
  }
  return { total, firstIndex, rows };
}
