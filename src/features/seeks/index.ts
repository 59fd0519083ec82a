import type { Feature } from '../../core/feature.js';
import { inTransaction } from '../../core/service/transact.js';
import { isBanned } from '../moderation/index.js';
import { giveUpSeek, ownSeek, seekAnyone, seekMessages } from './chat.js';
import { planCancelSeeksOf, runDueSeeks } from './matching.js';
import { viewOfSeek } from './rules.js';
import { cancelSeek, createSeek, eraseSeeks, getSeek } from './service.js';
import { planMoveSeeks, readSeek, readSeeksIn } from './store.js';

export const seeks: Feature = {
  due: { seeks: runDueSeeks },

  banChanged: (context, { app }, playerId) =>
    inTransaction(context, { app }, (tx) =>
      planCancelSeeksOf(tx, { app }, playerId, (seek) => isBanned(tx, playerId, seek.room)),
    ),

  erasePlayer: (context, last, playerId) => eraseSeeks(context, { app: last.keys.app }, playerId),
  usesRoom: async (tx, room) => (await readSeeksIn(tx, room, 100)).some(({ status }) => status === 'waiting'),

  async moveRoom(context, { app }, from, to) {
    while (await inTransaction(context, { app }, (tx) => planMoveSeeks(tx, from, to)));
  },

  routes: (service) => ({
    async createSeek({ call, body }) {
      const { seek, replayed } = await createSeek(service, call, body);
      return { status: 201, json: seek, replayed, headers: { Location: `${service.publicUrl}/v1/seeks/${seek.id}` } };
    },
    getSeek: async ({ call, path, query }) => ({ json: await getSeek(service, call, path.id, query) }),
    cancelSeek: async ({ call, path }) => ({ json: await cancelSeek(service, call, path.id) }),
  }),

  events: {
    types: ['seek.matched', 'seek.cancelled', 'seek.expired'],
    async subject(_context, store, { seekId }) {
      const seek = await readSeek(store, seekId!);
      return seek ? { fields: { seek: viewOfSeek(seek) }, hosting: seek.hosting } : {};
    },
    messages: seekMessages,
  },

  chat: {
    findOpponent: seekAnyone,
    buttons: { s: async (request, { id }) => giveUpSeek(request, await getSeek(request.service, request.call, id)) },
    async cancel(request) {
      const seek = await ownSeek(request);
      return seek && giveUpSeek(request, seek);
    },
  },
};
