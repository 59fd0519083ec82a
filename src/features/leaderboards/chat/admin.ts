import { changeAndSay } from '../../../core/chat/commands/change.js';
import { MENTION, takeGame, wordsOf } from '../../../core/chat/reading/arguments.js';
import { displayName } from '../../../core/chat/replies/names.js';
import type { Reply } from '../../../core/chat/replies/reply.js';
import { requireMember, type ChatRequest } from '../../../core/chat/request.js';
import { styled } from '../../../core/render/rich-text.js';
import { removePlayer } from '../removal.js';
import { ALL_GAMES } from '../store/boards.js';

function scopeName({ audience: { speaker } }: ChatRequest, type: string | undefined): string {
  return type ? speaker.gameName(type) : speaker.text('top.allGames');
}

export function removeFromBoards(request: ChatRequest, rest: string): Promise<Reply> {
  const { service, room, audience } = request;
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
