import type { Hooks } from '../feature.js';
import { isBanned } from '../moderation/bans.js';
import { transact } from '../transact.js';
import { eraseSeeks } from './index.js';
import { attendToSeeks, planCancelSeeksOf } from './matching.js';

export const seekHooks: Hooks = {
  due: { seeks: attendToSeeks },

  banChanged: (context, { app }, playerId) =>
    transact(
      context,
      { app },
      {
        decide: async (tx) => ({
          result: await planCancelSeeksOf(tx, { app }, playerId, (seek) => isBanned(tx, playerId, seek.room)),
        }),
      },
    ),

  erasePlayer: (context, last, playerId) => eraseSeeks(context, { app: last.keys.app }, playerId),
  moveRoom: null,
};
