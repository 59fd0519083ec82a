import { withShare } from '../../core/play/daily.js';
import type { Hooks } from '../../core/feature.js';
import { beginDay, scheduleMornings } from './mornings.js';
import { planDailyResult, planRemoveDailies, planVoidDaily } from './results.js';
import { guardChallenges } from './secrecy.js';

export const dailyHooks: Hooks = {
  due: { morning: beginDay },
  started: ({ timeZone }, tx) => scheduleMornings(tx, timeZone),

  async gameEnded({ catalog }, tx, game) {
    const module = catalog.find(game.type);
    if (!game.setup.daily || !module || game.result!.reason === 'aborted') return game;
    await planDailyResult(tx, module, game);
    return withShare(game, module);
  },

  allowHelp: guardChallenges,
  gameVoided: (_context, tx, game, reach) => planVoidDaily(tx, game, reach).then(() => game),
  playerRemoved: planRemoveDailies,

  erasePlayer: (_context, last, playerId) => last.del(last.keys.dayOf(playerId)),
  // Leaderboards are kept under a name that outlasts a move.
  moveRoom: null,
};
