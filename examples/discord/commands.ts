import { type ParlorClient, unwrap } from 'parlor/client';

const [STRING, USER] = [3, 6];
/** Whoever may manage messages is an admin. */
export const ADMIN_PERMISSION = 1n << 13n;

/** Parlor's commands as Discord's slash commands, those of any added game among them. */
export async function slashCommands(parlor: ParlorClient) {
  const listIn = (locale: string) => unwrap(parlor.GET('/v1/chat/commands', { params: { query: { locale } } }));
  const [en, ru, zh] = await Promise.all([listIn('en'), listIn('ru'), listIn('zh')]);
  return en.commands.map(({ name, description, kind, takesText, takesMember }, index) => ({
    name,
    description,
    description_localizations: { ru: ru.commands[index]!.description, 'zh-CN': zh.commands[index]!.description },
    default_member_permissions: kind === 'admin' ? String(ADMIN_PERMISSION) : null,
    options: [
      ...(takesText
        ? [{ type: STRING, name: 'text', description: kind === 'game' ? 'Such as: hard, vs, anyone' : description }]
        : []),
      ...(takesMember
        ? [{ type: USER, name: 'member', description: kind === 'game' ? 'Whom to challenge' : 'Who' }]
        : []),
    ],
  }));
}
