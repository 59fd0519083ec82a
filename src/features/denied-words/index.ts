import { moderating } from '../../core/chat/commands/moderator.js';
import type { Feature } from '../../core/feature.js';
import { noContent } from '../../core/http/handlers/handler.js';
import { onBehalfOf } from '../../core/service/rooms/moderators.js';
import { deniedWordsOf } from '../../core/service/rooms/settings.js';
import { readRoom } from '../../core/store/rooms.js';
import { denying } from './chat.js';
import { requireAllowedWord, setDenied } from './service.js';

export { requireAllowedOptions } from './service.js';

export const deniedWords: Feature = {
  allowStep: (context, tx, _call, before, game) => requireAllowedWord(context, tx, before, game),
  usesRoom: async (tx, room) => Boolean((await readRoom(tx, room)).deniedWords?.length),
  // The words are kept with their room's settings.
  erasePlayer: null,
  moveRoom: null,

  routes: (service) => ({
    listDeniedWords: async ({ call, path }) => ({
      json: { words: [...(await deniedWordsOf(service.store(call.app), path.room))] },
    }),
    denyWord: ({ call, path, query }) =>
      noContent(setDenied(service, onBehalfOf(call, query.by), path.room, path.word, true)),
    allowWord: ({ call, path, query }) =>
      noContent(setDenied(service, onBehalfOf(call, query.by), path.room, path.word, false)),
  }),

  chat: {
    commands: [
      { name: 'deny', group: 'admin', adminsOnly: true, takesText: 'after-prefix', run: moderating(denying(true)) },
      { name: 'allow', group: 'admin', adminsOnly: true, takesText: 'after-prefix', run: moderating(denying(false)) },
    ],
  },
};
