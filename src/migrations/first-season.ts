import { STAMP_LENGTH } from '../core/store/drivers/driver.js';
import type { Transaction } from '../core/store/transaction.js';
import { planRank, readEntry, readMark, type LeaderboardId } from '../features/leaderboards/store/boards.js';
import { boardName, boardsOfKey, parseBoardName } from '../features/leaderboards/store/keys.js';
import { readBoardNames } from '../features/leaderboards/store/players.js';
import { planVisits } from '../features/stats/store.js';
import type { Migration } from './step.js';

// Parlor 1.1 had no seasons, so all that it counted is the first. Nor did it count days, so its players must not look new.

async function copyToFirstSeason(tx: Transaction, playerId: string): Promise<void> {
  const boards = (await readBoardNames(tx.store, playerId)).map(parseBoardName);
  for (const room of new Set(boards.map((board) => board.room))) planVisits(tx, playerId, room ?? '', {}, 'if-absent');
  const allTime = boards.filter(({ span, metric }) => span === 'all' && metric !== 'rating');
  await Promise.all(
    allTime.map(async (board) => {
      const [entry, mark] = await Promise.all([
        readEntry(tx, boardName(board), playerId),
        readMark(tx, boardName(board), playerId),
      ]);
      if (!mark) return;
      const state = entry!.length > STAMP_LENGTH ? (JSON.parse(entry!.slice(STAMP_LENGTH)) as object) : undefined;
      planRank(tx, { ...board, span: null, season: 1 } as LeaderboardId, playerId, mark, 'replace', state);
    }),
  );
}

export const firstSeason: Migration = {
  name: 'first-season',
  async run({ store, namesUnder, changeEach }) {
    const players = await namesUnder(boardsOfKey(store.keys, ''));
    await changeEach(players.map(decodeURIComponent), copyToFirstSeason);
  },
};
