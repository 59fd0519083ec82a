import type { ChatGame } from '../../core/chat/chat-game.js';
import { changeGame } from '../../core/chat/commands/change.js';
import { asModerator } from '../../core/chat/commands/moderator.js';
import { decline } from '../../core/chat/commands/offers.js';
import { featureReply } from '../../core/chat/hooks.js';
import { ChatRefusal } from '../../core/chat/refusals.js';
import { displayName } from '../../core/chat/replies/names.js';
import type { Reply } from '../../core/chat/replies/reply.js';
import { listRoomGames, readChatGame, requireMember, type ChatRequest, type Person } from '../../core/chat/request.js';
import { styled } from '../../core/render/rich-text.js';
import { leaveGame } from './service.js';

const isHost = ({ user }: ChatRequest, { view }: ChatGame): boolean => view.players[view.host ?? -1]?.id === user.id;

async function takeOut(request: ChatRequest, game: ChatGame, member: Person): Promise<Reply> {
  const isRemoval = member.id !== request.user.id;
  const reply = await changeGame(request, { game, code: 'left' }, (call) =>
    leaveGame(request.service, call, game.id, { playerId: member.id }, isRemoval),
  );
  const note = request.audience.speaker.say(isRemoval ? 'leave.removed' : 'leave.left', {
    name: styled(displayName(member), 'bold'),
  });
  return { ...reply, note };
}

/** In a game for many, only its host or an admin calls it off for all. */
export function leaveInsteadOfAbort(request: ChatRequest, game: ChatGame): Promise<Reply> | undefined {
  const { status, players } = game.view;
  const isGuest = status === 'waiting' && players.length > 2 && !isHost(request, game);
  const isIn = game.seatOf(request.user.id) !== undefined || game.invites(request.user.id);
  return isGuest && isIn ? takeOut(request, game, request.user) : undefined;
}

export async function leave(request: ChatRequest): Promise<Reply> {
  const { waiting, playing, user } = request;
  const game = waiting.find((each) => each.seatOf(user.id) !== undefined) ?? waiting[0];
  if (game) return game.view.players.length > 2 ? takeOut(request, game, user) : decline(request, game);
  const left = await featureReply(request, (hooks) => hooks.leave?.(request) ?? hooks.cancel?.(request));
  if (left) return left;
  if (playing.length > 0) throw new ChatRefusal('game-started', 'refusal.game-started');
  throw new ChatRefusal('not-a-player', 'refusal.nothing-to-leave');
}

export async function kick(request: ChatRequest, rest: string): Promise<Reply> {
  const member = requireMember(request, rest);
  const theirs = await listRoomGames(request, { status: 'waiting', playerId: member.id });
  const games = await Promise.all(theirs.map(({ id }) => readChatGame(request, id)));
  const hosted = games.find((game) => isHost(request, game));
  if (hosted) return takeOut(request, hosted, member);
  if (!games[0]) throw new ChatRefusal('not-a-player', 'refusal.not-waiting');
  if (!request.isAdmin) throw new ChatRefusal('forbidden', 'refusal.host-only');
  return takeOut(asModerator(request), games[0], member);
}
