import type { ChatGame } from '../chat-game.js';
import { featureReply } from '../hooks.js';
import { ChatRefusal } from '../refusals.js';
import type { Reply } from '../replies/reply.js';
import type { ChatRequest } from '../request.js';
import { actorIn, changeGame } from './change.js';

const noOffer = (): ChatRefusal => new ChatRefusal('not-found', 'refusal.no-offer');

export function isOfferedTo({ user }: ChatRequest, game: ChatGame): boolean {
  return game.view.offer !== null && game.view.offer.seat !== game.seatOf(user.id);
}

/** Makes the offer, or accepts the other side's. */
export async function offer(request: ChatRequest, game: ChatGame, kind: 'undo' | 'draw'): Promise<Reply> {
  const { players, offer: standing } = game.view;
  const done = kind === 'undo' ? 'undone' : 'drawn';
  const actsNow =
    players.filter(({ computer }) => !computer).length === 1 || (standing?.kind === kind && isOfferedTo(request, game));
  const reply = await changeGame(request, { game, code: actsNow ? done : 'offered' }, (call) =>
    request.service.commands[kind](call, game.id, actorIn(request, game)),
  );
  return { ...reply, code: reply.game.view.offer ? 'offered' : done, movesBefore: reply.game.view.moves.length };
}

export async function accept(request: ChatRequest, game: ChatGame): Promise<Reply> {
  if (!isOfferedTo(request, game)) throw noOffer();
  return offer(request, game, game.view.offer!.kind);
}

/** Turns down, or withdraws, a challenge or an offer. */
export async function decline(request: ChatRequest, game: ChatGame): Promise<Reply> {
  const { commands } = request.service;
  const { status, version, offer: standing } = game.view;
  const actor = actorIn(request, game);
  if (status === 'waiting') {
    const left = await featureReply(request, (hooks) => hooks.backOut?.(request, game));
    if (left) return left;
    const code = game.invites(request.user.id) ? 'declined' : 'aborted';
    // With the version, so that it cannot call off a game that has begun meanwhile.
    return changeGame(request, { game, code }, (call) => commands.abort(call, game.id, { ...actor, version }));
  }
  if (!standing) throw noOffer();
  return changeGame(request, { game, code: 'declined' }, (call) =>
    commands[standing.kind](call, game.id, { ...actor, decline: true }),
  );
}

export function gameToDecline({ playing, waiting, user }: ChatRequest): ChatGame | undefined {
  return playing.find(({ view }) => view.offer) ?? waiting.find((game) => game.invites(user.id)) ?? waiting[0];
}
