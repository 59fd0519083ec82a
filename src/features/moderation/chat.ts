import type { GameView } from '../../contract/index.js';
import { statusOf } from '../../core/render/describe.js';
import { fold } from '../../core/render/messages/index.js';
import { lines, plain, quoted, styled } from '../../core/render/rich-text.js';
import { badArgument, MENTION, takeGame, wordsOf } from '../../core/chat/reading/arguments.js';
import { ChatRefusal } from '../../core/chat/refusals.js';
import { commandButton, inMenu } from '../../core/chat/replies/buttons.js';
import { nameOf } from '../../core/chat/replies/names.js';
import type { Reply } from '../../core/chat/replies/reply.js';
import { listRoomGames, readGame, type ChatRequest, type Person } from '../../core/chat/request.js';
import { changeAndSay } from '../../core/chat/commands/change.js';
import { ALL_GAMES } from '../leaderboards/chat/top.js';
import { askWhichGame, labelOf } from '../../core/chat/commands/own-game.js';

const MOST_BANS_LISTED = 100;
const GAMES_TO_CHOOSE_FROM = 5;

export function requireAdmin({ isAdmin }: ChatRequest): void {
  if (!isAdmin) throw new ChatRefusal('forbidden', 'refusal.admins-only');
}

/** An admin's reach ends at their own room. */
function requireOwnBoards({ room }: ChatRequest): void {
  if (room.ladder !== null && room.ladder !== room.room) throw new ChatRefusal('forbidden', 'refusal.shared-boards');
}

function memberNamed({ opponent }: ChatRequest, rest: string): Person | undefined {
  const id = /<@!?([^\s|>]{1,128})[|>]/.exec(rest)?.[1];
  return opponent ?? (id === undefined ? undefined : { id });
}

function requireMember(request: ChatRequest, rest: string): Person {
  const member = memberNamed(request, rest);
  if (!member) throw new ChatRefusal('invalid-request', 'refusal.name-a-member');
  return member;
}

export function ban(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, room, reader, user } = request;
  const member = requireMember(request, rest);
  if (member.id === user.id) throw new ChatRefusal('invalid-request', 'refusal.name-a-member');
  const text = reader.speaker.say('admin.banned', { name: styled(nameOf(member), 'bold') });
  return changeAndSay(request, { code: 'ban', text, named: [member.id] }, (call) =>
    service.moderation.setBan(call, member.id, room.room, true),
  );
}

/** With nobody named, it offers those who are banned. */
export async function unban(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, call, room, reader } = request;
  const { bans } = await service.moderation.listBans(call, { room: room.room, limit: MOST_BANS_LISTED });
  const banned = bans.map(({ playerId, name }) => ({ id: playerId, name: name ?? undefined }));
  const typed = banned.find(({ id }) => id === rest) ?? banned.find(({ name }) => name && fold(name) === fold(rest));
  const member = memberNamed(request, rest) ?? typed;
  if (member) {
    const text = reader.speaker.say('admin.unbanned', { name: styled(nameOf(member), 'bold') });
    return changeAndSay(request, { code: 'unban', text, named: [member.id] }, (own) =>
      service.moderation.setBan(own, member.id, room.room, false),
    );
  }
  const buttons = inMenu(
    banned.map((each) => commandButton(plain(nameOf(each)), `unban ${each.id}`)),
    reader.platform,
  );
  return {
    kind: 'text',
    code: 'bans',
    text: reader.speaker.say(banned.length > 0 ? 'admin.whomToUnban' : 'admin.noBans'),
    buttons,
  };
}

const counts = ({ result, ranked, daily, voidedInRoom }: GameView): boolean =>
  result !== null && result.reason !== 'aborted' && ranked && !daily && !voidedInRoom;

/** The last game of the member named, or else one that the admin picks. */
export async function voidGame(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, room, reader } = request;
  const member = memberNamed(request, rest);
  const recent = /^g_\w+$/.test(rest)
    ? [(await readGame(request, rest)).view]
    : await listRoomGames(request, { status: 'finished', playerId: member?.id, limit: 4 * GAMES_TO_CHOOSE_FROM });
  const candidates = recent.filter((game) => game.room === room.room && counts(game));
  // A game between two rooms is on neither's leaderboards.
  const games = (await Promise.all(candidates.map(({ id }) => readGame(request, id))))
    .flatMap(({ view, source }) => (source.hasLadder ? view : []))
    .slice(0, GAMES_TO_CHOOSE_FROM);
  const [game] = games;
  if (!game) throw new ChatRefusal('not-found', 'refusal.nothing-to-void');
  if (!member && game.id !== rest) {
    return askWhichGame(
      request,
      'admin.whichToVoid',
      games.map((each, index) => commandButton(`${index + 1}. ${labelOf(reader, each)}`, `void ${each.id}`)),
    );
  }
  const text = lines(
    reader.speaker.say('admin.voided', { game: quoted(labelOf(reader, game), 200) }),
    statusOf(game, reader.speaker),
  );
  const named = game.players.flatMap(({ id }) => id ?? []);
  return changeAndSay(request, { code: 'void', text, named }, (call) =>
    service.moderation.voidGame(call, game.id, room.room),
  );
}

function scopeName({ reader: { speaker } }: ChatRequest, type: string | undefined): string {
  return type ? speaker.gameName(type) : speaker.text('top.allGames');
}

export function removeFromBoards(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, room, reader } = request;
  requireOwnBoards(request);
  const member = requireMember(request, rest);
  const nameWords = wordsOf(member.name ?? '');
  const { type } = takeGame(
    reader.vocabulary,
    wordsOf(rest)
      .filter((word) => !MENTION.test(word) && !nameWords.includes(word))
      .join(' '),
  );
  const text = reader.speaker.say('admin.removed', {
    name: styled(nameOf(member), 'bold'),
    games: scopeName(request, type),
  });
  return changeAndSay(request, { code: 'remove', text, named: [member.id] }, (call) =>
    service.moderation.removePlayer(call, type ?? ALL_GAMES, member.id, room.room),
  );
}

/** It cannot be taken back, so it asks first. The question has no button, which would still work a year later. */
export async function startSeason(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, room, reader } = request;
  const { vocabulary, speaker } = reader;
  requireOwnBoards(request);
  const { type, words } = takeGame(vocabulary, rest);
  const command = ['/season', type && vocabulary.startCommand(type), speaker.list('keyword.yes')[0]]
    .filter(Boolean)
    .join(' ');
  const unknown = words.find((word) => !['yes', 'all'].includes(vocabulary.keyword(word) ?? ''));
  if (unknown) throw badArgument(unknown, command);
  const games = scopeName(request, type);
  if (!words.some((word) => vocabulary.keyword(word) === 'yes')) {
    return { kind: 'text', code: 'confirm', text: speaker.say('admin.confirmSeason', { games, command }) };
  }
  const text = speaker.say('admin.season', { games });
  return changeAndSay(request, { code: 'season', text }, (call) =>
    service.moderation.startSeason(call, type ?? ALL_GAMES, room.room),
  );
}
