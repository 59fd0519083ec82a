import type { Intent } from '../reading/intent.js';
import { doubtfulMoveReply, lateMoveReply, mistypedMoveReply } from '../replies/refusal-reply.js';
import type { Reply } from '../replies/reply.js';
import { requireAdmin, type ChatRequest } from '../request.js';
import { giveUpBySign } from './endings.js';
import { notUnderstood } from './help.js';
import { act, moveInOwnGame } from './moves.js';
import { requireNoWords } from './no-words.js';
import { usedWords } from './show.js';
import { start } from './start.js';

/** Text is routed by its sender. */
export async function routeText(request: ChatRequest, intent: Intent): Promise<Reply> {
  if ('type' in intent) return start(request, intent.type, intent.rest);
  if ('action' in intent) {
    requireNoWords(request, intent.action, intent.rest);
    return act(request, intent.action);
  }
  if ('rest' in intent) {
    const command = request.audience.vocabulary.command(intent.name)!;
    if (command.adminsOnly) requireAdmin(request);
    if (!command.takesText) requireNoWords(request, command.name, intent.rest);
    return command.run(request, intent.rest);
  }
  switch (intent.name) {
    case 'bare-move':
      return moveInOwnGame(request, intent.text, intent.games);
    case 'mistyped-move':
      return mistypedMoveReply(request, intent.game, intent.meant);
    case 'doubtful-move':
      return doubtfulMoveReply(request, intent.game, intent.meant);
    case 'late-move':
      return lateMoveReply(request, intent.game);
    case 'give-up':
      return giveUpBySign(request, intent.game);
    case 'used-words':
      return usedWords(request, intent.game);
    case 'not-understood':
      return notUnderstood(request, intent);
  }
}
