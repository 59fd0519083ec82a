import type { Feature } from '../../core/feature.js';
import { changed } from '../../core/http/handlers/games.js';
import { noContent } from '../../core/http/handlers/handler.js';
import { stableIdOf } from '../../core/service/rooms/settings.js';
import { listBans, requireNotBanned, setBan } from './bans.js';
import { ban, unban, voidCommand } from './chat.js';
import { planBans, readBans } from './store.js';
import { voidGame } from './void.js';

export { isBanned, requireNotBanned } from './bans.js';

export const moderation: Feature = {
  admitPlayer: requireNotBanned,
  usesRoom: async (tx, room) => tx.store.exists(tx.keys.named('banned', await stableIdOf(tx, room))),
  erasePlayer: async (_context, last, playerId) => planBans(last, playerId, await readBans(last, playerId), new Map()),
  // Bans are kept under a name that outlasts a move.
  moveRoom: null,

  routes: (service) => ({
    voidGame: ({ call, path, query }) => changed(voidGame(service, call, path.id, query.room)),
    banPlayer: ({ call, path, query }) => noContent(setBan(service, call, path.playerId, query.room, true)),
    liftBan: ({ call, path, query }) => noContent(setBan(service, call, path.playerId, query.room, false)),
    listBans: async ({ call, query }) => ({ json: await listBans(service, call, query) }),
  }),

  chat: {
    commands: [
      { name: 'ban', group: 'admin', adminsOnly: true, takesText: true, takesMember: true, run: ban },
      { name: 'unban', group: 'admin', adminsOnly: true, takesText: true, takesMember: true, run: unban },
      { name: 'void', group: 'admin', adminsOnly: true, takesText: true, takesMember: true, run: voidCommand },
    ],
  },
};
