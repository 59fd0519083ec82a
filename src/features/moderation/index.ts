import { planBans, readBans } from './store.js';
import type { Hooks } from '../../core/feature.js';
import { homeOf } from '../../core/service/rooms/settings.js';
import { requireNotBanned } from './bans.js';

export const moderationHooks: Hooks = {
  admitPlayer: requireNotBanned,
  usesRoom: async (tx, room) => tx.store.exists(tx.keys.banned(await homeOf(tx, room))),
  erasePlayer: async (_context, last, playerId) => planBans(last, playerId, await readBans(last, playerId), new Map()),
  // Bans are kept under a name that outlasts a move.
  moveRoom: null,
};
