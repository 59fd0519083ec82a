import type { Schema } from '../../../contract/index.js';
import type { Speaker } from '../../render/messages/index.js';
import { plain, type RichText, shortened } from '../../render/rich-text.js';
import type { Vocabulary } from '../reading/vocabulary.js';
import { markup } from './markup.js';
import { type Platform, PLATFORMS, TOAST_LIMIT } from './platforms.js';

/** What a bot has said of itself. */
export interface BotTraits extends Pick<
  Schema<'ChatInput'>,
  'pictures' | 'commandsOnly' | 'commandPrefix' | 'botName'
> {
  tellsOfReplies?: boolean;
}

/** Whom a message is for: its language, its platform and what works there. */
export interface Reader {
  vocabulary: Vocabulary;
  speaker: Speaker;
  platform: Platform;
  room?: string;
  /** A private chat. */
  direct: boolean;
  /** As the bot gave them, and with the platform's defaults. */
  traits: BotTraits;
  bot: BotTraits & { pictures: boolean; commandsOnly: boolean; commandPrefix: string };
}

const COMMAND = /(?<![\w/:.#])\/([\p{L}\d_]+)/gu;

export function readerFor(
  vocabulary: Vocabulary,
  place: { format: Schema<'ChatFormat'>; room?: string; locale?: string | null; direct: boolean },
  traits: BotTraits,
): Reader {
  const platform = PLATFORMS[place.format];
  const { pictures = true, commandsOnly = platform.commandsOnly, commandPrefix = platform.commandPrefix } = traits;
  const speaker = vocabulary.messages.speakerFor(place.locale);
  return {
    vocabulary,
    speaker,
    platform,
    room: place.room,
    direct: place.direct,
    traits,
    bot: { ...traits, pictures, commandsOnly, commandPrefix },
  };
}

/** What follows a command so that it reaches this bot among a group's others, where the platform needs that. */
export function addresseeOf({ platform, direct, bot }: Reader): string {
  const isNeeded = platform.addressesCommands && !direct && bot.commandPrefix === '/';
  return isNeeded && bot.botName ? `@${bot.botName.replace(/^@/, '')}` : '';
}

export const unaddressed = (reader: Reader): Reader => ({ ...reader, bot: { ...reader.bot, botName: undefined } });

/** Every message writes a command as `/name`, and this makes it what has to be typed on the reader's platform. */
function withWorkingCommands(reader: Reader, text: RichText): RichText {
  const { vocabulary, bot } = reader;
  const addressee = addresseeOf(reader);
  if (bot.commandPrefix === '/' && !addressee && !bot.commandsOnly) return text;
  const working = (written: string, word: string): string => {
    const registered = vocabulary.registeredName(word);
    if (!registered) return written;
    const name = bot.commandsOnly ? registered : word;
    return `${bot.commandPrefix}${name}${/^\w+$/.test(name) ? addressee : ''}`;
  };
  return text.map((span) => (span.quoted ? span : { ...span, text: span.text.replace(COMMAND, working) }));
}

export const messageText = (reader: Reader, text: RichText, limit = reader.platform.textLimit): string =>
  markup(withWorkingCommands(reader, text), reader.platform, limit);

export const toastText = (reader: Reader, text: RichText): string =>
  shortened(plain(withWorkingCommands(reader, text)), TOAST_LIMIT);
