import type { Feature } from '../../core/feature.js';
import { changed } from '../../core/http/handlers/games.js';
import { kick, leave, leaveInsteadOfAbort } from './chat.js';
import { leaveGame, requireHostToAbort } from './service.js';

export const leaving: Feature = {
  allowStep: (_context, _tx, call, before, game) => requireHostToAbort(call, before, game),
  // All that it changes is in the game.
  erasePlayer: null,
  moveRoom: null,

  routes: (service) => ({
    leaveGame: ({ call, path, body }) => changed(leaveGame(service, call, path.id, body)),
  }),

  chat: {
    commands: [
      { name: 'leave', group: 'game', run: leave },
      { name: 'kick', group: 'game', takesText: 'after-prefix', takesMember: true, run: kick },
    ],
    backOut: leaveInsteadOfAbort,
  },
};
