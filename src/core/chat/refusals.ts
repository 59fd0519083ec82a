import { Refusal } from '../../games/refusal.js';
import type { MessageValues } from '../render/messages/index.js';
import type { ChatGame } from './chat-game.js';

/** A refusal with one of the API's codes, and words of its own that suit a chat. */
export class ChatRefusal extends Refusal {
  constructor(
    code: string,
    readonly key: string,
    readonly values: MessageValues = {},
  ) {
    super(code, key);
  }
}

/** A refusal with the game that it is about, and what was typed as a move there. */
export class RefusalInGame extends Refusal {
  constructor(
    { code, message, facts }: Refusal,
    readonly game: ChatGame,
    readonly typed?: string,
  ) {
    super(code, message, facts);
  }
}

export const isRefused = (error: unknown, ...codes: string[]): error is Refusal =>
  error instanceof Refusal && codes.includes(error.code);

/** For `catch`: puts the service's refusal of that code into the chat's words. */
export const rewording =
  (code: string, key: string, values?: MessageValues) =>
  (error: unknown): never => {
    throw isRefused(error, code) ? new ChatRefusal(code, key, values) : error;
  };

export const noSuchButton = (): Refusal => new Refusal('not-found', 'No button has that data.');
