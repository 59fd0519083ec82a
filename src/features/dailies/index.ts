import type { Feature } from '../../core/feature.js';
import { created } from '../../core/http/handlers/games.js';
import { spanAround } from '../../core/play/periods.js';
import { daily, howToShare, morningMessages } from './chat.js';
import { beginDay, scheduleMornings } from './mornings.js';
import { planDailyResult, planRemoveDailies, planVoidDailiesIn, planVoidDaily, withShare } from './results.js';
import { guardChallenges } from './secrecy.js';
import { getDaily, playDaily } from './service.js';
import { readStreak } from './store.js';
import { currentStreak } from './streaks.js';

export const dailies: Feature = {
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
  playerVoided: planVoidDailiesIn,
  playerRemoved: planRemoveDailies,

  erasePlayer: (_context, last, playerId) => last.del(last.keys.named('day-of', playerId)),
  // Leaderboards are kept under a name that outlasts a move.
  moveRoom: null,

  async describePlayer({ catalog, timeZone }, store, playerId) {
    const types = catalog.modules.filter((module) => module.daily).map(({ type }) => type);
    const [now, ...streaks] = await Promise.all([
      store.now(),
      ...types.map((type) => readStreak(store, playerId, type)),
    ]);
    const { date } = spanAround('day', now, timeZone);
    return { streaks: Object.fromEntries(types.map((type, index) => [type, currentStreak(streaks[index]!, date)])) };
  },

  routes: (service) => ({
    async playDaily({ call, path, body }) {
      const answer = await playDaily(service, call, path.type, body);
      return { ...created(answer, service.publicUrl), status: answer.isNew ? 201 : 200 };
    },
    getDaily: async ({ call, path, query }) => ({ json: await getDaily(service, call, path.type, query) }),
  }),

  events: { types: ['daily.started'], messages: morningMessages },
  chat: {
    commands: [{ name: 'daily', group: 'start', takesText: true, opensByLink: true, run: daily }],
    summarise: howToShare,
  },
};
