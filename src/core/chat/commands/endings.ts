import type { GameView } from '../../../contract/index.js';
import { Refusal } from '../../../games/refusal.js';
import { hasOpenSeat } from '../../play/game.js';
import { hasLapsed } from '../../play/rematch.js';
import type { ChatGame } from '../chat-game.js';
import { featureReply } from '../hooks.js';
import { gameButtonData } from '../reading/button-data.js';
import { ChatRefusal, rewording } from '../refusals.js';
import { button, controlButton } from '../replies/buttons.js';
import type { Reply } from '../replies/reply.js';
import { gamesAtHand, listRoomGames, readChatGame, type ChatRequest } from '../request.js';
import { actorIn, changeGame, withoutKey } from './change.js';
import { asModerator } from './moderator.js';
import { join } from './open-seats.js';
import { repeatableOptionsOf } from './options.js';
import { askWhichGame, labelOf, requireFree } from './own-game.js';
import { startWith } from './start.js';

export function resign(request: ChatRequest, game: ChatGame): Promise<Reply> {
  return changeGame(request, { game, code: 'resigned' }, (call) =>
    request.service.commands.resign(call, game.id, actorIn(request, game)),
  );
}

/** A sign is too easily typed by chance to end a game in a group. */
export async function giveUpBySign(request: ChatRequest, game: ChatGame): Promise<Reply> {
  const { audience } = request;
  if (audience.direct) return resign(request, game);
  const buttons = [[controlButton(audience, game, 'resign', 'resign')]];
  return { kind: 'refusal', code: 'confirm', text: audience.speaker.say('chat.confirmResign'), buttons };
}

export async function abort(request: ChatRequest, game: ChatGame): Promise<Reply> {
  // An admin may not call off a game that reaches into other rooms, nor escape a ranked one of their own.
  const isOwn = game.view.ranked && !game.isOpenToAll && game.isPlayedBy(request.user.id);
  const isForced = request.isAdmin && game.rooms.length <= 1 && !isOwn;
  const left = !isForced && (await featureReply(request, (hooks) => hooks.backOut?.(request, game)));
  if (left) return left;
  const body = isForced ? { force: true } : actorIn(request, game);
  return changeGame(
    isForced && !request.audience.direct ? asModerator(request) : request,
    { game, code: 'aborted' },
    (call) => request.service.commands.abort(call, game.id, body),
  );
}

export async function unfinishedGames(request: ChatRequest, playerId?: string): Promise<GameView[]> {
  const statuses = ['active', 'waiting'] as const;
  return (await Promise.all(statuses.map((status) => listRoomGames(request, { status, playerId })))).flat();
}

export async function abortAny(request: ChatRequest): Promise<Reply> {
  const { isAdmin, opponent, audience, playing, waiting } = request;
  const own = playing.find((game) => !game.isOpenToAll) ?? waiting[0] ?? playing[0];
  if (own && !(isAdmin && opponent)) return abort(request, own);
  const cancelled = !opponent && (await featureReply(request, (hooks) => hooks.cancel?.(request)));
  if (cancelled) return cancelled;
  if (!isAdmin) throw new ChatRefusal('not-a-player', 'refusal.no-game');
  const games = await unfinishedGames(request, opponent?.id);
  if (games.length === 0) throw new ChatRefusal('not-found', 'refusal.nothing-to-show');
  if (games.length === 1) return abort(request, await readChatGame(request, games[0]!.id));
  return askWhichGame(
    request,
    'chat.whichGame',
    games.map((game) => button(labelOf(audience, game), gameButtonData(game, 'abort'))),
  );
}

/** `game` is over. Where another player has asked first, this accepts. */
export async function rematch(request: ChatRequest, game: ChatGame): Promise<Reply> {
  const { service, user } = request;
  const { view, module } = game;
  if (module && game.isOpenToAll) {
    return startWith(request, module, { order: 'first', ranked: true, options: repeatableOptionsOf(module, view) });
  }
  if (view.rematchId !== null) {
    const next = await readChatGame(request, view.rematchId);
    if (next.view.status !== 'finished')
      return next.invites(user.id) ? join(request, next.view) : { kind: 'board', code: 'board', game: next };
    if (!hasLapsed(next.view)) throw new ChatRefusal('game-over', 'refusal.no-rematch');
  }
  // Also keeps the service from resigning a game that is not over.
  requireFree(request);
  if (view.status !== 'finished') throw new Refusal('already-playing', 'The game is not over.');
  const code = view.players.filter(({ computer }) => !computer).length > 1 ? 'waiting' : 'started';
  const body = { playerId: user.id, name: user.name, invite: true };
  const reply = await changeGame(request, { game, code }, (call) =>
    service.commands.rematch(call, game.id, body),
  ).catch(rewording('banned', 'refusal.opponent-banned'));
  const isWaiting = reply.game.view.status === 'waiting';
  // Two asked at once, and the other was first.
  if (!reply.replayed && isWaiting && reply.game.invites(user.id)) return join(withoutKey(request), reply.game.view);
  return { ...reply, code: isWaiting ? 'waiting' : 'started' };
}

export async function rematchLatest(request: ChatRequest): Promise<Reply> {
  const [running] = gamesAtHand(request).filter((game) => game.isPlayedBy(request.user.id));
  if (running) return rematch(request, running);
  const recent = await listRoomGames(request, { playerId: request.user.id, limit: 10 });
  // A challenge that nobody took is not a game to play again.
  const latest = recent.find((each) => !hasOpenSeat(each));
  if (!latest) throw new ChatRefusal('not-a-player', 'refusal.no-game');
  return rematch(request, await readChatGame(request, latest.id));
}
