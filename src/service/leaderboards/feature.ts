import { playerIdsOf } from '../../play/seats.js';
import type { Hooks } from '../feature.js';
import { withPairLimit } from './pair-limit.js';
import { endPeriod } from './periods.js';
import { unrankPlayer } from './removal.js';
import { planScoring } from './scoring.js';

export const leaderboardHooks: Hooks = {
  due: { period: endPeriod },
  statusChanged: (context, tx, game) => (playerIdsOf(game).length > 1 ? withPairLimit(context, tx, game) : game),

  gameEnded(context, tx, game) {
    const module = context.catalog.find(game.type);
    return module ? planScoring(context, tx, module, game) : game;
  },

  async erasePlayer(context, last, playerId) {
    await unrankPlayer(context, { app: last.keys.app }, playerId, () => true);
    last.requireAbsent(last.keys.boardsOf(playerId));
  },
  // Leaderboards are kept under a name that outlasts a move.
  moveRoom: null,
};
