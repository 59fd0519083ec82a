import type { Schema } from '../../contract/index.js';
import { withoutKey } from '../../core/chat/commands/change.js';
import { moderating } from '../../core/chat/commands/moderator.js';
import type { Reply } from '../../core/chat/replies/reply.js';
import type { ChatRequest } from '../../core/chat/request.js';
import type { Feature } from '../../core/feature.js';
import { noContent } from '../../core/http/handlers/handler.js';
import type { Call } from '../../core/service/call.js';
import type { Service } from '../../core/service/index.js';
import { onBehalfOf } from '../../core/service/rooms/moderators.js';
import { makeAdminToken, planRevokeAdminTokens } from '../../core/service/tokens/admin-tokens.js';
import { inTransaction } from '../../core/service/transact.js';
import { planLog } from '../moderation/index.js';

async function adminLink(
  service: Service,
  call: Call,
  room: string | undefined,
  baseUrl: string,
): Promise<Schema<'AdminToken'> & { replayed: boolean }> {
  const made = await makeAdminToken(service, call, room, (tx) => planLog(tx, call, { action: 'admin-link', room }));
  return { ...made, url: `${baseUrl}/admin.html#token=${made.token}` };
}

/** Whoever has the link can moderate, so it is only ever whispered. */
async function sendAdminLink(request: ChatRequest): Promise<Reply> {
  const { service, room, audience, baseUrl } = request;
  const { url } = await adminLink(service, withoutKey(request).call, room.room, baseUrl());
  const text = audience.direct ? [] : audience.speaker.say('adminLink.sent');
  return { kind: 'text', code: 'admin', text, whisper: audience.speaker.say('adminLink.link', { url }) };
}

export const admin: Feature = {
  // A token is not stored, and ends when its holder is erased.
  erasePlayer: null,
  moveRoom: null,

  routes: (service) => ({
    async createAdminToken({ call, body, baseUrl }) {
      const { replayed, ...json } = await adminLink(service, onBehalfOf(call, body.by), body.room, baseUrl());
      return { json, replayed };
    },
    revokeAdminTokens: ({ call, query: { room } }) =>
      noContent(
        inTransaction(service, call, async (tx) => {
          await planRevokeAdminTokens(tx, room);
          await planLog(tx, call, { action: 'revoke-links', room });
        }),
      ),
  }),

  chat: { commands: [{ name: 'admin', group: 'admin', adminsOnly: true, run: moderating(sendAdminLink) }] },
};
