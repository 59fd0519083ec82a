import { withoutKey } from '../../core/chat/commands/change.js';
import { ChatRefusal, rewording } from '../../core/chat/refusals.js';
import { ROOM } from '../../core/chat/replies/board-message.js';
import { displayName } from '../../core/chat/replies/names.js';
import type { Reply, TextReply } from '../../core/chat/replies/reply.js';
import { memberNamed, requireMember, type ChatRequest } from '../../core/chat/request.js';
import { listed } from '../../core/render/describe.js';
import { fold } from '../../core/render/messages/messages.js';
import { styled, type RichText } from '../../core/render/rich-text.js';
import { inTransaction } from '../../core/service/transact.js';
import { planBlock, planUnblock, readBlocks } from './store.js';

/** A block is nobody else's business, so a group does not hear of it. */
function discreet({ audience, isPress, user }: ChatRequest, code: string, text: RichText): TextReply {
  if (audience.direct || user.id === ROOM) return { kind: 'text', code, text };
  return isPress ? { kind: 'text', code, text: [], toast: text } : { kind: 'text', code, text: [], whisper: text };
}

export async function block(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, audience, user, isRepeat } = request;
  const member = requireMember(request, rest);
  if (member.id === user.id) throw new ChatRefusal('invalid-request', 'refusal.name-a-member');
  if (!isRepeat) {
    await inTransaction(service, withoutKey(request).call, (tx) => planBlock(tx, user.id, member.id)).catch(
      rewording('limit-reached', 'refusal.too-many-blocks'),
    );
  }
  return discreet(request, 'block', audience.speaker.say('block.done', { name: styled(displayName(member), 'bold') }));
}

const MOST_NAMED = 20;

/** With nobody named, it lists those whom the sender has blocked. */
export async function unblock(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, call, audience, user, isRepeat } = request;
  const { speaker } = audience;
  const blocked = (await readBlocks(service.store(call.app), user.id)).map(({ playerId, name }) => ({
    id: playerId,
    name,
  }));
  const member =
    memberNamed(request, rest) ?? blocked.find(({ id, name }) => id === rest || (name && fold(name) === fold(rest)));
  if (!member) {
    const names = listed(blocked.map(displayName), speaker, MOST_NAMED);
    return discreet(request, 'blocks', speaker.say(blocked.length > 0 ? 'block.list' : 'block.none', { names }));
  }
  if (!isRepeat) await inTransaction(service, withoutKey(request).call, (tx) => planUnblock(tx, user.id, member.id));
  return discreet(request, 'unblock', speaker.say('block.lifted', { name: styled(displayName(member), 'bold') }));
}
