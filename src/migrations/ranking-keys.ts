// Parlor 1.0 did not note under which rules a game has leaderboards, which a new season needs to find them.
import { parseBoardName } from '../features/leaderboards/index.js';
import { ALL_GAMES } from '../features/leaderboards/store/boards.js';
import { boardKey } from '../features/leaderboards/store/keys.js';
import { planRankingKey } from '../features/leaderboards/store/resets.js';
import type { Migration } from './step.js';

export const rankingKeys: Migration = {
  name: 'ranking-keys',

  async run({ store, namesUnder, changeEach }) {
    const boards = (await namesUnder(boardKey(store.keys, '')))
      .map(parseBoardName)
      .filter(({ type, span }) => type !== ALL_GAMES && span === 'all');
    const distinct = new Map(boards.map((board) => [`${board.type} ${board.rules}`, board]));
    await changeEach([...distinct.values()], (tx, { type, rules }) => planRankingKey(tx, type, rules));
  },
};
