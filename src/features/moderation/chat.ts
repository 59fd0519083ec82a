import type { GameView } from '../../contract/index.js';
import { changeAndSay } from '../../core/chat/commands/change.js';
import { askWhichGame, labelOf } from '../../core/chat/commands/own-game.js';
import { ChatRefusal } from '../../core/chat/refusals.js';
import { commandButton, inMenu } from '../../core/chat/replies/buttons.js';
import { displayName } from '../../core/chat/replies/names.js';
import type { Reply } from '../../core/chat/replies/reply.js';
import { listRoomGames, memberNamed, readChatGame, requireMember, type ChatRequest } from '../../core/chat/request.js';
import { statusOf } from '../../core/render/describe.js';
import { fold } from '../../core/render/messages/index.js';
import { lines, plain, quoted, styled } from '../../core/render/rich-text.js';
import { listBans, setBan } from './bans.js';
import { voidGame } from './void.js';

const MOST_BANS_LISTED = 100;
const GAMES_TO_CHOOSE_FROM = 5;

export function ban(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, room, audience, user } = request;
  const member = requireMember(request, rest);
  if (member.id === user.id) throw new ChatRefusal('invalid-request', 'refusal.name-a-member');
  const text = audience.speaker.say('admin.banned', { name: styled(displayName(member), 'bold') });
  return changeAndSay(request, { code: 'ban', text, named: [member.id] }, (call) =>
    setBan(service, call, member.id, room.room, true),
  );
}

/** With nobody named, it offers those who are banned. */
export async function unban(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, call, room, audience } = request;
  const { bans } = await listBans(service, call, { room: room.room, limit: MOST_BANS_LISTED });
  const banned = bans.map(({ playerId, name }) => ({ id: playerId, name: name ?? undefined }));
  const typed = banned.find(({ id }) => id === rest) ?? banned.find(({ name }) => name && fold(name) === fold(rest));
  const member = memberNamed(request, rest) ?? typed;
  if (member) {
    const text = audience.speaker.say('admin.unbanned', { name: styled(displayName(member), 'bold') });
    return changeAndSay(request, { code: 'unban', text, named: [member.id] }, (own) =>
      setBan(service, own, member.id, room.room, false),
    );
  }
  const buttons = inMenu(
    banned.map((each) => commandButton(plain(displayName(each)), `unban ${each.id}`)),
    audience.platform,
  );
  return {
    kind: 'text',
    code: 'bans',
    text: audience.speaker.say(banned.length > 0 ? 'admin.whomToUnban' : 'admin.noBans'),
    buttons,
  };
}

const counts = ({ result, ranked, daily, voidedInRoom }: GameView): boolean =>
  result !== null && result.reason !== 'aborted' && ranked && !daily && !voidedInRoom;

/** The last game of the member named, or else one that the admin picks. */
export async function voidCommand(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, room, audience } = request;
  const member = memberNamed(request, rest);
  const recent = /^g_\w+$/.test(rest)
    ? [(await readChatGame(request, rest)).view]
    : await listRoomGames(request, { status: 'finished', playerId: member?.id, limit: 4 * GAMES_TO_CHOOSE_FROM });
  const candidates = recent.filter((game) => game.room === room.room && counts(game));
  // A game between two rooms is on neither's leaderboards.
  const games = (await Promise.all(candidates.map(({ id }) => readChatGame(request, id))))
    .flatMap(({ view, source }) => (source.hasLadder ? view : []))
    .slice(0, GAMES_TO_CHOOSE_FROM);
  const [game] = games;
  if (!game) throw new ChatRefusal('not-found', 'refusal.nothing-to-void');
  if (!member && game.id !== rest) {
    return askWhichGame(
      request,
      'admin.whichToVoid',
      games.map((each, index) => commandButton(`${index + 1}. ${labelOf(audience, each)}`, `void ${each.id}`)),
    );
  }
  const text = lines(
    audience.speaker.say('admin.voided', { game: quoted(labelOf(audience, game), 200) }),
    statusOf(game, audience.speaker),
  );
  const named = game.players.flatMap(({ id }) => id ?? []);
  return changeAndSay(request, { code: 'void', text, named }, (call) => voidGame(service, call, game.id, room.room));
}
