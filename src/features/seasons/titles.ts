import type { Schema } from '../../contract/index.js';
import { iso } from '../../core/play/game.js';
import { presentIdOf } from '../../core/service/rooms/settings.js';
import type { AppStore } from '../../core/store/app-store.js';
import { readPage, readPodium, readSeason, readSeasonBoards } from '../leaderboards/index.js';

const MOST_BOARDS = 500;
/** Whoever is lower than this is first on no podium, unless all above them are banned. */
const PLACES_CHECKED = 5;

/** The seasons that a player has won. */
export async function seasonTitlesOf(store: AppStore, playerId: string): Promise<Schema<'Title'>[]> {
  const titles = (await readSeasonBoards(store, playerId, MOST_BOARDS)).map(async (board) => {
    const { room: ladder, season: number } = board;
    const [{ name = null, endedAt }, { entries }] = await Promise.all([
      readSeason(store, ladder, number),
      readPage(store, board, { around: playerId, limit: 1 }),
    ]);
    if (endedAt === undefined || (entries[0]?.place ?? Infinity) > PLACES_CHECKED) return [];
    const room = ladder && (await presentIdOf(store, ladder));
    const isFirst = (await readPodium(store, board, room)).some(
      (each) => each.playerId === playerId && each.place === 1,
    );
    return isFirst ? { kind: 'season' as const, name, number, at: iso(endedAt), room } : [];
  });
  return (await Promise.all(titles)).flat();
}
