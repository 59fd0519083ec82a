import { moderating } from '../../core/chat/commands/moderator.js';
import type { Feature } from '../../core/feature.js';
import { activity } from './chat.js';
import { planActivity } from './counting.js';
import { findMembers, readStats } from './reading.js';
import { planEraseVisits } from './store.js';

export const stats: Feature = {
  gameEnded: planActivity,
  erasePlayer: (_context, last, playerId) => planEraseVisits(last, playerId),
  // Counts are kept under a ladder's stable id, and a room's former id is followed as they are read.
  moveRoom: null,

  routes: (service) => ({
    getStats: async ({ call, query }) => ({ json: await readStats(service, call, query) }),
    findMembers: async ({ call, query }) => ({ json: { members: await findMembers(service, call, query) } }),
  }),

  chat: { commands: [{ name: 'activity', group: 'admin', adminsOnly: true, run: moderating(activity) }] },
};
