import { displayName } from '../../../core/chat/replies/names.js';
import type { Reply } from '../../../core/chat/replies/reply.js';
import type { ChatRequest } from '../../../core/chat/request.js';
import { joined, lines, quoted, styled } from '../../../core/render/rich-text.js';
import { readLog } from '../log.js';
import { localTimes } from './terms.js';

const SHOWN = 8;

export async function showLog(request: ChatRequest): Promise<Reply> {
  const { service, call, room, audience } = request;
  const { speaker } = audience;
  const [{ entries }, timeOf] = await Promise.all([
    readLog(service, call, { room: room.room, limit: SHOWN }),
    localTimes(request),
  ]);
  const rows = entries.map(({ at, action, by, byName, playerId, name, detail, expiresAt, reason }) =>
    joined(
      [
        timeOf(at),
        by !== null && displayName({ id: by, name: byName }),
        styled(speaker.say(`log.${action}`), 'bold'),
        playerId !== null && displayName({ id: playerId, name }),
        // A denied word is not repeated to the room.
        detail && !action.endsWith('-word') && quoted(detail, 32),
        expiresAt && speaker.say('admin.until', { time: timeOf(expiresAt) }),
        reason && quoted(reason),
      ],
      ' · ',
    ),
  );
  return {
    kind: 'text',
    code: 'log',
    text: lines(speaker.say(rows.length > 0 ? 'admin.log' : 'admin.emptyLog'), ...rows),
  };
}
