import type { Schema } from '../../../contract/index.js';
import type { Speaker } from '../../render/messages/index.js';
import { plain, shortened, type RichText } from '../../render/rich-text.js';
import type { Vocabulary } from '../reading/vocabulary.js';
import { markup } from './markup.js';
import { PLATFORMS, TOAST_LIMIT, type Platform } from './platforms.js';

/** What a bot has said of itself. */
export interface BotTraits extends Pick<
  Schema<'ChatInput'>,
  'pictures' | 'commandsOnly' | 'commandPrefix' | 'botName'
> {
  tellsOfReplies?: boolean;
}

/** Whom a message is for: its language, its platform and what works there. */
export interface Audience {
  vocabulary: Vocabulary;
  speaker: Speaker;
  format: Schema<'ChatFormat'>;
  platform: Platform;
  room?: string;
  /** A private chat. */
  direct: boolean;
  /** As the bot gave them, and with the platform's defaults. */
  traits: BotTraits;
  bot: BotTraits & { pictures: boolean; commandsOnly: boolean; commandPrefix: string };
}

const COMMAND = /(?<![\w/:.#])\/([\p{L}\d_]+)/gu;

export function audienceFor(
  vocabulary: Vocabulary,
  place: { format: Schema<'ChatFormat'>; room?: string; locale?: string | null; direct: boolean },
  traits: BotTraits,
): Audience {
  const platform = PLATFORMS[place.format];
  const { pictures = true, commandsOnly = platform.commandsOnly, commandPrefix = platform.commandPrefix } = traits;
  const speaker = vocabulary.messages.speakerFor(place.locale);
  return {
    vocabulary,
    speaker,
    format: place.format,
    platform,
    room: place.room,
    direct: place.direct,
    traits,
    bot: { ...traits, pictures, commandsOnly, commandPrefix },
  };
}

/** What follows a command so that it reaches this bot among a group's others, where the platform needs that. */
export function addresseeOf({ platform, direct, bot }: Audience): string {
  const isNeeded = platform.addressesCommands && !direct && bot.commandPrefix === '/';
  return isNeeded && bot.botName ? `@${bot.botName.replace(/^@/, '')}` : '';
}

export const unaddressed = (audience: Audience): Audience => ({
  ...audience,
  bot: { ...audience.bot, botName: undefined },
});

/** Every message writes a command as `/name`, and this makes it what has to be typed on the reader's platform. */
function withWorkingCommands(audience: Audience, text: RichText): RichText {
  const { vocabulary, bot } = audience;
  const addressee = addresseeOf(audience);
  if (bot.commandPrefix === '/' && !addressee && !bot.commandsOnly) return text;
  const working = (written: string, word: string): string => {
    const registered = vocabulary.registeredName(word);
    if (!registered) return written;
    const name = bot.commandsOnly ? registered : word;
    return `${bot.commandPrefix}${name}${/^\w+$/.test(name) ? addressee : ''}`;
  };
  return text.map((span) => (span.quoted ? span : { ...span, text: span.text.replace(COMMAND, working) }));
}

export const messageText = (audience: Audience, text: RichText, limit = audience.platform.textLimit): string =>
  markup(withWorkingCommands(audience, text), audience.platform, limit);

export const toastText = (audience: Audience, text: RichText): string =>
  shortened(plain(withWorkingCommands(audience, text)), TOAST_LIMIT);
