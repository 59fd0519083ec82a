import { ApplicationCommandOptionType, Locale, PermissionFlagsBits } from 'discord-api-types/v10';
import type { Chat } from '../../../core/chat/index.js';

/** Whoever may manage messages is an admin. */
export const ADMIN_PERMISSION = PermissionFlagsBits.ManageMessages;
const MOST_COMMANDS = 100;

/** Parlor's commands as slash commands, described in each of `locales` that Discord has. */
export function slashCommands(chat: Chat, locales: readonly string[]): object[] {
  const translations = Object.values(Locale)
    .filter(
      (locale) => !locale.startsWith('en') && locales.some((each) => [locale, locale.split('-')[0]].includes(each)),
    )
    .map((locale) => [locale, chat.commands(locale).commands] as const);
  const commands = chat.commands('en').commands.map(({ name, description, kind, takesText, takesMember }, index) => {
    const isGame = kind === 'game';
    const text = {
      type: ApplicationCommandOptionType.String,
      name: 'text',
      description: isGame ? 'Such as: hard, vs, anyone' : description,
    };
    const member = {
      type: ApplicationCommandOptionType.User,
      name: 'member',
      description: isGame ? 'Whom to challenge' : 'Who',
    };
    return {
      name,
      description,
      description_localizations: Object.fromEntries(
        translations.map(([locale, list]) => [locale, list[index]!.description]),
      ),
      options: [...(takesText ? [text] : []), ...(takesMember ? [member] : [])],
      // Discord's docs give this as a string and its spec as a number. Parlor checks who is an admin in any case.
      ...(kind === 'admin' && { default_member_permissions: Number(ADMIN_PERMISSION) }),
    };
  });
  return commands.filter(({ name }) => /^[a-z\d_-]{1,32}$/.test(name)).slice(0, MOST_COMMANDS);
}
