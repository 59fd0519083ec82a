import type { Schema } from '../../contract/index.js';
import type { AppStore } from '../../core/store/app-store.js';
import type { LeaderboardId } from './store/boards.js';
import { isBanned } from '../moderation/bans.js';
import { readPage } from './reading.js';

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
