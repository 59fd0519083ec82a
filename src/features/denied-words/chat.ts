import { changeAndSay } from '../../core/chat/commands/change.js';
import { wordsOf } from '../../core/chat/reading/arguments.js';
import { ChatRefusal, rewording } from '../../core/chat/refusals.js';
import type { Reply } from '../../core/chat/replies/reply.js';
import type { ChatRequest } from '../../core/chat/request.js';
import { listed } from '../../core/render/describe.js';
import { quoted } from '../../core/render/rich-text.js';
import { deniedWordsOf } from '../../core/service/rooms/settings.js';
import { setDenied } from './service.js';

const MOST_LISTED = 50;
const LONGEST_WORD = 64;

/** With no word, either command lists those that are denied. No answer repeats a word to the room. */
export const denying =
  (isDenied: boolean) =>
  async (request: ChatRequest, rest: string): Promise<Reply> => {
    const { service, call, room, audience } = request;
    const { speaker } = audience;
    const words = wordsOf(rest);
    if (words.length === 0) {
      const denied = await deniedWordsOf(service.store(call.app), room.room);
      const text = speaker.say('deny.count', { count: denied.length });
      const whisper =
        denied.length > 0
          ? listed(
              denied.map((word) => quoted(word)),
              speaker,
              MOST_LISTED,
            )
          : undefined;
      return { kind: 'text', code: 'denied-words', text, whisper };
    }
    if (words.length > 1 || words[0]!.length > LONGEST_WORD)
      throw new ChatRefusal('invalid-request', 'refusal.one-word');
    const code = isDenied ? 'deny' : 'allow';
    return changeAndSay(request, { code, text: speaker.say(`deny.${code}`) }, async (own) =>
      setDenied(service, own, room.room, words[0]!, isDenied),
    )
      .catch(rewording('invalid-request', 'refusal.one-word'))
      .catch(rewording('limit-reached', 'refusal.too-many-denied'));
  };
