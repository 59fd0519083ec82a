import type { Schema } from '../../contract/index.js';
import type { Desk } from './desk.js';
import type { Limit } from './pace.js';

export const PLATFORM_NAMES = ['telegram', 'discord', 'slack'] as const;
export type PlatformName = (typeof PLATFORM_NAMES)[number];

/** A bot's rooms are `PLATFORM:CHAT`, or `PLATFORM:CHAT:THREAD`. */
export const platformOf = (room: string): PlatformName | undefined =>
  PLATFORM_NAMES.find((name) => room.startsWith(`${name}:`));

export function placeOf(room: string): { chat: string; thread?: string } {
  const [, chat = '', thread] = room.split(':');
  return { chat, thread };
}

export interface BotSettings {
  platform: PlatformName;
  app: string;
  token: string;
  /** Slack's second token, which opens the socket. */
  appToken?: string;
  /** With no slash at its end. */
  api: string;
}

/** The message or press that a letter answers. */
export interface Cause {
  /** What was typed or pressed. */
  messageId?: string;
  direct: boolean;
  /** The pressed message is one that only the presser sees. */
  isEphemeral?: boolean;
  hasPicture?: boolean;
  /** The platform shows "thinking…" to all, until the first letter takes its place or removes it. */
  hasPlaceholder?: boolean;
  /** The platform's short-lived way to answer. */
  replyPath?: string;
}

/** All of a letter but its picture and buttons. */
export interface Envelope {
  id: string;
  /** When the letter came to be owed. */
  at: number;
  /** Rises with each letter that is written. */
  order: number;
  room: string;
  /** `room`, or the one user who may see it. */
  audience: string;
  /** In the platform's markup, or a reaction's emoji. */
  text: string;
  isReaction?: boolean;
  mentions: string[];
  cause?: Cause;
  /** It goes in place of the pressed message or the placeholder. */
  isEdit?: boolean;
  /** The first of an answer that has a placeholder. */
  endsPlaceholder?: boolean;
  /** An ephemeral message will not do, since the player is to go on in their private chat. */
  toOwnChat?: boolean;
  /** A later letter with the same key replaces it while it waits. */
  key?: string;
  version?: number;
  /** The games whose clocks wait for it. */
  holds: string[];
  /** Those whose erasure removes it. */
  players: string[];
}

export type Enclosure = Pick<Schema<'ChatMessage'>, 'png' | 'buttons'>;

/** Something that a platform has yet to take. */
export type Letter = Envelope & Enclosure;

/** Why a platform did not take a letter. */
export type Hitch =
  /** Throttled, or with no `ms` out of order. */
  | { kind: 'later'; ms?: number }
  /** The chat is gone, or has shut the bot out. */
  | { kind: 'gone' }
  | { kind: 'refused' }
  | { kind: 'moved'; to: string };

/** A fault that only the operator can mend. Its message says how. */
export class SetupFault extends Error {}

/** All that differs between platforms. One is made each time that an instance becomes the listener. */
export interface Connector {
  /** Hands updates to the desk until its signal aborts or the connection ends. It is then called again. */
  listen(): Promise<void>;
  /** What the bot can do just now. */
  traits?(): Pick<Schema<'ChatInput'>, 'pictures' | 'commandsOnly'>;
  /** Limits that it counts by itself, and that the next listener must know of. */
  ownLimits?: readonly Limit[];
  /** Is told of each new letter, however long it will wait. */
  expect?(letter: Letter): void;
  /** Letters in one lane go in turn, and no lane waits for another. */
  route(envelope: Envelope): { lane: string; limits: Limit[] };
  /** One attempt, with no retry of its own. */
  send(letter: Letter): Promise<unknown>;
  hitchOf(error: unknown, letter: Letter): Hitch;
}

export type Connect = (settings: BotSettings, desk: Desk) => Connector;

export const REQUEST_MS = 10_000;
