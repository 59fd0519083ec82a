import { isRefused } from '../../../core/chat/refusals.js';
import { displayName } from '../../../core/chat/replies/names.js';
import type { Reply } from '../../../core/chat/replies/reply.js';
import type { ChatRequest } from '../../../core/chat/request.js';
import { joined, lines, styled } from '../../../core/render/rich-text.js';
import { getPlayer } from '../../../core/service/players.js';

export async function results({ service, call, audience: { speaker }, user }: ChatRequest): Promise<Reply> {
  const player = await getPlayer(service, call, user.id).catch((error: unknown) => {
    if (isRefused(error, 'not-found')) return null;
    throw error;
  });
  const rows = Object.entries(player?.stats ?? {})
    .filter(([, { played }]) => played > 0)
    .map(([type, { played, won, drawn, lost, rating }]) => {
      const counts = speaker.say('me.game', { game: speaker.gameName(type), played, won, drawn, lost });
      return joined([counts, rating !== null && speaker.say('me.rating', { rating })], ' · ');
    });
  const name = styled(displayName(user), 'bold');
  return { kind: 'text', code: 'me', text: rows.length > 0 ? lines(name, ...rows) : speaker.say('me.empty', { name }) };
}
