import type { Feature } from '../../core/feature.js';
import { noContent } from '../../core/http/handlers/handler.js';
import { requireSelf } from '../../core/service/tokens/seating.js';
import { inTransaction } from '../../core/service/transact.js';
import { challengesKey, checkSeating } from './challenges.js';
import { block, unblock } from './chat.js';
import { planBlock, planEraseBlocks, planUnblock, readBlocks } from './store.js';

export { areKeptApart, planKeepOut, requireNotKeptOut } from './store.js';

export const blocks: Feature = {
  allowStep: (_context, tx, call, before, game) => checkSeating(tx, call, before, game),
  async erasePlayer(context, last, playerId) {
    while (await inTransaction(context, { app: last.keys.app }, (tx) => planEraseBlocks(tx, playerId)));
    last.del(challengesKey(last.keys, playerId));
  },
  // A block holds in every room.
  moveRoom: null,

  routes: (service) => ({
    listBlocks: async ({ call, path }) => ({
      json: { blocks: await readBlocks(service.store(call.app), requireSelf(call, path.id)) },
    }),
    blockPlayer: ({ call, path }) =>
      noContent(inTransaction(service, call, (tx) => planBlock(tx, requireSelf(call, path.id), path.otherId))),
    unblockPlayer: ({ call, path }) =>
      noContent(inTransaction(service, call, (tx) => planUnblock(tx, requireSelf(call, path.id), path.otherId))),
  }),

  chat: {
    commands: [
      { name: 'block', group: 'info', takesText: 'after-prefix', takesMember: true, run: block },
      { name: 'unblock', group: 'info', takesText: 'after-prefix', takesMember: true, run: unblock },
    ],
  },
};
