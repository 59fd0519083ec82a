import type { Schema } from '../../contract/index.js';
import type { operations } from '../../contract/openapi.generated.js';
import { iso } from '../../core/play/game.js';
import type { Call } from '../../core/service/call.js';
import type { Context } from '../../core/service/context.js';
import { makeCursor, parseCursor } from '../../core/service/cursor.js';
import { ladderOf } from '../../core/service/rooms/settings.js';
import { requireOwnRoom } from '../../core/service/tokens/seating.js';
import { transact } from '../../core/service/transact.js';
import type { AppStore, Reader } from '../../core/store/app-store.js';
import { planEvent } from '../../core/store/feed.js';
import type { Transaction } from '../../core/store/transaction.js';
import { Refusal } from '../../games/refusal.js';
import { allGamesBoard, planNextSeason, readPodium, readSeason, readSeasonNumber } from '../leaderboards/index.js';
import { planLog } from '../moderation/index.js';

export type SeasonQuery = NonNullable<operations['listSeasons']['parameters']['query']>;

const MOST_SEASONS = 1000;

const ladderOrApp = async (reader: Reader, room: string | undefined): Promise<string | null> =>
  room === undefined ? null : ladderOf(reader, room);

const isoOrNull = (time: number | undefined): string | null => (time === undefined ? null : iso(time));

/** The podium is read from the season's own board, so it follows a void or an erasure. */
export async function viewOfSeason(
  store: AppStore,
  room: string | undefined,
  number: number,
): Promise<Schema<'Season'>> {
  const ladder = await ladderOrApp(store, room);
  const [{ name = null, startedAt, endedAt }, podium] = await Promise.all([
    readSeason(store, ladder, number),
    readPodium(store, { ...allGamesBoard(null, ladder), season: number }, room ?? null),
  ]);
  return { number, name, startedAt: isoOrNull(startedAt), endedAt: isoOrNull(endedAt), podium };
}

export async function listSeasons(
  context: Context,
  call: Call,
  { room, limit = 20, cursor }: SeasonQuery,
): Promise<Schema<'SeasonList'>> {
  requireOwnRoom(call, room);
  const store = context.store(call.app);
  const present = await readSeasonNumber(store, await ladderOrApp(store, room));
  const first = Math.min(present, cursor === undefined ? present : Number(parseCursor(cursor, /^([1-9]\d{0,8})$/)[0]));
  const numbers = Array.from({ length: Math.min(limit, first) }, (_, index) => first - index);
  return {
    seasons: await Promise.all(numbers.map((number) => viewOfSeason(store, room, number))),
    nextCursor: first > limit ? makeCursor(String(first - limit)) : null,
  };
}

/** Gives the new season's number. The end of the old one is announced in `room`. */
export async function planTurn(tx: Transaction, call: Call, room: string | undefined, name?: string): Promise<number> {
  const number = await planNextSeason(tx, await ladderOrApp(tx, room), name);
  planEvent(tx, { type: 'season.ended', room, seasonNumber: number - 1, answeredIn: call.origin?.room });
  return number;
}

export async function startSeason(
  context: Context,
  call: Call,
  { room, name }: { room?: string; name?: string },
  /** The number of the season that is meant to end. */
  ending?: number,
): Promise<{ season: Schema<'Season'>; replayed: boolean }> {
  const { number, replayed } = await transact<{ number: number; replayed: boolean }>(context, call, {
    replay: ({ value }) => ({ number: value as number, replayed: true }),
    async decide(tx) {
      const limit = MOST_SEASONS;
      const present = await readSeasonNumber(tx, await ladderOrApp(tx, room));
      if (present !== (ending ?? present)) throw new Refusal('version-conflict', 'That season has already ended.');
      if (present >= limit) throw new Refusal('limit-reached', `A community has at most ${limit} seasons.`, { limit });
      const next = await planTurn(tx, call, room, name);
      await planLog(tx, call, { action: 'season', room, detail: name ?? String(next) });
      return { result: { number: next, replayed: false }, receipt: { value: next } };
    },
  });
  return { season: await viewOfSeason(context.store(call.app), room, number), replayed };
}
