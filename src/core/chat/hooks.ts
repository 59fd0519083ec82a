import type { GameModule } from '../../games/module.js';
import type { RichText } from '../render/rich-text.js';
import type { ChatGame } from './chat-game.js';
import type { Audience } from './platforms/audience.js';
import type { StartArguments } from './reading/arguments.js';
import type { GamePress } from './reading/button-data.js';
import type { ChatSource } from './replies/game-summary.js';
import type { Reply } from './replies/reply.js';
import type { ChatRequest } from './request.js';

/** In the order in which help lists them. */
export const COMMAND_GROUPS = ['start', 'game', 'results', 'info', 'admin', 'admin-results'] as const;

/** A chat command. The words for it are the message `command.NAME`, and its line of help is `help.NAME`. */
export interface ChatCommand {
  name: string;
  group: (typeof COMMAND_GROUPS)[number];
  /** With `after-prefix`, talk that merely starts with its word, such as "draw a card", is not taken for it. */
  takesText?: true | 'after-prefix';
  /** The command may name a member, who arrives as `request.opponent`. */
  takesMember?: true;
  adminsOnly?: true;
  /** A link into a private chat may run it. Anybody can make one, so the command must change nothing. */
  opensByLink?: true;
  /** `rest` is the text after the command's word. */
  run(request: ChatRequest, rest: string): Reply | Promise<Reply>;
}

/** What a feature adds to chat. */
export interface ChatHooks {
  commands?: readonly ChatCommand[];
  /** Presses of its own buttons, by the letter that its ids start with. */
  buttons?: Record<string, (request: ChatRequest, press: GamePress) => Promise<Reply>>;
  /** `/join` found no open seat. */
  join?(request: ChatRequest): Promise<Reply | undefined>;
  /** `/leave` found no game. */
  leave?(request: ChatRequest): Promise<Reply | undefined> | undefined;
  /** The sender is about to call a game off. A reply is given in place of that. */
  backOut?(request: ChatRequest, game: ChatGame): Promise<Reply> | undefined;
  /** `/abort` or `/decline` found no game. */
  cancel?(request: ChatRequest): Promise<Reply | undefined>;
  /** A game was asked for against `anyone`. */
  findOpponent?(request: ChatRequest, module: GameModule, wanted: StartArguments): Promise<Reply>;
  /** Lines to go under a finished game's board. */
  summarise?(source: ChatSource, audience: Audience, game: ChatGame): Promise<RichText>;
}

/** The reply of the first feature that has one. */
export async function featureReply(
  { service }: ChatRequest,
  ask: (hooks: ChatHooks) => Promise<Reply | undefined> | undefined,
): Promise<Reply | undefined> {
  for (const { chat = {} } of service.features) {
    const reply = await ask(chat);
    if (reply) return reply;
  }
  return undefined;
}
