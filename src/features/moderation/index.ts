import { moderating } from '../../core/chat/commands/moderator.js';
import type { Feature } from '../../core/feature.js';
import { changed } from '../../core/http/handlers/games.js';
import { noContent } from '../../core/http/handlers/handler.js';
import { isDate } from '../../core/play/periods.js';
import { onBehalfOf } from '../../core/service/rooms/moderators.js';
import { stableIdOf } from '../../core/service/rooms/settings.js';
import { inTransaction } from '../../core/service/transact.js';
import { invalidField } from '../../games/refusal.js';
import {
  banPlayer,
  endTimedBans,
  liftBan,
  listBans,
  planForgetAuthor,
  requireInvitedNotBanned,
  requireNotBanned,
} from './bans.js';
import { ban, unban } from './chat/bans.js';
import { showLog } from './chat/log.js';
import { voidCommand } from './chat/void.js';
import { runLadderBans, scheduleLadderBans } from './ladder-bans.js';
import { planEraseFromLog, planLog, readLog } from './log.js';
import { bannedKey, planBans, readBans } from './store.js';
import { voidGame, voidPlayer } from './void.js';

export { isBanned, requireNotBanned } from './bans.js';
export { localTimes, wordsAbout } from './chat/terms.js';
export { planLog } from './log.js';

const aboutMember = { group: 'admin', adminsOnly: true, takesText: true, takesMember: true } as const;

function sinceOf(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const isTime = /^\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d))?$/.test(text);
  if (isTime && isDate(text.slice(0, 10)) && Date.parse(text) >= 0) return Date.parse(text);
  throw invalidField('/since', 'must be a day, or a time with its zone, such as 2027-03-01T18:00:00Z.');
}

export const moderation: Feature = {
  due: { ban: endTimedBans, 'ladder-bans': runLadderBans },
  admitPlayer: requireNotBanned,
  usesRoom: async (tx, room) => tx.store.exists(bannedKey(tx.keys, await stableIdOf(tx, room))),

  async allowStep(_context, tx, call, before, game) {
    if (!before && (call.sender ?? call.token)) await requireInvitedNotBanned(tx, game);
    if (call.moderator && before?.result === null && game.result?.reason === 'aborted')
      await planLog(tx, call, { action: 'abort', room: game.setup.room, detail: game.id });
  },

  async roomChanged(_context, tx, call, { room, changed, formerLadder }) {
    if (changed.includes('ladder')) scheduleLadderBans(tx, room, formerLadder);
    if (changed.length > 0 && (call.moderator ?? call.admin) && !call.origin?.direct)
      await planLog(tx, call, { action: 'settings', room, detail: changed.join(', ') });
  },

  async erasePlayer(context, last, playerId) {
    const call = { app: last.keys.app };
    while (await inTransaction(context, call, (tx) => planEraseFromLog(tx, playerId)));
    while (await inTransaction(context, call, (tx) => planForgetAuthor(tx, playerId)));
    planBans(last, playerId, await readBans(last, playerId), new Map());
  },
  // Bans and the log are kept under a name that outlasts a move.
  moveRoom: null,

  routes: (service) => ({
    voidGame: ({ call, path, query }) => changed(voidGame(service, onBehalfOf(call, query.by), path.id, query.room)),
    async voidPlayer({ call, path, body: { by, since, ...body } }) {
      const { replayed, ...json } = await voidPlayer(service, onBehalfOf(call, by), path.id, {
        ...body,
        since: sinceOf(since),
      });
      return { json, replayed };
    },
    banPlayer: ({ call, path, query, body }) =>
      noContent(banPlayer(service, onBehalfOf(call, body.by), path.playerId, query.room, body)),
    liftBan: ({ call, path, query }) =>
      noContent(liftBan(service, onBehalfOf(call, query.by), path.playerId, query.room)),
    listBans: async ({ call, query }) => ({ json: await listBans(service, call, query) }),
    getModerationLog: async ({ call, query }) => ({ json: await readLog(service, call, query) }),
  }),

  chat: {
    commands: [
      { name: 'ban', ...aboutMember, run: moderating(ban) },
      { name: 'unban', ...aboutMember, run: moderating(unban) },
      { name: 'void', ...aboutMember, run: moderating(voidCommand) },
      { name: 'log', group: 'admin', adminsOnly: true, run: moderating(showLog) },
    ],
  },
};
