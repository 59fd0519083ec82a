import type { COMMANDS, KEYWORDS, MESSAGES } from './en.js';

export type MessageKey = keyof typeof MESSAGES;
export type CommandName = keyof typeof COMMANDS;
export type Keyword = keyof typeof KEYWORDS;

export interface GameWording {
  name: string;
  /** What starts it in a chat, without the slash. Help shows the first English one. */
  commands: readonly string[];
  rules: string;
  /** How to move, in one line. */
  howToMove?: string;
  /** Arguments worth knowing of, as they are typed. */
  example?: string;
  /** Other ways to type the values of its options. */
  values?: Readonly<Record<string, readonly string[]>>;
}

/** All that one language has to provide. Every language's aliases are understood in every room. */
export interface Wording {
  /** ICU MessageFormat, in which a selector cannot hold a hyphen: `board-full` is `board_full`. */
  messages: Record<MessageKey, string>;
  commands: Record<CommandName, readonly string[]>;
  keywords: Record<Keyword, readonly string[]>;
  games: Readonly<Record<string, GameWording>>;
}
