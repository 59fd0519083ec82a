import { moderating } from '../../core/chat/commands/moderator.js';
import type { Feature } from '../../core/feature.js';
import { changed } from '../../core/http/handlers/games.js';
import { noContent } from '../../core/http/handlers/handler.js';
import { onBehalfOf } from '../../core/service/rooms/moderators.js';
import { stableIdOf } from '../../core/service/rooms/settings.js';
import { removeFromBoards } from './chat/admin.js';
import { podiumMessages } from './chat/announcing.js';
import { summariseCounting } from './chat/summary.js';
import { top } from './chat/top.js';
import { claim } from './claim.js';
import { withPairLimit } from './daily-limits.js';
import { emptyLeaderboards } from './emptying.js';
import { endPeriod } from './periods.js';
import { describeStats } from './player-stats.js';
import { podiumOfPeriod } from './podium.js';
import { getLeaderboard } from './reading.js';
import { removePlayer, unrankPlayer } from './removal.js';
import { planScoring } from './scoring.js';
import { ALL_GAMES, allGamesBoard, nameOfBoard } from './store/boards.js';
import { boardKey, boardsOfKey } from './store/keys.js';
import { planTakeBack } from './take-back.js';

export { rankingLines } from './chat/ranking.js';
export { readPodium } from './podium.js';
export { readPage } from './reading.js';
export { fixedRating, NEWCOMER, type Rating, ratingAfter } from './rules/rating.js';
export {
  allGamesBoard,
  type LeaderboardId,
  type Mark,
  planRank,
  planTrimBoardIndex,
  planUnrank,
  readMark,
} from './store/boards.js';
export { boardName, parseBoardName } from './store/keys.js';
export { readBoardNames, readSeasonBoards } from './store/players.js';
export { planNextSeason, readSeason, readSeasonNumber } from './store/seasons.js';
export { readAppRating } from './store/ratings.js';

export const leaderboards: Feature = {
  due: { period: endPeriod },
  statusChanged: withPairLimit,
  gameEnded(context, tx, game) {
    const module = context.catalog.find(game.type);
    return module ? planScoring(context, tx, module, game) : game;
  },
  gameVoided: planTakeBack,

  describePlayer: describeStats,
  keysOfPlayer: (keys, playerId) => [boardsOfKey(keys, playerId)],
  async erasePlayer(context, last, playerId) {
    await unrankPlayer(context, last.keys.app, playerId);
    last.requireAbsent(boardsOfKey(last.keys, playerId));
  },

  usesRoom: async (tx, room) =>
    tx.store.exists(boardKey(tx.keys, nameOfBoard(allGamesBoard(null, await stableIdOf(tx, room))))),
  // Leaderboards are kept under a room's stable id.
  moveRoom: null,

  routes: (service) => ({
    getLeaderboard: async ({ call, path, query }) => ({ json: await getLeaderboard(service, call, path.type, query) }),
    getAllGamesLeaderboard: async ({ call, query }) => ({
      json: await getLeaderboard(service, call, ALL_GAMES, query),
    }),
    removeFromLeaderboards: ({ call, path, query }) =>
      noContent(removePlayer(service, onBehalfOf(call, query.by), path.type, path.id, query.room)),
    removeFromAllLeaderboards: ({ call, path, query }) =>
      noContent(removePlayer(service, onBehalfOf(call, query.by), ALL_GAMES, path.id, query.room)),
    startSeason: ({ call, path, query }) => noContent(emptyLeaderboards(service, call, path.type, query.room)),
    startSeasonInAllGames: ({ call, query }) => noContent(emptyLeaderboards(service, call, ALL_GAMES, query.room)),
    claimWin: ({ call, path, body }) => changed(claim(service, call, path.id, body)),
  }),

  events: {
    types: ['period.ended'],
    subject: async (context, store, event) => ({ fields: { podium: await podiumOfPeriod(context, store, event) } }),
    messages: podiumMessages,
  },

  chat: {
    commands: [
      { name: 'top', group: 'results', takesText: true, run: top },
      {
        name: 'remove',
        group: 'admin-results',
        adminsOnly: true,
        takesText: true,
        takesMember: true,
        run: moderating(removeFromBoards),
      },
    ],
    summarise: summariseCounting,
  },
};
