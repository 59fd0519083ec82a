import { changeAndSay } from '../../../core/chat/commands/change.js';
import { ChatRefusal } from '../../../core/chat/refusals.js';
import { commandButton, inMenu } from '../../../core/chat/replies/buttons.js';
import { displayName } from '../../../core/chat/replies/names.js';
import type { Reply } from '../../../core/chat/replies/reply.js';
import { memberNamed, requireMember, type ChatRequest } from '../../../core/chat/request.js';
import { durationText } from '../../../core/render/describe.js';
import { fold } from '../../../core/render/messages/messages.js';
import { joined, lines, plain, quoted, styled } from '../../../core/render/rich-text.js';
import { banPlayer, liftBan, listBans } from '../bans.js';
import { localTimes, readTerms, wordsAbout } from './terms.js';

const MOST_BANS_LISTED = 100;
const MOST_BANS_DESCRIBED = 10;

export function ban(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, room, audience, user } = request;
  const { speaker } = audience;
  const member = requireMember(request, rest);
  if (member.id === user.id) throw new ChatRefusal('invalid-request', 'refusal.name-a-member');
  const terms = readTerms(request, wordsAbout(member, rest));
  const name = styled(displayName(member), 'bold');
  const text = lines(
    terms.seconds
      ? speaker.say('admin.bannedFor', { name, duration: durationText(terms.seconds, speaker) })
      : speaker.say('admin.banned', { name }),
    terms.reason !== undefined && speaker.say('admin.reason', { reason: quoted(terms.reason, 200) }),
  );
  return changeAndSay(request, { code: 'ban', text, named: [member.id] }, (call) =>
    banPlayer(service, call, member.id, room.room, { ...terms, name: member.name }),
  );
}

/** With nobody named, it offers those who are banned. */
export async function unban(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, call, room, audience } = request;
  const { speaker } = audience;
  const { bans } = await listBans(service, call, { room: room.room, limit: MOST_BANS_LISTED });
  const banned = bans.map((each) => ({ ...each, id: each.playerId }));
  const typed = banned.find(({ id }) => id === rest) ?? banned.find(({ name }) => name && fold(name) === fold(rest));
  const member = memberNamed(request, rest) ?? typed;
  if (member) {
    const text = speaker.say('admin.unbanned', { name: styled(displayName(member), 'bold') });
    return changeAndSay(request, { code: 'unban', text, named: [member.id] }, (own) =>
      liftBan(service, own, member.id, room.room),
    );
  }
  const timeOf = await localTimes(request);
  const terms = banned
    .filter(({ expiresAt, reason }) => expiresAt ?? reason)
    .slice(-MOST_BANS_DESCRIBED)
    .map(({ expiresAt, reason, ...each }) =>
      joined(
        [
          displayName(each),
          expiresAt && speaker.say('admin.until', { time: timeOf(expiresAt) }),
          reason && quoted(reason),
        ],
        ' · ',
      ),
    );
  const buttons = inMenu(
    banned.map((each) => commandButton(plain(displayName(each)), `unban ${each.id}`)),
    audience.platform,
  );
  const text = lines(speaker.say(banned.length > 0 ? 'admin.whomToUnban' : 'admin.noBans'), ...terms);
  return { kind: 'text', code: 'bans', text, buttons };
}
