import type { MoveInput } from '../../../games/module.js';
import { Refusal } from '../../../games/refusal.js';
import type { RichText } from '../../render/rich-text.js';
import type { Call } from '../../service/call.js';
import type { Answer } from '../../service/games/answers.js';
import { ChatGame } from '../chat-game.js';
import { RefusalInGame } from '../refusals.js';
import { callNoting } from '../repeats.js';
import type { ChangeCode, ChangeReply, TextReply } from '../replies/reply.js';
import type { ChatRequest } from '../request.js';

type GameCommand = (call: Call) => Promise<Answer & { hint?: MoveInput }>;

/** The code goes into the command's own receipt, so that a repeat finds both or neither. */
export async function changeGames(request: ChatRequest, code: ChangeCode, command: GameCommand): Promise<ChangeReply> {
  const { views, hint, replayed } = await command(callNoting(request, { change: code }));
  return { kind: 'change', code, game: new ChatGame(request.service, views), hint, replayed };
}

/** A refusal is then worded for that game. `typed` is the move, if the command is one. */
export async function changeGame(
  request: ChatRequest,
  { game, code, typed }: { game: ChatGame; code: ChangeCode; typed?: string },
  command: GameCommand,
): Promise<ChangeReply> {
  try {
    return await changeGames(request, code, command);
  } catch (error) {
    throw error instanceof Refusal ? new RefusalInGame(error, game, typed) : error;
  }
}

/** For a change that is not to a game, and whose answer is known beforehand. `named` are the other players in its text. */
export async function changeAndSay(
  request: ChatRequest,
  { named, ...said }: { code: string; text: RichText; named?: string[] },
  command: (call: Call) => Promise<unknown>,
): Promise<TextReply> {
  await command({ ...callNoting(request, { said }, named), cache: undefined });
  return { kind: 'text', ...said, change: { replayed: false } };
}

/** A press acts only on the position that its button was made for; text acts on whatever stands. */
export function actorIn(
  { user, isPress }: ChatRequest,
  game: ChatGame,
): { playerId: string; name?: string; version?: number } {
  return { playerId: user.id, name: user.name, version: isPress && !game.isOpenToAll ? game.view.version : undefined };
}

/** For a second change in answer to one input, whose key the first has used. */
export const withoutKey = (request: ChatRequest): ChatRequest => ({
  ...request,
  call: { ...request.call, idempotency: undefined, cache: undefined },
});
