import { planMoveSeeks, readSeeksIn } from './store.js';
import type { Transaction } from '../../core/store/transaction.js';
import type { Hooks } from '../../core/feature.js';
import { isBanned } from '../moderation/bans.js';
import { transact } from '../../core/service/transact.js';
import { eraseSeeks } from './service.js';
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
  usesRoom: async (tx, room) => (await readSeeksIn(tx, room, 100)).some(({ status }) => status === 'waiting'),

  async moveRoom(context, { app }, from, to) {
    const decide = async (tx: Transaction): Promise<{ result: boolean }> => ({
      result: await planMoveSeeks(tx, from, to),
    });
    while (await transact(context, { app }, { decide }));
  },
};
