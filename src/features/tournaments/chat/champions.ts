import { displayName } from '../../../core/chat/replies/names.js';
import type { Reply } from '../../../core/chat/replies/reply.js';
import type { ChatRequest } from '../../../core/chat/request.js';
import { joined, lines, quoted, styled } from '../../../core/render/rich-text.js';
import { zoneOf } from '../../../core/service/rooms/settings.js';
import { listChampions } from '../champions.js';

const SHOWN = 10;

export async function showChampions({ service, call, room, audience: { speaker } }: ChatRequest): Promise<Reply> {
  const [{ champions }, timeZone] = await Promise.all([
    listChampions(service, call, { room: room.room, limit: SHOWN }),
    zoneOf(service.store(call.app), room.room, service.timeZone),
  ]);
  const rows = champions.map(({ playerId, name, title }) =>
    joined(
      [
        joined(['🏆', styled(displayName({ id: playerId, name }), 'bold')], ' '),
        title.name ? quoted(title.name) : speaker.gameName(title.type!),
        new Date(title.at).toLocaleDateString(speaker.locale, { dateStyle: 'medium', timeZone }),
      ],
      ' · ',
    ),
  );
  return {
    kind: 'text',
    code: 'champions',
    text: rows.length > 0 ? lines(...rows) : speaker.say('tournament.noChampions'),
  };
}
