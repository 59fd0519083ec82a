// Parlor 1.0 had no leaderboard of all games together, so each player's wins are added up.
import { spanOn, type PeriodUnit } from '../core/play/periods.js';
import type { Transaction } from '../core/store/transaction.js';
import { boardName, parseBoardName, readBoardNames } from '../features/leaderboards/index.js';
import { ALL_GAMES, allGamesBoard, planRank, readMark, type Mark } from '../features/leaderboards/store/boards.js';
import { boardsOfKey, type BoardName } from '../features/leaderboards/store/keys.js';
import type { Migration } from './step.js';

async function addUpWins(tx: Transaction, playerId: string): Promise<void> {
  const boards = (await readBoardNames(tx.store, playerId))
    .map(parseBoardName)
    .filter(({ metric, against }) => metric === 'wins' && against === 'any');
  const own = boards.filter(({ type }) => type !== ALL_GAMES);
  const marks = await Promise.all(own.map((board) => readMark(tx, boardName(board), playerId)));
  const sums = new Map<string, BoardName & Mark>();
  own.forEach((board, index) => {
    const [mark, name] = [marks[index], boardName({ ...board, type: ALL_GAMES, rules: '' })];
    const { value = 0, at = 0 } = sums.get(name) ?? {};
    if (mark) sums.set(name, { ...board, value: value + mark.value, at: Math.max(at, mark.at) });
  });
  for (const { span, room, ...sum } of sums.values()) {
    const [, unit, date] = /^(\w+)-(.+)$/.exec(span) ?? [];
    const period = unit ? spanOn(unit as PeriodUnit, date!, 'UTC') : null;
    planRank(tx, allGamesBoard(period, room), playerId, sum, 'replace');
  }
}

export const allGamesWins: Migration = {
  name: 'all-games',

  async run({ store, namesUnder, changeEach }) {
    const players = await namesUnder(boardsOfKey(store.keys, ''));
    await changeEach(players.map(decodeURIComponent), addUpWins);
  },
};
