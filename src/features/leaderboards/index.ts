import { ALL_GAMES, nameOf } from './store/boards.js';
import type { Hooks } from '../../core/feature.js';
import { homeOf } from '../../core/service/rooms/settings.js';
import { withPairLimit } from './daily-limits.js';
import { endPeriod } from './periods.js';
import { unrankPlayer } from './removal.js';
import { planScoring } from './scoring.js';
import { planTakeBack } from './take-back.js';

export const leaderboardHooks: Hooks = {
  due: { period: endPeriod },
  statusChanged: withPairLimit,
  gameVoided: planTakeBack,
  usesRoom: async (tx, room) =>
    tx.store.exists(
      tx.keys.board(
        nameOf({
          type: ALL_GAMES,
          rules: '',
          metric: 'wins',
          against: 'any',
          span: null,
          room: await homeOf(tx, room),
        }),
      ),
    ),

  gameEnded(context, tx, game) {
    const module = context.catalog.find(game.type);
    return module ? planScoring(context, tx, module, game) : game;
  },

  async erasePlayer(context, last, playerId) {
    await unrankPlayer(context, last.keys.app, playerId);
    last.requireAbsent(last.keys.boardsOf(playerId));
  },
  // Leaderboards are kept under a name that outlasts a move.
  moveRoom: null,
};
