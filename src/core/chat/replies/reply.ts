import type { Schema } from '../../../contract/index.js';
import type { MoveInput } from '../../../games/module.js';
import type { RichText } from '../../render/rich-text.js';
import type { ChatGame } from '../chat-game.js';

export type Button = Schema<'ChatButton'>;

/** The codes of answers that change a game. */
export type ChangeCode =
  | 'started'
  | 'waiting'
  | 'moved'
  | 'hint'
  | 'offered'
  | 'declined'
  | 'undone'
  | 'drawn'
  | 'resigned'
  | 'aborted'
  | 'left';

/** Which buttons a large grid has: those of the window with this top left cell, or the game's controls. */
export type Keypad = { corner: string } | 'controls';

export interface ChangeReply {
  kind: 'change';
  code: ChangeCode;
  game: ChatGame;
  /** How many moves the game had before. */
  movesBefore?: number;
  hint?: MoveInput;
  /** Goes above the board, in place of what the code would say. */
  note?: RichText;
  replayed: boolean;
}

export interface TextReply {
  kind: 'text';
  code: string;
  text: RichText;
  buttons?: Button[][];
  game?: ChatGame;
  /** A second message, for the sender alone. */
  whisper?: RichText;
  /** The board of `game` follows, for the sender alone and with their secrets. */
  showsOwnBoard?: true;
  toast?: RichText;
  /** The text lists so many commands that the bot's name on each would bury them. */
  isCommandList?: true;
  /** The command has changed something, so a repeat is told the same and does nothing. */
  change?: { replayed: boolean };
}

export interface RefusalReply {
  kind: 'refusal';
  code: string;
  text: RichText;
  buttons?: Button[][];
  /** The room is not to hear it. */
  isQuiet?: boolean;
}

/** What an input came to, before it is put into messages. */
export type Reply =
  | ChangeReply
  | TextReply
  | RefusalReply
  | { kind: 'board'; code: string; game: ChatGame; note?: RichText; keypad?: Keypad }
  | { kind: 'message'; code: string; draw(): Promise<Schema<'ChatMessage'>>; change?: { replayed: boolean } }
  | { kind: 'secrets'; game: ChatGame };
