import type { RichText } from '../../render/rich-text.js';
import { ROOM } from '../replies/board-message.js';
import type { Reply } from '../replies/reply.js';
import type { ChatRequest } from '../request.js';
import { withoutKey } from './change.js';

/** The play page as the sender. Whoever has it acts as them, so it is only ever whispered. */
async function playerLink(request: ChatRequest): Promise<string> {
  const { service, user, room, audience, baseUrl } = request;
  const body = { name: user.name, room: audience.direct ? undefined : room.room };
  const { token } = await service.tokens.forPlayer(withoutKey(request).call, user.id, body);
  return `${baseUrl()}/#token=${token}`;
}

/** How to reach the bot alone, as a link where the platform has one. `start` is what the bot is then sent. */
export function privateChatLink({ audience: { platform, bot } }: ChatRequest, start: string): string | null {
  const name = bot.botName?.replace(/^@/, '') ?? '';
  return platform.privateChatLink && /^\w+$/.test(name) ? platform.privateChatLink(name, start) : null;
}

/** A link that is asked for in a group opens that group's tournaments and boards. */
export async function sendLink(request: ChatRequest): Promise<Reply> {
  const { speaker, direct } = request.audience;
  if (request.user.id === ROOM) return { kind: 'text', code: 'play', text: speaker.say('chat.linkInPrivate') };
  const url = privateChatLink(request, 'play');
  const text: RichText = direct ? [] : url ? speaker.say('chat.linkSentAt', { url }) : speaker.say('chat.linkSent');
  return { kind: 'text', code: 'play', text, whisper: speaker.say('chat.link', { url: await playerLink(request) }) };
}
