import type { Schema } from '../../contract/index.js';
import { spanOn } from '../../core/play/periods.js';
import type { Context } from '../../core/service/context.js';
import { ladderOf, zoneOf } from '../../core/service/rooms/settings.js';
import type { AppStore } from '../../core/store/app-store.js';
import type { StoredEvent } from '../../core/store/feed.js';
import { isBanned } from '../moderation/index.js';
import { readPage } from './reading.js';
import { allGamesBoard, type LeaderboardId } from './store/boards.js';

const PODIUM_PLACES = 3;
const MOST_ON_A_PODIUM = 10;
/** Leaves room for some who are banned. */
const ROWS_READ = 50;

/** The first three places of a board, with all who share them, up to ten. A banned player has no place on it. */
export async function readPodium(
  store: AppStore,
  board: LeaderboardId,
  room: string | null,
): Promise<Schema<'LeaderboardEntry'>[]> {
  const { entries } = await readPage(store, board, { limit: ROWS_READ });
  const banned = await Promise.all(entries.map(({ playerId }) => isBanned(store, playerId, room)));
  return entries
    .filter((_, index) => !banned[index])
    .map((entry, index, all) => ({
      ...entry,
      rank: index + 1,
      place: 1 + all.findIndex(({ value }) => value === entry.value),
    }))
    .filter(({ place, rank }) => place <= PODIUM_PLACES && rank <= MOST_ON_A_PODIUM);
}

/** Read anew each time, since the feed names no player. */
export async function podiumOfPeriod(
  { timeZone }: Context,
  store: AppStore,
  { period, room }: StoredEvent,
): Promise<Schema<'LeaderboardEntry'>[]> {
  const [zone, ladder] = await Promise.all([
    zoneOf(store, room, timeZone),
    room === undefined ? null : ladderOf(store, room),
  ]);
  return readPodium(store, allGamesBoard(spanOn(period!.unit, period!.date, zone), ladder), room ?? null);
}
