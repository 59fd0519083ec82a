import type { Schema } from '../../../contract/index.js';
import type { MoveInput } from '../../../games/module.js';
import type { ChatGame } from '../chat-game.js';
import { justLostOnTime, lostOnTime } from '../reading/intent.js';
import { ChatRefusal, isRefused } from '../refusals.js';
import { gameButton } from '../replies/buttons.js';
import { lateMoveReply } from '../replies/refusal-reply.js';
import type { Reply } from '../replies/reply.js';
import { gamesAtHand, readChatGame, type ChatRequest } from '../request.js';
import { actorIn, changeGame, withoutKey } from './change.js';
import { askWhichGame, gamesMeant, labelOf } from './own-game.js';

const LONGEST_MOVE = 200;
const DAY_MS = 86_400_000;

const figuresOf = ({ scene }: ChatGame): string =>
  scene.parts.map((part) => (part?.kind === 'figure' ? part.piece : '')).join('');

export async function play(request: ChatRequest, game: ChatGame, input: MoveInput): Promise<Reply> {
  const { service, user } = request;
  const body = { ...input, ...actorIn(request, game) } as Schema<'MoveRequest'>;
  try {
    const reply = await changeGame(request, { game, code: 'moved', typed: input.move }, (call) =>
      service.commands.move(call, game.id, body),
    );
    // A new figure, such as the next monster, is worth a picture.
    return figuresOf(reply.game) === figuresOf(game) ? { ...reply, movesBefore: game.view.moves.length } : reply;
  } catch (error) {
    if (!isRefused(error, 'game-over') || game.isRace) throw error;
    // The clock may have run out while the move was on its way.
    const ended = await readChatGame({ ...withoutKey(request), playing: [], roomGame: null }, game.id);
    if (lostOnTime(ended, user.id)) return lateMoveReply(request, ended);
    throw error;
  }
}

export const move = (request: ChatRequest, game: ChatGame, text: string): Promise<Reply> =>
  play(request, game, { move: text.slice(0, LONGEST_MOVE) });

/** Plays the text in the one game that it can be meant for, or asks. `fitting` are those where it looks like a move. */
export async function moveInOwnGame(request: ChatRequest, text: string, fitting?: readonly ChatGame[]): Promise<Reply> {
  const { service, user, audience } = request;
  const lost = gamesAtHand(request).length === 0 && justLostOnTime(request, DAY_MS);
  if (lost) return lateMoveReply(request, lost);
  const games = gamesMeant(
    request,
    (game) => !fitting || fitting.includes(game),
    (game) => game.awaitsMoveOf(user.id),
    (game) => !game.module?.looksLikeMove || game.looksLikeMove(user.id, text, service.dictionaries),
  );
  if (games.length === 1 || !games[0]!.awaitsMoveOf(user.id)) return move(request, games[0]!, text);
  const buttons = games.map((game) => gameButton(game, labelOf(audience, game.view), 'move', text));
  return askWhichGame(request, 'chat.whichGameToMove', buttons);
}

export async function act(request: ChatRequest, action: string): Promise<Reply> {
  const hasAction = (game: ChatGame): unknown => game.module?.actions.includes(action);
  const [game] = gamesMeant(request, hasAction, (each) => each.awaitsMoveOf(request.user.id));
  // Another game's action may be a move in this one, as `shuffle` is.
  if (!hasAction(game!) && game!.module?.freeMoves.includes(action)) return move(request, game!, action);
  if (!hasAction(game!)) throw new ChatRefusal('invalid-request', 'refusal.no-such-action');
  return play(request, game!, { action });
}

export function hint(request: ChatRequest, game: ChatGame): Promise<Reply> {
  return changeGame(request, { game, code: 'hint' }, (call) =>
    request.service.commands.hint(call, game.id, actorIn(request, game)),
  );
}
