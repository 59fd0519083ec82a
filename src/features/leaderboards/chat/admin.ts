import { changeAndSay } from '../../../core/chat/commands/change.js';
import { badArgument, MENTION, takeGame, wordsOf } from '../../../core/chat/reading/arguments.js';
import { ChatRefusal } from '../../../core/chat/refusals.js';
import { displayName } from '../../../core/chat/replies/names.js';
import type { Reply } from '../../../core/chat/replies/reply.js';
import { requireMember, type ChatRequest } from '../../../core/chat/request.js';
import { styled } from '../../../core/render/rich-text.js';
import { emptyLeaderboards } from '../emptying.js';
import { removePlayer } from '../removal.js';
import { ALL_GAMES } from '../store/boards.js';

/** An admin's reach ends at their own room. */
function requireOwnBoards({ room }: ChatRequest): void {
  if (room.ladder !== null && room.ladder !== room.room) throw new ChatRefusal('forbidden', 'refusal.shared-boards');
}

function scopeName({ audience: { speaker } }: ChatRequest, type: string | undefined): string {
  return type ? speaker.gameName(type) : speaker.text('top.allGames');
}

export function removeFromBoards(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, room, audience } = request;
  requireOwnBoards(request);
  const member = requireMember(request, rest);
  const nameWords = wordsOf(member.name ?? '');
  const { type } = takeGame(
    audience.vocabulary,
    wordsOf(rest)
      .filter((word) => !MENTION.test(word) && !nameWords.includes(word))
      .join(' '),
  );
  const text = audience.speaker.say('admin.removed', {
    name: styled(displayName(member), 'bold'),
    games: scopeName(request, type),
  });
  return changeAndSay(request, { code: 'remove', text, named: [member.id] }, (call) =>
    removePlayer(service, call, type ?? ALL_GAMES, member.id, room.room),
  );
}

/** Emptying cannot be undone, so the command asks first. The question has no button, which would still work a year later. */
export async function startSeason(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, room, audience } = request;
  const { vocabulary, speaker } = audience;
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
    emptyLeaderboards(service, call, type ?? ALL_GAMES, room.room),
  );
}
