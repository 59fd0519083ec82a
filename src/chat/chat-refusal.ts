import { Refusal } from '../games/refusal.js';
import type { MessageKey, MessageValues } from '../render/messages/index.js';

/** A refusal with one of the API's codes, and words of its own that suit a chat. */
export class ChatRefusal extends Refusal {
  constructor(
    code: string,
    readonly key: MessageKey,
    readonly values: MessageValues = {},
  ) {
    super(code, key);
  }
}
